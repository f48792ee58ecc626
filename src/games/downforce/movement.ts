import { crossesLine, type Space } from '../../track/track.ts';
import { BETS } from './board.ts';
import { isHome, powerOfCar, standing } from './position.ts';
import { bonusOnLine, stretchedValue, whoSteers } from './powers.ts';
import { bonusSpaces, type Drive, earnedAgain, indexOfOutcome, movesFor } from './routes.ts';
import {
  type BonusTask,
  type Car,
  type Card,
  CARS,
  HOME,
  type LineTask,
  type Move,
  type Open,
  type Race,
  type State,
  type Tell,
} from './types.ts';

export type MoveTask = LineTask | BonusTask;

export function cardInPlay({ card }: Open): Card {
  if (card === null) throw new Error('No card is being played.');
  return card;
}

export function driveFor(race: Race, open: Open, task: MoveTask): Drive {
  const { car } = task;
  return {
    car,
    from: open.spaces[car],
    started: open.started[car],
    spaces: task.step === 'line' ? race.lines[cardInPlay(open)][task.line].value : task.spaces,
    earns: task.step === 'line' ? bonusOnLine(open, car) : earnedAgain(task.power),
  };
}

/** Every outcome of a line or a bonus, with those that Aggressive or Bold add. `paths` receives a route for each. */
export function movesOf(race: Race, open: Open, task: MoveTask, paths?: Space[][]): Move[] {
  if (isHome(open, task.car)) return [];
  const drive = driveFor(race, open, task);
  const moves = movesFor(race, open, drive, paths);
  const spaces = task.step === 'line' ? stretchedValue(race, open, cardInPlay(open), task) : drive.spaces;
  if (spaces === drive.spaces) return moves;
  const longerPaths: Space[][] | undefined = paths && [];
  movesFor(race, open, { ...drive, spaces }, longerPaths).forEach((move, at) => {
    if (indexOfOutcome(moves, move.to, move.bonus) >= 0) return;
    moves.push(move);
    if (longerPaths) paths?.push(longerPaths[at]);
  });
  return moves;
}

/** The spaces that one of a task's moves passes through. */
export function pathOf(race: Race, open: Open, task: MoveTask, { to, bonus }: Move): Space[] {
  const paths: Space[][] = [];
  const at = indexOfOutcome(movesOf(race, open, task, paths), to, bonus);
  return paths[at];
}

/** Makes a move, and lines up what it sets off: first Experienced, then the car's own bonus. */
export function makeMove(race: Race, state: State, task: MoveTask, move: Move, tell: Tell): void {
  const drive = driveFor(race, state, task);
  if (tell) tellMove(race, state, task, move, tell);
  placeCar(race, state, task.car, move.to, tell);
  if (move.bonus && drive.earns) {
    const spaces = bonusSpaces(race, drive, drive.earns, move.to);
    state.agenda.push({ step: 'bonus', car: task.car, power: drive.earns, spaces });
  }
  // An earned bonus carries on a movement that began elsewhere, so Experienced does not answer to it.
  const startsMovement = task.step === 'line' || task.power === 'defensive';
  if (startsMovement && state.powers.includes('experienced')) state.agenda.push({ step: 'follow', into: drive.from });
}

function tellMove(race: Race, state: State, task: MoveTask, move: Move, tell: NonNullable<Tell>): void {
  const { car, from, spaces } = driveFor(race, state, task);
  const line = task.step === 'line' ? task.line : null;
  const seat = whoSteers(state, car);
  if (task.step === 'line' && seat !== state.active && movesOf(race, state, task).length > 1) {
    tell({ type: 'power', seat, power: 'cunning', car });
  }
  const power = task.step === 'bonus' || move.steps > spaces ? powerOfCar(state, car) : null;
  tell({ type: 'move', car, from, path: pathOf(race, state, task, move), line, power });
  if (move.to !== HOME && move.steps < spaces) {
    tell({ type: 'blocked', car, space: move.to, line, moved: move.steps, lost: spaces - move.steps });
  }
}

export function placeCar({ board }: Race, state: State, car: Car, to: Space, tell: Tell): void {
  const before = tell ? standing(board, state, car) : 0;
  if (to === HOME) state.finished = [...state.finished, car];
  else if (crossesLine(board.track, state.spaces[car], to)) state.started[car] = true;
  const from = state.spaces[car];
  state.spaces[car] = to;
  if (tell) {
    const after = standing(board, state, car);
    const passed = CARS.filter(
      (other) => standing(board, state, other) > before && standing(board, state, other) < after,
    );
    if (passed.length > 0) tell({ type: 'pass', car, space: to === HOME ? from : to, passed });
  }
  const linesBehind = to === HOME ? BETS : state.started[car] ? board.linesBehind[to] : 0;
  for (; state.linesCrossed < linesBehind; state.linesCrossed++) {
    tell?.({ type: 'betting-line', car, bet: state.linesCrossed });
  }
  if (to === HOME) tell?.({ type: 'finish', car, place: state.finished.length });
}
