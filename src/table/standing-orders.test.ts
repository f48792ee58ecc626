import { expect, test } from 'vitest';
import { NO_CHANCE, pick, seededChance } from '../engine/chance.ts';
import { upTo } from '../engine/lists.ts';
import type { Move } from '../engine/record.ts';
import type { Orders } from '../engine/standing-order.ts';
import { createBot, gameNamed, standingOrdersOf } from '../games/index.ts';
import { Table } from './table.ts';
import { firstDifference } from './verify.ts';

interface Decided {
  before: any;
  legal: readonly any[];
  /** What the order did, if it applied. */
  move?: Move<any>;
}

/** Every decision in some races where all seats have these orders, and play the rest partly at random. */
function decisions(game: string, options: object, orders: Orders, races: number): Decided[] {
  const rules = gameNamed(game).configure({ players: 5, ...options });
  const drivers = upTo(rules.options.players).map((seat) => ({ name: `P${seat}`, kind: 'person' as const }));
  return upTo(races).flatMap((seed) => {
    const chance = seededChance(seed);
    const bot = createBot(rules, 'rookie', chance);
    const table = Table.start(rules, drivers, chance);
    const decided: Decided[] = [];
    while (!table.result()) {
      const [seat] = table.waitingOn();
      const { id, legal } = table.prompt(seat)!;
      const before = rules.fromView(table.view('referee'), NO_CHANCE);
      const move = table.playOrdered(seat, standingOrdersOf(rules.game), orders);
      if (move) expect(legal).toContainEqual(move.action);
      const isBlocked = legal.some((action: any) => action.type === 'withdraw');
      const daring = legal.find(
        (action: any) =>
          isBlocked || action.challenge !== undefined || action.blocked || (action.type === 'pass' && 'car' in action),
      );
      if (!move)
        table.play(seat, id, daring ?? (chance.below(10) === 0 ? pick(legal, chance) : bot.choose(table.view(seat))));
      decided.push({ before, legal, move });
    }
    expect(firstDifference(rules, table.record)).toBeUndefined();
    return decided;
  });
}

const distinct = (values: unknown[]) => [...new Set(values.map(String))].sort();
const ordered = (all: Decided[]) => all.flatMap(({ move, ...rest }) => (move ? [{ ...rest, move }] : []));
const eventTypes = (move: Move<any>) => move.events.map(({ type }) => type);

test.each([
  ['always', ['false take-damage', 'true wild']],
  ['never', ['false take-damage', 'true take-damage']],
])('Raceway 57: with "%s", damage is never asked about, and nothing else is answered', (wild, outcomes) => {
  const all = decisions('raceway57', { laps: 2 }, { wild }, 6);
  expect(ordered(all)).toHaveLength(all.filter(({ before }) => before.phase.step === 'damage').length);
  const holdsWild = (state: any) => state.hands[state.cars[state.phase.car].seat].includes('wild');
  expect(distinct(ordered(all).map(({ before, move }) => `${holdsWild(before)} ${move.action.type}`))).toEqual(
    outcomes,
  );
});

test("Downforce: a power's move is taken at its longest, and a card's lines are still asked", () => {
  const all = decisions('downforce', { powers: 'expansion' }, { bonus: 'take' }, 5);
  const taskOf = ({ before }: Decided) => before.agenda.at(-1)?.step;
  expect(distinct(ordered(all).map(taskOf))).toEqual(['bonus', 'follow']);
  for (const { legal, move } of all.filter((decided) => taskOf(decided) === 'bonus')) {
    if (move!.action.to !== -1) expect(move!.action.steps).toBe(Math.max(...legal.map(({ steps }) => steps ?? 0)));
  }
});

const FIELD = { players: 10, laps: 1 };

test('Speed Circuit: wear before dice pays without a roll or a mishap, and leaves anything else to the driver', () => {
  const all = decisions('speed-circuit', FIELD, { pay: 'wear' }, 3);
  expect(distinct(ordered(all).map(({ before, move }) => [before.phase, ...Object.keys(move.action)]))).toEqual([
    'pay,type,wear',
  ]);
  const asked = all.filter(({ before, move }) => before.phase === 'pay' && !move);
  expect(distinct(asked.map(({ legal }) => legal.every(({ roll, mishap }) => roll || mishap)))).toEqual(['true']);
});

test.each([
  ['allow', ['defend,allow,']],
  ['block', ['defend,block,', 'resist,pay,dice']],
])('Speed Circuit: "%s" answers every attempt to pass through', (defend, outcomes) => {
  const all = decisions('speed-circuit', FIELD, { defend }, 8);
  expect(distinct(ordered(all).map(({ before, move }) => [before.phase, move.action.type, move.action.roll]))).toEqual(
    outcomes,
  );
  expect(all.filter(({ before, move }) => !move && ['defend', 'resist'].includes(before.phase))).toEqual([]);
});

test.each([
  [{ slipstream: 'take' }, 'true'],
  [{ drive: 'free' }, 'false'],
])('Speed Circuit: %j drives with nothing to pay', (orders, isTowed) => {
  const all = decisions('speed-circuit', { ...FIELD, laps: 2 }, orders, 3);
  expect(distinct(ordered(all).map(({ move }) => eventTypes(move).includes('slipstream')))).toEqual([isTowed]);
  all.forEach(({ before, move }, at) => {
    const next = all[at + 1]?.before;
    const isStillToPay = next?.phase === 'pay' && next.queue[0] === before.queue[0];
    if (move) expect([move.action.type, isStillToPay]).toEqual(['drive', false]);
  });
});
