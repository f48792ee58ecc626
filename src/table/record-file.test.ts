import { expect, test } from 'vitest';
import { RecordError } from '../engine/errors.ts';
import { RECORD_VERSION } from '../engine/record.ts';
import { shortRace } from './race.fixture.ts';
import { checkRecordSize, MAX_RECORD_BYTES, readRecord, writeRecord } from './record-file.ts';

const { record } = shortRace();
const text = writeRecord(record);
const set = (path: string, value: unknown) => ({ op: 'replace', path, value });

function expectRefused(file: string, cause: RegExp) {
  expect(() => readRecord(file)).toThrow(RecordError);
  expect(() => readRecord(file)).toThrow(cause);
}

test('a race is read back as it was written, finished or not, and however it is indented', () => {
  expect(readRecord(text).record).toEqual(record);
  expect(readRecord(JSON.stringify(record, null, '\t').replaceAll('\n', '\r\n')).record).toEqual(record);
  expect(readRecord(writeRecord(shortRace(5).record)).record.entries).toHaveLength(5);
});

test.each(['', 'Dear Ann', 'null', '[]', '{"format":"paddock-track","version":1}'])('%j is not a race', (file) => {
  expectRefused(file, /not a Paddock race/);
});

test('a file cut short is called damaged', () => expectRefused(text.slice(0, -100), /damaged: it is cut short/));

test('a file from a newer version says so, whatever else it holds', () => {
  expectRefused(JSON.stringify({ format: record.format, version: RECORD_VERSION + 1 }), /newer version/);
});

test('a file past the limit is refused by its size', () => {
  expect(() => checkRecordSize(MAX_RECORD_BYTES)).not.toThrow();
  expect(() => checkRecordSize(MAX_RECORD_BYTES + 1)).toThrow(/over 50 MB/);
});

test.each<[string, (race: any) => unknown, RegExp]>([
  ['no entries', (race) => delete race.entries, /entries/],
  ['an unknown game', (race) => (race.game = 'chess'), /game/],
  ['a bad option', (race) => (race.options.laps = 0), /laps/],
  ['a driver missing', (race) => race.drivers.pop(), /drivers do not match/],
  ['a move by nobody', (race) => (race.entries[2].seat = 3), /move 3 is by a seat/],
  ['no cars', (race) => delete race.opening.view.cars, /cannot be read/],
  [
    'a car off the track',
    (race) => race.entries[1].patch.push(set('/cars/0/space', 999)),
    /after move 2, car 1 is off/,
  ],
  ['a card too many', (race) => race.opening.view.discards.push(11), /cards do not add up/],
  ['an endless move', (race) => race.entries[0].patch.push(set('/phase/allowance', 1e9)), /after move 1, the move/],
  ['a patch that does not fit', (race) => race.entries[0].patch.push(set('/discards/length', 9)), /does not fit/],
  ['a result but no finish', (race) => race.entries.pop(), /do not agree/],
  ['a finish but no result', (race) => delete race.result, /do not agree/],
  ['a winner who did not race', (race) => (race.result.winners = [3]), /result/],
  ['a score missing', (race) => race.result.scores.pop(), /result/],
  [
    'an undo of the future',
    (race) => race.entries.unshift({ kind: 'undo', seat: 0, cancels: [4], patch: [] }),
    /move 1 takes back/,
  ],
  [
    'an undo that leaves a gauge overfull',
    (race) => race.entries.push({ kind: 'undo', seat: 0, cancels: [1], patch: [set('/cars/0/fuel', 9)] }),
    /gauge out of range/,
  ],
])('a file with %s is called damaged, with the cause', (_, spoil, cause) => {
  const race = JSON.parse(text);
  spoil(race);
  expectRefused(JSON.stringify(race), new RegExp(`^This race file is damaged: .*${cause.source}.*$`));
});
