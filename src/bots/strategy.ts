import type { Policy } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Forecast } from './forecast.ts';

export interface Candidate<Action> {
  readonly action: Action;
  /** How far it looks behind the best before any search: 0 for level, and 1 for not worth a champion's time. */
  readonly doubt: number;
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
  /** How every seat plays in a sampled future. */
  readonly playout: Policy<T>;
  /** Improves on `fromView`'s guesses, such as by taking back rivals' random sealed choices for the playout to make. */
  secondGuess?(state: T['state'], seat: Seat, chance: Chance): void;
  /** Whether nothing is half done, so that the state can be evaluated. */
  isQuiet(state: T['state']): boolean;
  /** A future from this decision is evaluated at its first quiet state, or its second, and so on. */
  horizon(state: T['state']): number;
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
