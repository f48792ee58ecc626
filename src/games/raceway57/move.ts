import type { Chance } from '../../engine/chance.ts';
import { crossesLine, type Space } from '../../track/track.ts';
import { discard, draw } from './cards.ts';
import { challenge } from './challenge.ts';
import { routeOf } from './destinations.ts';
import { isInOwnStall } from './pit-stop.ts';
import { hasFinished, isOutInFront } from './position.ts';
import { rollAgain } from './red-line.ts';
import { costOfMove } from './resources.ts';
import { endTurn } from './turn.ts';
import type { MoveAction, MovePhase, Race, State, Tell } from './types.ts';

/** Drive, then either roll again on a Red Line or pay, draw for a swap and settle any challenge. */
export function move(race: Race, state: State, phase: MovePhase, action: MoveAction, chance: Chance, tell: Tell): void {
  const car = state.cars[state.mover];
  const route = tell || action.redLine ? routeOf(race, state, phase, action) : undefined;
  if (action.steps > 0) drive(race, state, action.to, route?.path ?? [], tell);
  if (route && action.redLine) return rollAgain(state, phase, action.steps, route.memory, chance, tell);

  pay(race, state, phase, action, tell);
  car.hasMoved = true;
  if (isInOwnStall(race, car)) tell?.({ type: 'pit-in', car: state.mover });
  if (hasFinished(race, car)) tell?.({ type: 'finish', car: state.mover, past: race.board.pastLine[car.space] });
  if (phase.by === 'swap') draw(state, car.seat, 1, chance, tell);
  if (action.challenge === undefined) endTurn(race, state, chance, tell);
  else challenge(race, state, action.challenge, chance, tell);
}

function drive(race: Race, state: State, to: Space, path: Space[], tell: Tell): void {
  const { track, dropDowns } = race.board;
  const car = state.cars[state.mover];
  const from = car.space;
  const wasLeading = tell && isOutInFront(race, state.cars, car);
  const startsLap = crossesLine(track, from, to);
  car.space = to;
  if (startsLap) car.lap++;
  if (track.progress[to] !== track.progress[from]) state.lastAdvance = state.round;
  if (!tell) return;

  const dropsDown = dropDowns.some((arrow) =>
    path.some((space, at) => space === arrow.to && (path[at - 1] ?? from) === arrow.from),
  );
  tell({ type: 'drive', car: state.mover, from, path, dropsDown });
  if (startsLap && car.lap > 1 && !hasFinished(race, car)) tell({ type: 'lap', car: state.mover, lap: car.lap });
  if (!wasLeading && state.round > 1 && isOutInFront(race, state.cars, car)) tell({ type: 'lead', car: state.mover });
}

function pay(race: Race, state: State, phase: MovePhase, action: MoveAction, tell: Tell): void {
  const car = state.cars[state.mover];
  const resource = race.board.resource[car.space];
  const cost = costOfMove(phase, action.steps);
  const wild = action.wild === true;
  if (wild) discard(state, car.seat, 'wild');
  else car[resource] -= cost;
  const steps = phase.stepsTaken + action.steps;
  tell?.({ type: 'pay', car: state.mover, steps, resource, cost, wild, ...(wild && { reveals: [car.seat] }) });
  if (cost > 0 && car[resource] === 0) tell?.({ type: 'run-dry', car: state.mover, resource });
}
