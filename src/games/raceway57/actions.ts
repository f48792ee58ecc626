import { type Chance, rollDie } from '../../engine/chance.ts';
import type { Seat } from '../../engine/game.ts';
import { discard, discardAll } from './cards.ts';
import { answersToDamage, discardsAfterWreck, shrugOff, takeDamage } from './challenge.ts';
import { turnChoices } from './choices.ts';
import { legalMoves, wildCouldPay } from './destinations.ts';
import { move } from './move.ts';
import { moveBy, SWAP_STEPS } from './phases.ts';
import { exchange, possibleExchanges, repair } from './pit-stop.ts';
import { limpAllowance } from './resources.ts';
import { endTurn } from './turn.ts';
import type { Action, Race, State, Tell } from './types.ts';

export function seatToAct({ phase, cars, mover }: Pick<State, 'phase' | 'cars' | 'mover'>): Seat | undefined {
  if (phase.step === 'over') return undefined;
  if (phase.step === 'discard') return phase.seat;
  return cars[phase.step === 'damage' ? phase.car : mover].seat;
}

export function legal(race: Race, state: State, seat: Seat): readonly Action[] {
  const { phase } = state;
  if (seat !== seatToAct(state)) return [];
  switch (phase.step) {
    case 'choose':
      return turnChoices(race, state);
    case 'move': {
      const moves = legalMoves(race, state, phase);
      return moves.length > 0 ? moves : [{ type: 'pass' }];
    }
    case 'damage':
      return answersToDamage(state, seat);
    case 'discard':
      return discardsAfterWreck(state, seat);
    case 'exchange':
      return possibleExchanges(state, seat);
    case 'over':
      return [];
  }
}

/** Taking these for a player would show that they hold no Wild, or that their cards are all alike. */
export function mustAsk({ phase, cars, mover, hands }: State, seat: Seat): boolean {
  if (phase.step === 'move') return wildCouldPay(cars[mover], phase) && hands[seat].length > 0;
  return phase.step === 'damage' || phase.step === 'discard';
}

export function apply(race: Race, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell): void {
  const { phase, mover: car } = state;
  switch (action.type) {
    case 'roll': {
      const die = rollDie(chance);
      state.phase = moveBy('die', die);
      return tell?.({ type: 'roll', car, die });
    }
    case 'card':
    case 'swap':
      discard(state, seat, action.card);
      state.phase = action.type === 'card' ? moveBy('card', action.card) : moveBy('swap', SWAP_STEPS);
      return tell?.({ type: action.type, car, card: action.card, reveals: [seat] });
    case 'limp':
      state.phase = moveBy('limp', limpAllowance(race.options));
      return;
    case 'move':
      if (phase.step === 'move') move(race, state, phase, action, chance, tell);
      return;
    case 'pass':
      tell?.({ type: 'pass', car });
      return endTurn(race, state, chance, tell);
    case 'wild':
      if (phase.step === 'damage') shrugOff(race, state, phase.car, chance, tell);
      return;
    case 'take-damage':
      if (phase.step === 'damage') takeDamage(race, state, phase.car, phase.points, chance, tell);
      return;
    case 'service':
      repair(state, action.repairs, tell);
      if (race.options.dieOnly) return endTurn(race, state, chance, tell);
      state.phase = { step: 'exchange' };
      return;
    case 'discard':
      if (phase.step === 'exchange') exchange(state, seat, action.cards, chance, tell);
      else discardAll(state, seat, action.cards, tell);
      return endTurn(race, state, chance, tell);
  }
}
