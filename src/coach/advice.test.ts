import { expect, test } from 'vitest';
import type { GameId } from '../engine/game.ts';
import { adviserFor } from '../games/index.ts';
import { moments } from '../table/replay.ts';
import { finishedRace } from './race.fixture.ts';

/** What the coach would say of every choice at each step of a race. */
function adviceThrough(game: GameId, options?: object) {
  const { rules, record } = finishedRace(game, ['rookie', 'random', 'rookie'], 1, options);
  const adviser = adviserFor(rules);
  return [...moments(rules, record)].slice(0, -1).map(({ state }) => {
    const [seat] = rules.waitingOn(state);
    const legal = rules.legal(state, seat).slice(0, 40);
    return legal.map((action) => adviser(state, seat, action, ['Ann', 'Bob', 'Cy']));
  });
}

test('Raceway 57 has five lanes, even beside the pits', () => {
  const lanes = adviceThrough('raceway57')
    .flat()
    .flatMap(({ label }) => /lane (\d)/.exec(label)?.[1] ?? []);
  expect([...new Set(lanes)].sort().join('')).toBe('12345');
});

test('in Raceway 57 an average roll leaves less to drive than the two spaces of a swap', () => {
  const turnsAfter = (reason = '') => Number(/About ([\d.]+) more turns/.exec(reason)?.[1]);
  const choices = adviceThrough('raceway57').find((each) => each.some(({ label }) => label.startsWith('Swap')))!;
  const [roll, swap] = ['Roll', 'Swap'].map((word) => choices.find(({ label }) => label.startsWith(word))?.reason);
  expect(turnsAfter(roll)).toBeLessThan(turnsAfter(swap));
});

test('Speed Circuit names the car only in a team of two', () => {
  const plots = (twoCars: boolean) =>
    adviceThrough('speed-circuit', { laps: 1, twoCars })
      .flat()
      .flatMap(({ label }) => (label.includes('Plot') ? label : []));
  expect(plots(true)).toContainEqual(expect.stringMatching(/^Car 2: Plot \d+$/));
  for (const label of plots(false)) expect(label).toMatch(/^Plot \d+$/);
});

test('Rally counts the points that go anywhere against what is left to find', () => {
  const reasons = adviceThrough('rally')
    .flat()
    .flatMap(({ reason }) => (/wherever it is needed.+That leaves/.test(reason) ? reason : []));
  expect(reasons.length).toBeGreaterThan(0);
  for (const reason of reasons) expect(reason).toMatch(/to find, less the \d+ that can go anywhere/);
});
