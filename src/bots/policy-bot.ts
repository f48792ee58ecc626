import type { Bot, Policy } from '../engine/bot.ts';
import { type Chance, pick } from '../engine/chance.ts';
import { PaddockError } from '../engine/errors.ts';
import type { GameTypes, Rules, Seat } from '../engine/game.ts';

export const RANDOM_POLICY: Policy = {
  choose: (_state, _seat, legal, chance) => pick(legal, chance),
};

export interface Decision<T extends GameTypes> {
  /** Rebuilt from the view, so every secret in it is a guess. */
  readonly state: T['state'];
  readonly seat: Seat;
  readonly legal: readonly T['action'][];
}

export function decisionIn<T extends GameTypes>(rules: Rules<T>, view: T['view'], chance: Chance): Decision<T> {
  const seat = view.viewer;
  if (typeof seat !== 'number') throw new PaddockError(`A bot needs a seat's view, not the ${seat}'s.`);
  const state = rules.fromView(view, chance);
  const legal = rules.legal(state, seat);
  if (legal.length === 0) throw new PaddockError(`Seat ${seat} has nothing to decide in this view.`);
  return { state, seat, legal };
}

/** A bot that rebuilds a state from its view, guessing the secrets, and follows a policy there. */
export function policyBot<T extends GameTypes>(rules: Rules<T>, policy: Policy<T>, chance: Chance): Bot<T> {
  return {
    choose(view: T['view']): T['action'] {
      const { state, seat, legal } = decisionIn(rules, view, chance);
      return legal.length === 1 ? legal[0] : policy.choose(state, seat, legal, chance);
    },
  };
}
