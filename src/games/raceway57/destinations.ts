import { MAX_SPACES } from '../../track/file.ts';
import type { RouteSearch } from '../../track/routes.ts';
import { crossesLine, type Space } from '../../track/track.ts';
import { holdsWild } from './cards.ts';
import { mayRollAgain } from './red-line.ts';
import { canAfford, costOfMove } from './resources.ts';
import { targetsIn, WENT_SIDEWAYS } from './route-memory.ts';
import { mayStopOn, searchMove } from './steps.ts';
import type { Car, MoveAction, MovePhase, Race, State } from './types.ts';

// By space: the call of movesOfAtLeast that last reached it, the fewest steps it took, and the challenges offered there.
const reachedIn = new Float64Array(MAX_SPACES);
const shortest = new Uint8Array(MAX_SPACES);
const offeredTargets = new Uint8Array(MAX_SPACES);
let calls = 0;

/**
 * Each space that the mover can stop on, by its shortest route and by the shortest that earns each challenge, with
 * each way to settle the cost. A longer way round to the same thing is never better, so it is not offered.
 */
export function legalMoves(race: Race, state: State, phase: MovePhase): MoveAction[] {
  // The swap move is exactly two spaces, and one only when two is impossible.
  const twoSteps = phase.by === 'swap' ? movesOfAtLeast(race, state, phase, phase.allowance) : [];
  return twoSteps.length > 0 ? twoSteps : movesOfAtLeast(race, state, phase, phase.stepsTaken > 0 ? 0 : 1);
}

function movesOfAtLeast(race: Race, state: State, phase: MovePhase, fewestSteps: number): MoveAction[] {
  const car = state.cars[state.mover];
  const wild = wildCouldPay(car, phase) && holdsWild(state, car.seat);
  const again = mayRollAgain(car, phase);
  const search = searchMove(race, state, phase);
  const { count, space, memory, steps: lengths } = search;
  const call = ++calls;
  const moves: MoveAction[] = [];
  for (let route = 0; route < count; route++) {
    const to = space[route];
    const steps = lengths[route];
    const isNew = reachedIn[to] !== call;
    const targets = targetsIn(memory[route]) & ~(isNew ? 0 : offeredTargets[to]);
    if (!isNew && targets === 0) continue;
    if (steps < fewestSteps || !mayStopOn(race.board, car.pit, to)) continue;
    const pays = canAfford(race, car, to, costOfMove(phase, steps));
    if (!pays && !wild) continue;
    if (isNew) {
      reachedIn[to] = call;
      shortest[to] = steps;
      offeredTargets[to] = 0;
      if (pays) moves.push({ type: 'move', to, steps });
      if (wild) moves.push({ type: 'move', to, steps, wild });
      if (again) moves.push({ type: 'move', to, steps, redLine: again });
    }
    if (targets === 0 || !mayChallengeFrom(race, car, to)) continue;
    offeredTargets[to] |= targets;
    for (let challenge = 0; challenge < state.cars.length; challenge++) {
      if (!(targets & (1 << challenge))) continue;
      if (pays) moves.push({ type: 'move', to, steps, challenge });
      if (wild) moves.push({ type: 'move', to, steps, wild, challenge });
      // A plain leg already lines up whatever its own route earns.
      if (again && !(targetsIn(memory[bestRoute(search, to, shortest[to], 0)]) & (1 << challenge))) {
        moves.push({ type: 'move', to, steps, redLine: again, challenge });
      }
    }
  }
  return moves;
}

/** No card may be used on a car's first move, and a limp has no cost to cancel. */
export function wildCouldPay(car: Car, phase: MovePhase): boolean {
  return car.hasMoved && phase.by !== 'limp';
}

function mayChallengeFrom({ board, options }: Race, car: Car, to: Space): boolean {
  const lap = car.lap + (crossesLine(board.track, car.space, to) ? 1 : 0);
  return !board.pit[to] && lap <= options.laps;
}

/** The route that a legal move takes. */
export function routeOf(
  race: Race,
  state: State,
  phase: MovePhase,
  move: MoveAction,
): { path: Space[]; memory: number } {
  const search = searchMove(race, state, phase);
  const route = bestRoute(search, move.to, move.steps, move.challenge === undefined ? 0 : 1 << move.challenge);
  return { path: search.path(route), memory: search.memory[route] };
}

/** Among equal routes that earn the `needed` challenges, the one that leaves a Red Line's next leg most freedom. */
function bestRoute(search: RouteSearch, to: Space, steps: number, needed: number): number {
  let chosen = 0;
  let chosenMerit = -Infinity;
  for (let route = 0; route < search.count; route++) {
    if (search.space[route] !== to || search.steps[route] !== steps) continue;
    const memory = search.memory[route];
    if ((targetsIn(memory) & needed) !== needed) continue;
    const merit = targetsIn(memory) * 2 - (memory & WENT_SIDEWAYS);
    if (merit > chosenMerit) [chosen, chosenMerit] = [route, merit];
  }
  return chosen;
}
