import type { Policy } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Allowance } from './budget.ts';
import type { Forecast } from './forecast.ts';

export interface Candidate<Action> {
  readonly action: Action;
  /** How far it looks behind the best before any search: 0 for level, and 1 for not worth a champion's time. */
  readonly doubt: number;
}

export interface Lookahead<T extends GameTypes = GameTypes> {
  /** How every seat plays in a sampled future. */
  readonly playout: Policy<T>;
  /** Asked at each quiet state of a future, with how many there have been. The first to pass is evaluated. */
  isFarEnough(state: T['state'], quietStates: number): boolean;
  /** Improves on what `fromView` dealt, such as by replacing rivals' random sealed choices with likely ones. */
  secondGuess?(dealt: T['state'], chance: Chance): void;
}

/** What a game tells the search. It is set up once for its rules, and remembers nothing of any race. */
export interface Strategy<T extends GameTypes = GameTypes> {
  /** The actions worth a look, the likeliest first. It reads no secret but the seat's own. */
  shortlist(
    state: T['state'],
    seat: Seat,
    legal: readonly T['action'][],
    chance: Chance,
  ): readonly Candidate<T['action']>[];
  /** How to look ahead from a decision of the seat's. Slow preparations are cut short when time is out. */
  lookahead(state: T['state'], seat: Seat, allowance: Allowance): Lookahead<T>;
  /** Whether nothing is half done, so that the state can be evaluated. */
  isQuiet(state: T['state']): boolean;
  /** Each seat's chance of winning from a quiet state. */
  evaluate(state: T['state']): number[];
  /** What `evaluate` rests on, by name, in the order that they are fitted. */
  readonly forecasts: Readonly<Record<string, Forecast<T['state']>>>;
}

/** Candidates from a score, of which more is better. Falling `tolerance` short of the best is a doubt of 1. */
export function byScore<Action>(
  actions: readonly Action[],
  scoreOf: (action: Action) => number,
  tolerance: number,
): Candidate<Action>[] {
  const scored = actions.map((action) => ({ action, score: scoreOf(action) }));
  scored.sort((a, b) => b.score - a.score || 0);
  return scored.map(({ action, score }) => ({ action, doubt: (scored[0].score - score) / tolerance || 0 }));
}

/** One action first, and the others after it with the same doubt. */
export function favouring<Action>(first: Action, actions: readonly Action[], doubt: number): Candidate<Action>[] {
  const others = actions.filter((action) => action !== first);
  return [{ action: first, doubt: 0 }, ...others.map((action) => ({ action, doubt }))];
}
