import type { Rules } from '../engine/game.ts';
import { favouring, type Strategy } from './strategy.ts';

/**
 * Seat 0 names a number and a ten-sided die is rolled: it wins on less than its number, so naming 7 wins 70% of the
 * time. Seat 1 holds a hidden coin, and naming "heads" or "tails" wins if that is how it lies.
 */
export function wager(choices: (number | string)[]) {
  const applied: unknown[] = [];
  const rules = {
    options: { players: 2 },
    waitingOn: (state: any) => (state.won === undefined ? [0] : []),
    legal: (state: any, seat: number) => (seat === 0 && state.won === undefined ? choices : []),
    apply(state: any, _seat: number, action: any, chance: any) {
      applied.push(action);
      state.won = typeof action === 'number' ? chance.below(10) < action : action === state.coin;
    },
    clone: (state: any) => ({ ...state }),
    fromView: (_view: any, chance: any) => ({ coin: ['heads', 'tails'][chance.below(2)] }),
    result: (state: any) => (state.won === undefined ? undefined : { winners: [state.won ? 0 : 1], scores: [] }),
  } as unknown as Rules<any>;
  const strategy: Strategy<any> = {
    shortlist: (_state, _seat, legal) => favouring(legal[0], legal, 0.2),
    lookahead: () => ({ playout: { choose: (_state, _seat, legal) => legal[0] }, isFarEnough: () => true }),
    isQuiet: () => false,
    evaluate: () => [],
    forecasts: {},
  };
  return { rules, strategy, applied, view: { viewer: 0 } };
}
