import type { Seat } from '../../../engine/game.ts';
import { best, sum } from '../../../engine/lists.ts';
import { READY } from '../actions.ts';
import { type Card, printedOn } from '../card-types.ts';
import { isHandOpen, timesSaid } from '../talk.ts';
import type { Action, Rally, State } from '../types.ts';
import { holdsSpecialist } from '../vocabulary.ts';

function toughness({ cards }: Rally, stage: Card): number {
  return sum(printedOn(cards.stages[stage]));
}

/** Before the order is set, a bot speaks up for a Stage that it has a Specialist for, or asks who has one. */
export function draftTalk(rally: Rally, state: State, seat: Seat, legal: readonly Action[]): Action {
  const toughest = best(state.draft, (stage) => toughness(rally, stage));
  const isWorthSaying = (action: Action): boolean => {
    if (action.type === 'ask-specialist') return action.stage === toughest && state.spoken[action.to] === 0;
    if (action.type !== 'prefer') return action.type === 'show';
    const isNews = seat !== state.coDriver && timesSaid(state, seat, 'prefer') === 0;
    return isNews && holdsSpecialist(rally, state, seat, action.stage);
  };
  return legal.find(isWorthSaying) ?? READY;
}

/** Stages that the crew is equipped for come first, and then the easier ones, whose bonuses pay for the rest. */
export function bestOrder(rally: Rally, state: State, seat: Seat): Card[] {
  const urgency = (stage: Card): number => {
    const backers = state.talk.filter(({ said }) => {
      if (said.type !== 'answer') return said.type === 'prefer' && said.stage === stage;
      return said.yes && said.question.type === 'ask-specialist' && said.question.stage === stage;
    });
    const holders = state.hands.filter(
      (_, each) => (each === seat || isHandOpen(state, each)) && holdsSpecialist(rally, state, each, stage),
    );
    return backers.length * 10 + holders.length * 4 - toughness(rally, stage);
  };
  return state.draft.toSorted((a, b) => urgency(b) - urgency(a));
}
