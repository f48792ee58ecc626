import Papa from 'papaparse';
import { type DecimalMark, decimalMarkIn, numberIn } from './csv-numbers.ts';
import { PaddockError } from './errors.ts';
import { listed } from './words.ts';

export class CsvError extends PaddockError {
  override name = 'CsvError';
}

export interface CsvLayout<Key extends string> {
  /** The headings that each column may have, the usual one first. Case, accents, spaces and punctuation are ignored. */
  readonly columns: Readonly<Record<Key, readonly string[]>>;
  /** The header is the first row that has all of these. */
  readonly required: readonly NoInfer<Key>[];
  /** What the leading columns are in a file of numbers with no header. Without this, a header is needed. */
  readonly unheaded?: readonly NoInfer<Key>[];
  /** While a listed column is missing, refuse one that is not listed: it may be the same one, misspelt. */
  readonly isStrict?: boolean;
  readonly maxBytes: number;
}

export interface CsvRow<Key extends string> {
  /** As a spreadsheet numbers it. */
  readonly line: number;
  /** Whether the file has this column. */
  has(key: Key): boolean;
  /** Trimmed. Empty where the cell or its whole column is missing. */
  text(key: Key): string;
  /** Throws unless the cell is a number. */
  number(key: Key): number;
  /** An error to throw, which names this row and that column. */
  problem(key: Key, cause: string): CsvError;
}

export interface CsvTable<Key extends string> {
  /** The headings as written, of the columns that were found. None in a file with no header. */
  readonly headings: Partial<Record<Key, string>>;
  /** Without the empty ones. */
  readonly rows: readonly CsvRow<Key>[];
}

interface Header<Key extends string> {
  separator: string;
  /** Rows before the data. */
  skipped: number;
  /** Empty in a file with no header. */
  cells: string[];
  places: Map<Key, number>;
}

/** Commas come late because they may be decimal commas. */
const SEPARATORS = ['\t', ';', ',', '|'];
const HEADER_WITHIN = 50;
const NOTES = /^(note|comment|remark)s?$/i;
/** What a spreadsheet would run, and the quote that stops it doing so, so that such text comes back unchanged. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

/** Text as it is compared: "Pit Stop", "pit-stop" and "PITSTOP" are the same. */
export function looseKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Reads a table as a person or a spreadsheet saved it, or throws a CsvError that says where and why it cannot. */
export function readCsv<Key extends string>(file: string, layout: CsvLayout<Key>): CsvTable<Key> {
  if (file.length > layout.maxBytes) throw new CsvError(`The file is over the limit of ${layout.maxBytes / 1e6} MB.`);
  if (file.includes('\0')) throw new CsvError('The file is not UTF-8 text. Save it as "CSV UTF-8".');
  const text = file.replace(/\r\n?/g, '\n');
  const header = findHeader(text, layout);
  const { data, errors } = Papa.parse(text, { delimiter: header.separator, newline: '\n' });
  if (errors.length > 0)
    throw new CsvError(`Row ${errors[0].row + 1}: a quotation mark is not closed where its cell ends.`);
  const lines = data
    .map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }))
    .filter(({ line, cells }) => line > header.skipped && cells.some(Boolean) && !repeatsHeader(cells, header));
  for (const { line, cells } of lines) checkWidth(line, cells, header, layout);
  const mark = decimalMarkOf(lines, header);
  const headings: Partial<Record<Key, string>> = {};
  if (header.cells.length > 0) for (const [key, place] of header.places) headings[key] = header.cells[place];
  return { headings, rows: lines.map(({ line, cells }) => new Row(line, cells, header, mark)) };
}

