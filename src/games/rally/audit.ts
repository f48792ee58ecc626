import { sameJson } from '../../engine/json.ts';
import { without } from '../../engine/piles.ts';
import { MAX_DAMAGE } from './attempt.ts';
import type { Card } from './card-types.ts';
import { MAX_MOMENTUM } from './momentum.ts';
import type { Rally, State } from './types.ts';

function isPartOf(pile: readonly Card[], cards: readonly Card[]): boolean {
  return without(pile, cards).length === pile.length - cards.length;
}

export function audit({ box, handSize, stageCount, options }: Rally, state: State): string | undefined {
  const crew = state.deck.concat(state.discards, ...state.hands).sort((a, b) => a - b);
  if (!sameJson(crew, box.crew)) return 'the Crew cards do not add up to the deck';
  if (!isPartOf(box.faults, state.faults)) return 'a Fault in play is not from the deck';
  if (!isPartOf(box.events, state.events)) return 'an Event is not from the deck';
  if (!isPartOf(box.stages, state.route.concat(state.draft))) return 'a Stage is not from the deck';
  if (state.hands.length !== options.players) return 'the hands do not match the players';
  if (state.hands.some((hand) => hand.length > handSize)) return 'a hand is too large';
  if (state.hands.some((hand, seat) => !isPartOf(hand, state.shown[seat]))) return 'a shown card is not in its hand';
  if (options.talk !== 'easy' && state.shown.some((cards) => cards.length > 0)) return 'a card was shown';
  if (!(state.momentum >= 0 && state.momentum <= MAX_MOMENTUM)) return 'Momentum is out of range';
  if (!(state.leg >= 0 && state.leg < stageCount)) return 'the car is off the route';
  if (!(state.damage >= 0 && state.damage <= MAX_DAMAGE)) return 'Damage is out of range';
  if ((state.damage === MAX_DAMAGE) !== (state.phase === 'lost')) return 'Damage and the result do not agree';
  return undefined;
}
