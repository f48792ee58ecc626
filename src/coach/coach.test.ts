import { describe, expect, test } from 'vitest';
import { seededChance } from '../engine/chance.ts';
import { GAME_IDS } from '../engine/game.ts';
import { adviserFor, games } from '../games/index.ts';
import { readRecord, writeRecord } from '../table/record-file.ts';
import { moments } from '../table/replay.ts';
import { Table } from '../table/table.ts';
import { firstDifference } from '../table/verify.ts';
import { Coach } from './coach.ts';
import { accountFor } from './luck.ts';
import { finishedRace, playOn } from './race.fixture.ts';
import { review } from './review.ts';
import { takeOver } from './take-over.ts';

const NAMES = ['Ann', 'Bob', 'Cy'];
const LEVELS = ['rookie', 'random', 'rookie'] as const;

describe.each(GAME_IDS)('%s', (game) => {
  const { rules, record } = finishedRace(game, LEVELS);
  const steps = [...moments(rules, record)];

  test('puts every kind of choice into words, and names it alike however the secrets are guessed', () => {
    const adviser = adviserFor(rules);
    const seen = new Map<string, number>();
    for (const { state } of steps.slice(0, -1)) {
      const [seat] = rules.waitingOn(state);
      for (const action of rules.legal(state, seat)) {
        const kind = `${(action as { type: string }).type} ${Object.keys(action as object).join()}`;
        seen.set(kind, (seen.get(kind) ?? 0) + 1);
        if (seen.get(kind)! > 4) continue;
        const guessed = rules.fromView(rules.view(state, seat), seededChance(5));
        const advice = adviser(guessed, seat, action, NAMES);
        expect(`${advice.label}: ${advice.reason}`).toMatch(/^.+: .+\.$/);
        expect(advice.label + advice.reason).not.toMatch(/undefined|NaN|Infinity|null|\[object/);
        expect(advice.label).toBe(adviser(state, seat, action, NAMES).label);
      }
    }
    expect(seen.size).toBeGreaterThan(4);
  });

  test('hints are legal, and the best comes first', () => {
    const { state } = steps.find(
      (step, at) => at > 30 && rules.legal(step.state, rules.waitingOn(step.state)[0]).length > 2,
    )!;
    const [seat] = rules.waitingOn(state);
    const hints = new Coach(rules, NAMES).hints(rules.view(state, seat), { iterations: 15 });
    const chances = hints.map(({ chance }) => chance);
    expect(hints.length).toBeGreaterThan(1);
    for (const { action } of hints) expect(rules.legal(state, seat)).toContainEqual(action);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  });

  test('a race that is taken over can be finished, saved and verified', () => {
    const before = writeRecord(record);
    const { entries, state } = steps[steps.length >> 1];
    const table = new Table(rules, takeOver(record, entries, 1, 'You'), seededChance(9));
    expect(table.view('referee')).toEqual(rules.view(state, 'referee'));
    expect(table.record.result).toBeUndefined();
    playOn(table, LEVELS, 9);
    expect(firstDifference(rules, readRecord(writeRecord(table.record)).record)).toBeUndefined();
    expect(writeRecord(record)).toBe(before);
  });
});

describe('a review', () => {
  const { rules, record } = finishedRace('raceway57', ['pro', 'random']);
  const reports = [...review(rules, record, 1500)];
  const { points, seats } = reports.at(-1)!;

  test('fills in, and plots the race from the start to its result', () => {
    const progress = reports.map((each) => each.progress);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.indexOf(1)).toBe(reports.length - 1);
    expect(points[0].step).toBe(0);
    expect(points.at(-1)).toEqual({ step: record.entries.length, chances: [1, 0] });
  });

  test('blames a random driver more than a pro, and names moves that were played', () => {
    expect(seats[1].own).toBeLessThan(seats[0].own);
    expect(seats[1].mistakes.length).toBeGreaterThan(0);
    for (const { step, played, better } of seats[1].mistakes) {
      expect(record.entries[step]).toMatchObject({ seat: 1, action: played.action });
      expect(better.chance).toBeGreaterThan(played.chance);
    }
  });

  test('waits for the finish', () => {
    expect(() => review(rules, { ...record, result: undefined }).next()).toThrow('once the race is over');
  });
});

test.each([
  // Seat 0 gives up 0.12, which seats 1 and 2 share 3 to 1.
  [0, false, { own: -0.12, others: 0, luck: 0.12 - 1 / 3 }],
  [1, false, { own: 0, others: 0.09, luck: 1 - 1 / 3 - 0.09 }],
  [1, true, { own: 0, others: -0.12, luck: 1 - 1 / 3 + 0.12 }],
])('luck is what choices leave of the result: seat %i, crew %s', (seat, isCrew, expected) => {
  const account = accountFor(
    seat,
    [0.5, 0.3, 0.2],
    [0, 1, 0],
    [{ seat: 0, cost: 0.12, chances: [0.6, 0.3, 0.1] }],
    isCrew,
  );
  for (const [part, value] of Object.entries(expected)) expect(account[part as 'own']).toBeCloseTo(value);
});

test('taking over leaves one person at the table, and every name different', () => {
  const { record } = finishedRace('raceway57', LEVELS);
  record.drivers = [
    { name: 'You', kind: 'person' },
    { name: 'Comet', kind: 'pro' },
    { name: 'Zoë', kind: 'person' },
  ];
  expect(takeOver(record, 3, 1, 'You').drivers).toEqual([
    { name: 'Zephyr', kind: 'champion' },
    { name: 'You', kind: 'person' },
    { name: 'Magpie', kind: 'champion' },
  ]);
  expect(takeOver(record, 3, 2, 'You').drivers[2]).toEqual({ name: 'Zoë', kind: 'person' });
  expect(() => takeOver(record, record.entries.length, 0, 'You')).toThrow('before the finish');
  expect(() => takeOver(record, 3, 3, 'You')).toThrow('no seat 4');
});

test('a reason gives the price by the rules: four spaces in Raceway 57 cost two points of seven', () => {
  const rules = games.raceway57.configure({ players: 2 });
  const state = rules.start(seededChance(1));
  const [seat] = rules.waitingOn(state);
  rules.apply(state, seat, { type: 'roll' }, { below: () => 3 });
  const move = rules.legal(state, seat).find((action) => action.type === 'move' && action.steps === 4)!;
  const { reason, routes } = adviserFor(rules)(state, seat, move, NAMES);
  expect(reason).toMatch(/^Costs 2 (Fuel|Suspension|Tires), leaving 5\./);
  expect(routes![0]).toHaveLength(5);
});
