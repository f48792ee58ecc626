import { type Chance, rollDie } from '../../engine/chance.ts';
import { sum, upTo } from '../../engine/lists.ts';
import type { Charts, Downforce } from './charts.ts';
import type { Edge, Outcome, Roll, Table } from './types.ts';

export type Odds = Readonly<Record<Outcome, number>>;

/** Advantage adds the highest two of three dice, and Disadvantage the lowest two. */
function totalOf(dice: readonly number[], edge: Edge): number {
  if (edge === 'plain') return dice[0] + dice[1];
  return sum(dice) - (edge === 'advantage' ? Math.min(...dice) : Math.max(...dice));
}

export function roll(edge: Edge, chance: Chance): Roll {
  const dice = [rollDie(chance), rollDie(chance)];
  if (edge !== 'plain') dice.push(rollDie(chance));
  return { edge, dice, total: totalOf(dice, edge) };
}

/** Strong downforce helps grip and brakes and hinders the engine. Weak does the opposite. */
export function edgeOn(table: Table, downforce: Downforce): Edge {
  if (downforce === 'normal' || table === 'start' || table === 'passThrough') return 'plain';
  const needsGrip = table === 'chance' || table === 'brakes';
  return needsGrip === (downforce === 'strong') ? 'advantage' : 'disadvantage';
}

export function outcomeOf({ chance, passThrough, tests }: Charts, table: Table, total: number): Outcome {
  if (table === 'chance') return total >= chance.safe ? 'good' : total >= chance.spin ? 'spin' : 'bad';
  if (table === 'passThrough')
    return total >= passThrough.through ? 'good' : total >= passThrough.spin ? 'spin' : 'bad';
  return total >= tests[table] ? 'good' : 'bad';
}

const THROWS = upTo(216).map((throwNumber) => [1, 6, 36].map((place) => (Math.floor(throwNumber / place) % 6) + 1));

/** Counted over every way that the dice can fall. */
export function oddsOf(charts: Charts, table: Table, edge: Edge): Odds {
  const ways = { good: 0, spin: 0, bad: 0 };
  for (const dice of THROWS) ways[outcomeOf(charts, table, totalOf(dice, edge))]++;
  return { good: ways.good / THROWS.length, spin: ways.spin / THROWS.length, bad: ways.bad / THROWS.length };
}