/** Text that a spreadsheet would run is led by a quote, which `readCsv` takes off. Numbers are written as they are. */
export function writeCsv(rows: readonly (readonly (string | number | undefined)[])[]): string {
  // Without the byte-order mark, Excel garbles accents.
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

function tidy(cell: string): string {
  const trimmed = cell.trim();
  // A space before an opening quotation mark hides it from the parser.
  const isStillQuoted = cell.startsWith(' ') && /^".*"$/s.test(trimmed);
  const text = isStillQuoted ? trimmed.slice(1, -1).replaceAll('""', '"') : trimmed;
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function asNumeral(cell: string): string {
  return cell.replace(/^[−–]/, '-').replace(/[\u00a0\u202f]/g, ' ');
}

function findHeader<Key extends string>(text: string, layout: CsvLayout<Key>): Header<Key> {
  const keys = new Map<string, Key>();
  for (const key in layout.columns) for (const heading of layout.columns[key]) keys.set(looseKey(heading), key);
  const tops = SEPARATORS.flatMap((separator) =>
    Papa.parse(text, { delimiter: separator, newline: '\n', preview: HEADER_WITHIN }).data.map((cells, index) => {
      const found = cells.map((cell) => keys.get(looseKey(cell)));
      return {
        separator,
        index,
        cells: cells.map(tidy),
        found,
        missing: layout.required.filter((key) => !found.includes(key)),
      };
    }),
  );

  const headed = tops.find(({ missing }) => missing.length === 0);
  if (headed) {
    const { separator, index, cells, found } = headed;
    const places = new Map<Key, number>();
    found.forEach((key, place) => {
      if (key === undefined) return;
      if (places.has(key))
        throw new CsvError(`Row ${index + 1}, column "${cells[place]}": there are two such columns.`);
      places.set(key, place);
    });
    return { separator, skipped: index + 1, cells, places };
  }

  const { unheaded } = layout;
  const numeric = tops.find(({ cells }) =>
    unheaded?.every((_, place) => numberIn(asNumeral(cells[place] ?? '')) !== undefined),
  );
  if (unheaded && numeric) {
    const places = new Map(unheaded.map((key, place) => [key, place]));
    return { separator: numeric.separator, skipped: numeric.index, cells: [], places };
  }

  if (!tops.some(({ cells }) => cells.some(Boolean))) throw new CsvError('The file is empty.');
  const named = (some: readonly Key[]): string => listed(some.map((key) => `"${layout.columns[key][0]}"`));
  const [closest] = tops.sort((a, b) => b.found.filter(Boolean).length - a.found.filter(Boolean).length);
  if (closest.found.some(Boolean))
    throw new CsvError(`Row ${closest.index + 1}: the header lacks ${named(closest.missing)}.`);
  throw new CsvError(
    `There is no header row with ${named(layout.required)}${unheaded ? ', and no row of numbers' : ''}.`,
  );
}

/** As where two exports were pasted together. */
function repeatsHeader(cells: readonly string[], header: Header<string>): boolean {
  return header.cells.length > 0 && header.cells.every((heading, place) => heading === cells[place]);
}

function checkWidth<Key extends string>(
  line: number,
  cells: string[],
  header: Header<Key>,
  layout: CsvLayout<Key>,
): void {
  if (header.cells.length === 0) return;
  const beyond = cells.findIndex((cell, place) => cell !== '' && place >= header.cells.length);
  if (beyond >= 0) {
    const cause = `there are more cells than headings. Put quotation marks round any cell with "${header.separator}" in it`;
    throw new CsvError(`Row ${line}, column ${beyond + 1}: ${cause}.`);
  }
  if (!layout.isStrict || header.places.size === Object.keys(layout.columns).length) return;
  const known = [...header.places.values()];
  const stray = cells.findIndex(
    (cell, place) => cell !== '' && !known.includes(place) && !NOTES.test(header.cells[place]),
  );
  if (stray < 0) return;
  const expected = listed(Object.values<readonly string[]>(layout.columns).map(([heading]) => heading));
  throw new CsvError(`Row ${line}, column ${columnName(header, stray)}: this column is not one of ${expected}.`);
}

function columnName(header: Header<string>, place: number): string {
  return header.cells[place] ? `"${header.cells[place].slice(0, 40)}"` : `${place + 1}`;
}

/** The file's other numbers say what "1,234" means. Failing that, semicolons go with decimal commas. */
function decimalMarkOf(lines: readonly { cells: string[] }[], header: Header<string>): DecimalMark | undefined {
  const numerals = lines.flatMap(({ cells }) =>
    [...header.places.values()].map((place) => asNumeral(cells[place] ?? '')),
  );
  for (const numeral of numerals) {
    const mark = decimalMarkIn(numeral);
    if (mark) return mark;
  }
  return header.separator === ';' && numerals.some((numeral) => numberIn(numeral) === 'ambiguous') ? ',' : undefined;
}

class Row<Key extends string> implements CsvRow<Key> {
  readonly line: number;
  readonly #cells: readonly string[];
  readonly #header: Header<Key>;
  readonly #mark: DecimalMark | undefined;

  constructor(line: number, cells: readonly string[], header: Header<Key>, mark: DecimalMark | undefined) {
    this.line = line;
    this.#cells = cells;
    this.#header = header;
    this.#mark = mark;
  }

  has(key: Key): boolean {
    return this.#header.places.has(key);
  }

  text(key: Key): string {
    const cell = this.#cells[this.#header.places.get(key) ?? -1] ?? '';
    if (cell.includes('\uFFFD')) throw this.problem(key, 'a letter is not in UTF-8. Save the file as "CSV UTF-8"');
    return cell.normalize();
  }

  number(key: Key): number {
    const cell = this.text(key);
    const value = numberIn(asNumeral(cell), this.#mark);
    if (typeof value === 'number') return value;
    if (value === 'ambiguous') {
      throw this.problem(
        key,
        `"${cell}" could be ${cell.replace(',', '.')} or ${cell.replace(',', '')}. Write one of those`,
      );
    }
    throw this.problem(key, cell === '' ? 'a number is missing' : `"${cell.slice(0, 40)}" is not a number`);
  }

  problem(key: Key, cause: string): CsvError {
    const place = this.#header.places.get(key);
    return new CsvError(
      `Row ${this.line}, column ${place === undefined ? `"${key}"` : columnName(this.#header, place)}: ${cause}.`,
    );
  }
}
