import type { Chance } from '../../engine/chance.ts';
import type { Space } from '../../track/track.ts';
import type { Cost } from './charts.ts';
import { outcomeOf, roll } from './dice.ts';
import { driveThrough } from './drive.ts';
import { JUST_A_ROLL } from './payments.ts';
import { isBoxedIn } from './routes.ts';
import { spin } from './spin.ts';
import type { CarIndex, Edge, Move, Outcome, Payment, Race, State, Tell } from './types.ts';

const UNBLOCKED: readonly Cost[] = [{ wear: 1 }, ...JUST_A_ROLL];

/** The cars that a boxed-in car may try to pass: not in a corner, and with a free space in reach beyond. */
export function passableCars(race: Race, state: State, move: Move, from: Space, spacesLeft: number): CarIndex[] {
  const { board } = race;
  if (spacesLeft < 2) return [];
  const mayLeave = (space: Space): boolean =>
    !isBoxedIn(board, space) || passableCars(race, state, move, space, spacesLeft - 1).length > 0;
  return board.onward[from].flatMap((space) => {
    const rival = state.cars.findIndex((car) => car.status === 'running' && car.space === space);
    return rival >= 0 && board.limit[space] === 0 && !move.tried.includes(rival) && mayLeave(space) ? [rival] : [];
  });
}

/** The car that is being passed. */
export function defender(move: Move): CarIndex {
  return move.tried[move.tried.length - 1];
}

/** A team-mate always lets the car by. Anyone else is asked. */
export function declarePass(state: State, move: Move, rival: CarIndex, tell: Tell): void {
  const { cars, queue } = state;
  move.tried = [...move.tried, rival];
  move.blocked = false;
  state.phase = cars[rival].seat === cars[queue[0]].seat ? 'pass' : 'defend';
  tell?.({ type: 'challenge', car: queue[0], rival, space: cars[rival].space });
}

export function defend(state: State, move: Move, answer: 'allow' | 'block', tell: Tell): void {
  move.blocked = answer === 'block';
  state.phase = 'pass';
  tell?.({ type: answer, car: defender(move), rival: state.queue[0], space: state.cars[defender(move)].space });
}

/** Only a blocked attempt can be called off. The car is back behind the blockage. */
export function withdraw(state: State, move: Move, tell: Tell): void {
  move.through = [];
  tell?.({ type: 'withdraw', car: state.queue[0], rival: defender(move), space: state.cars[defender(move)].space });
}

/** Unblocked, one wear makes sure of it. Blocked, both drivers must roll. */
export function passCosts(move: Pick<Move, 'blocked'>): readonly Cost[] {
  return move.blocked ? JUST_A_ROLL : UNBLOCKED;
}

/** A skill point gives Advantage, or cancels the Disadvantage of a block. */
export function passEdge(blocked: boolean, skill: boolean): Edge {
  if (blocked) return skill ? 'plain' : 'disadvantage';
  return skill ? 'advantage' : 'plain';
}

/** The passer's answer. When blocked, the dice wait for the blocker's. */
export function goForPass(race: Race, state: State, move: Move, payment: Payment, chance: Chance, tell: Tell): void {
  const index = state.queue[0];
  const car = state.cars[index];
  move.passerSkill = payment.roll === 'skill';
  if (move.passerSkill) state.teams[car.seat].skill--;
  if (move.blocked) return;
  if (payment.roll) return rollToPass(race, state, move, chance, tell);
  car.wear -= payment.wear;
  move.through = [...move.through, state.cars[defender(move)].space];
  tell?.({ type: 'pay', car: index, space: car.space, reason: 'pass', over: 0, wear: payment.wear });
}

/** The blocker's answer, and then both rolls. Neither depends on the other. */
export function resist(race: Race, state: State, move: Move, payment: Payment, chance: Chance, tell: Tell): void {
  const blocker = defender(move);
  if (payment.roll === 'skill') state.teams[state.cars[blocker].seat].skill--;
  rollToPass(race, state, move, chance, tell);
  const outcome = rollOnTable(race, state, blocker, passEdge(true, payment.roll === 'skill'), chance, tell);
  if (outcome !== 'good') spinOut(state, blocker, outcome, tell);
}

/** A passer spins in the space before the car that it failed to pass, which may be one that it has just won. */
function rollToPass(race: Race, state: State, move: Move, chance: Chance, tell: Tell): void {
  const [passer] = state.queue;
  const outcome = rollOnTable(race, state, passer, passEdge(move.blocked, move.passerSkill), chance, tell);
  if (outcome === 'good') move.through = [...move.through, state.cars[defender(move)].space];
  else if (driveThrough(race, state, move, tell)) spinOut(state, passer, outcome, tell);
}

function rollOnTable({ charts }: Race, state: State, car: CarIndex, edge: Edge, chance: Chance, tell: Tell): Outcome {
  const rolled = roll(edge, chance);
  const outcome = outcomeOf(charts, 'passThrough', rolled.total);
  tell?.({ type: 'test', car, space: state.cars[car].space, table: 'passThrough', roll: rolled, outcome });
  return outcome;
}

function spinOut(state: State, car: CarIndex, outcome: Outcome, tell: Tell): void {
  if (outcome === 'bad') state.cars[car].wear = Math.max(0, state.cars[car].wear - 1);
  spin(state, car, tell);
}
