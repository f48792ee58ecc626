import { type Chance, drawFrom } from '../../engine/chance.ts';
import { knowsSecretsOf, type Viewer } from '../../engine/game.ts';
import { addCard } from './cards.ts';
import type { Car, Card, Phase, Race, State, View } from './types.ts';

function copyCar(car: Car): Car {
  return {
    seat: car.seat,
    space: car.space,
    lap: car.lap,
    pit: car.pit,
    fuel: car.fuel,
    suspension: car.suspension,
    tires: car.tires,
    chassis: car.chassis,
    hasMoved: car.hasMoved,
    hasRedLine: car.hasRedLine,
    wreck: car.wreck,
    towed: car.towed,
  };
}

function copyPhase(phase: Phase): Phase {
  if (phase.step === 'move') return { ...phase, rolls: phase.rolls.slice() };
  return phase.step === 'over' ? { ...phase, order: phase.order.slice() } : { ...phase };
}

function stateOf(open: State | View, phase: Phase, hands: Card[][], deck: Card[]): State {
  const { round, lastAdvance, starter, mover } = open;
  const cars = open.cars.map(copyCar);
  return { round, lastAdvance, starter, mover, phase, cars, discards: open.discards.slice(), hands, deck };
}

/** A phase is replaced and never changed, so clones may share one. */
export function clone(state: State): State {
  const hands = state.hands.map((hand) => hand.slice());
  return stateOf(state, state.phase, hands, state.deck.slice());
}

export function viewOf(state: State, viewer: Viewer): View {
  return {
    viewer,
    round: state.round,
    lastAdvance: state.lastAdvance,
    starter: state.starter,
    mover: state.mover,
    phase: copyPhase(state.phase),
    cars: state.cars.map(copyCar),
    discards: state.discards.slice(),
    hands: state.hands.map((hand, seat) => ({
      size: hand.length,
      cards: knowsSecretsOf(viewer, seat) ? hand.slice() : null,
    })),
    deckSize: state.deck.length,
  };
}

export function fromView({ cards }: Race, view: View, chance: Chance): State {
  const seen = view.discards.slice();
  for (const hand of view.hands) for (const card of hand.cards ?? []) addCard(seen, card);
  let matched = 0;
  const unseen = cards.filter((card) => !(card === seen[matched] && ++matched));
  const hands = view.hands.map((hand) => {
    const held = hand.cards?.slice() ?? [];
    while (!hand.cards && held.length < hand.size) addCard(held, drawFrom(unseen, chance));
    return held;
  });
  return stateOf(view, copyPhase(view.phase), hands, unseen);
}
