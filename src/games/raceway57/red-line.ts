import { type Chance, rollDie } from '../../engine/chance.ts';
import type { Car, MovePhase, State, Tell } from './types.ts';

/** A Red Line opens on a die roll, once a race, and goes on while each roll is lower than the last. Nothing is below 1. */
export function mayRollAgain(car: Car, phase: MovePhase): boolean {
  return phase.by === 'die' && phase.allowance > 1 && (car.hasRedLine || phase.rolls.length > 1);
}

/** The steps that a further roll gives. One that is no lower than the last gives none and ends the chain. */
export function stepsFromRoll(lastRoll: number, die: number): number {
  return die < lastRoll ? die : 0;
}

/** Ends a leg of `steps` without paying, and rolls for the next. */
export function rollAgain(
  state: State,
  leg: MovePhase,
  steps: number,
  memory: number,
  chance: Chance,
  tell: Tell,
): void {
  const die = rollDie(chance);
  const allowance = stepsFromRoll(leg.allowance, die);
  const rolls = [...leg.rolls, die];
  state.cars[state.mover].hasRedLine = false;
  state.phase = { step: 'move', by: 'die', allowance, rolls, stepsTaken: leg.stepsTaken + steps, memory };
  tell?.({ type: 'red-line', car: state.mover, rolls: [...rolls], holds: allowance > 0 });
}
