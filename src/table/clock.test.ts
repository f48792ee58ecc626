import { expect, test } from 'vitest';
import type { Entry } from '../engine/record.ts';
import { Timekeeper } from './clock.ts';

const move = (seat: number): Entry => ({ kind: 'move', seat, action: 0, chance: [], events: [], patch: [] });
const undo = (seat: number, index: number): Entry => ({ kind: 'undo', seat, cancels: [index], patch: [] });

test('each decision gets a minute, and undoing does not win a new one', () => {
  const timekeeper = new Timekeeper({ seconds: 60 }, 2);
  const story: [second: number, entries: Entry[], waitedOn: number[], deadlines: (number | null)[]][] = [
    [0, [], [0, 1], [60, 60]],
    [5, [move(0)], [1], [null, 60]],
    [20, [move(1)], [1], [null, 80]],
    [30, [undo(1, 1)], [1], [null, 60]],
    [55, [move(1)], [0], [115, null]],
    [70, [undo(1, 3)], [1], [null, 80]],
  ];
  for (const [second, entries, waitedOn, deadlines] of story) {
    timekeeper.advance(entries, timekeeper.after(entries, waitedOn, second * 1000));
    expect(timekeeper.deadlines.map((deadline) => deadline && deadline / 1000)).toEqual(deadlines);
  }
  expect([timekeeper.hasRunOut(1, 79_999), timekeeper.hasRunOut(1, 80_000), timekeeper.hasRunOut(0, 1e9)]).toEqual([
    false,
    true,
    false,
  ]);
});
