import type * as z from 'zod';
import { CsvError, type CsvLayout, type CsvRow, looseKey, readCsv, writeCsv } from './csv.ts';
import { listed } from './words.ts';

export const MAX_DECK_BYTES = 2_000_000;

export type Cells<Key extends string> = Partial<Record<Key, string | number>>;

/** A game's deck as a spreadsheet, with one row for each design. */
export interface DeckSheet<Deck = unknown, Design = unknown, Key extends string = string> {
  /** The option that holds the deck. */
  readonly option: string;
  readonly columns: CsvLayout<Key>['columns'];
  readonly required: readonly Key[];
  readonly maxDesigns: number;
  designsIn(deck: Deck): readonly Design[];
  deckOf(designs: readonly Design[]): Deck;
  cellsOf(design: Design): Cells<Key>;
  /** Throws the row's own problem for a design that the rules could not play. */
  designOn(row: CsvRow<Key>): Design;
  copiesOf(design: Design): number;
}

export function writeDeck(sheet: DeckSheet, deck: unknown): string {
  return writeDesigns(sheet, sheet.designsIn(deck).map(sheet.cellsOf));
}

export function writeDesigns({ columns }: DeckSheet, designs: readonly Cells<string>[]): string {
  const keys = Object.keys(columns);
  return writeCsv([keys.map((key) => columns[key][0]), ...designs.map((cells) => keys.map((key) => cells[key]))]);
}

export function readDesigns(sheet: DeckSheet, text: string): unknown[] {
  const { columns, required, maxDesigns } = sheet;
  const { rows } = readCsv<string>(text, { columns, required, isStrict: true, maxBytes: MAX_DECK_BYTES });
  const designs = rows.filter((row) => Object.keys(columns).some((key) => row.text(key) !== ''));
  if (designs.length === 0) throw new CsvError('There are no cards under the header.');
  if (designs.length > maxDesigns) {
    throw new CsvError(`Row ${designs[maxDesigns].line}: a deck may have at most ${maxDesigns} designs.`);
  }
  return designs.map((row) => sheet.designOn(row));
}

export const COPIES = ['Copies', 'Count', 'Quantity', 'Qty'];

/** Without the column there is one of each. An empty cell in it could mean one or none, so it is refused. */
export function copiesOn(row: CsvRow<'copies'>): number {
  return row.has('copies') ? row.number('copies') : 1;
}

/** The choice that a word from a cell names, in any case. */
export function wordAmong<Key extends string, Word extends string>(
  row: CsvRow<Key>,
  key: Key,
  written: string,
  choices: readonly Word[],
): Word {
  const word = choices.find((choice) => [choice, `${choice}s`].includes(looseKey(written)));
  if (word) return word;
  throw row.problem(key, `"${written.slice(0, 40)}" is not one of ${listed(choices)}`);
}

/** Checks a row's design by the options' own schema, and blames the column that the complaint is about. */
export function checked<Key extends string, Schema extends z.ZodType>(
  row: CsvRow<Key>,
  schema: Schema,
  design: unknown,
  columnOf: (path: readonly PropertyKey[]) => Key,
): z.output<Schema> {
  const parsed = schema.safeParse(design);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw row.problem(columnOf(path), message);
}
