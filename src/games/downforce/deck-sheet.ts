import type { CsvRow } from '../../engine/csv.ts';
import { COPIES, checked, copiesOn, type DeckSheet, wordAmong } from '../../engine/deck.ts';
import { capitalised } from '../../engine/words.ts';
import { designSchema, MAX_CARDS } from './options.ts';
import { type CardDesign, CARS, COLOURS } from './types.ts';

type Key = 'copies' | `line${number}`;

const LINES = CARS.map((line): Key => `line${line + 1}`);

/** "Red 6" or "6 red". */
function lineOn(row: CsvRow<Key>, key: Key): CardDesign['lines'][number] {
  const cell = row.text(key);
  const parts = /^(\p{L}+)[\s:]*(\d+)$|^(\d+)[\s:]*(\p{L}+)$/u.exec(cell);
  if (!parts) throw row.problem(key, `"${cell.slice(0, 40)}" should be a colour and a number, such as "Red 6"`);
  return {
    colour: wordAmong(row, key, parts[1] ?? parts[4], [...COLOURS, 'wild']),
    value: Number(parts[2] ?? parts[3]),
  };
}

export const downforceDeck: DeckSheet<readonly CardDesign[], CardDesign, Key> = {
  option: 'deck',
  columns: { ...Object.fromEntries(LINES.map((key, line) => [key, [`Line ${line + 1}`]])), copies: COPIES },
  required: ['line1'],
  maxDesigns: MAX_CARDS,
  designsIn: (deck) => deck,
  deckOf: (designs) => designs,
  copiesOf: ({ copies }) => copies,
  cellsOf: ({ lines, copies }) => ({
    ...Object.fromEntries(lines.map(({ colour, value }, line) => [LINES[line], `${capitalised(colour)} ${value}`])),
    copies,
  }),
  designOn(row) {
    const filled = LINES.filter((key) => row.text(key) !== '');
    if (filled.length === 0) throw row.problem('line1', 'a card needs at least one line');
    const lines = filled.map((key) => lineOn(row, key));
    // Checked a line at a time, so that the first line to break a rule is the one named.
    filled.forEach((key, line) => checked(row, designSchema, { lines: lines.slice(0, line + 1) }, () => key));
    return checked(row, designSchema, { lines, copies: copiesOn(row) }, () => 'copies');
  },
};
