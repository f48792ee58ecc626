import { DIAGONAL, FORBIDDEN, RouteSearch, type StepRule } from '../../track/routes.ts';
import { crossesLine, type Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { type BonusPower, type Car, HOME, type Move, type Open, type Race } from './types.ts';

/** A move to be made: by which car, from where, how far, and the power whose bonus it could earn. */
export interface Drive {
  readonly car: Car;
  readonly from: Space;
  readonly started: boolean;
  readonly spaces: number;
  readonly earns: BonusPower | null;
}

/** How many bonuses ahead a search is looking, and which dangerous spaces it has found a way off. */
interface Lookahead {
  readonly depth: number;
  readonly waysOff: Map<string, boolean>;
}

// What the search remembers about a route. The dangerous spaces that it has used are counted above the flags.
const OVER_THE_FINISH = 1;
const THROUGH_TIGHT_SPACE = 2;
const ON_A_CURVE = 4;
const DANGER_SHIFT = 3;

/**
 * The ways a car may go: the routes with the most steps and, of those, the fewest dangerous spaces. There is one for
 * each outcome, and none if the car cannot move. `paths`, if given, receives the spaces along each.
 */
export function movesFor(race: Race, open: Open, drive: Drive, paths?: Space[][], lookahead?: Lookahead): Move[] {
  const { board } = race;
  const search = searchAround(board, open, drive.car, lookahead?.depth ?? 0);
  const count = search.run(drive.from, 0, drive.spaces, stepRule(board, search, drive));
  const moves: Move[] = [];
  const mayFinish = isFinishInReach(board, drive);
  let mostSteps = 1;
  let fewestDangers = Infinity;
  for (let route = count - 1; route > 0; route--) {
    const steps = search.steps[route];
    const memory = search.memory[route];
    const finishes = (memory & OVER_THE_FINISH) !== 0;
    if (steps < mostSteps && !mayFinish) break;
    // A car that finishes has gone as far as it can, however few steps that took.
    const length = finishes ? drive.spaces : steps;
    const dangers = memory >> DANGER_SHIFT;
    if (length < mostSteps || (length === mostSteps && dangers > fewestDangers)) continue;
    const to = finishes ? HOME : search.space[route];
    const bonus = !finishes && earnsBonus(board, drive, to, steps, memory);
    if (!finishes && board.dangerous[to] && !(bonus && isCarriedOff(race, open, drive, to, lookahead))) continue;
    if (moves.length > 0 && (length > mostSteps || dangers < fewestDangers)) {
      moves.length = 0;
      if (paths) paths.length = 0;
    }
    mostSteps = length;
    fewestDangers = dangers;
    const twin = indexOfOutcome(moves, to, bonus);
    // Routes come longest first, so a car's last way home is its most direct.
    if (twin >= 0 && !finishes) continue;
    const at = twin >= 0 ? twin : moves.length;
    moves[at] = { type: 'move', to, steps, bonus };
    if (paths) paths[at] = search.path(route);
  }
  return moves;
}

export function indexOfOutcome(moves: readonly Move[], to: Space, bonus: boolean): number {
  for (let at = 0; at < moves.length; at++) if (moves[at].to === to && moves[at].bonus === bonus) return at;
  return -1;
}

function searchAround(board: Board, { spaces }: Open, mover: Car, depth: number): RouteSearch {
  const search = (board.searches[depth] ??= new RouteSearch(board.track, { keep: 'each-length' }));
  search.clearTrack();
  for (let car = 0; car < spaces.length; car++) {
    // Looking ahead to a bonus, the space that the mover left is counted as full: an Experienced car may take it.
    if (spaces[car] !== HOME && (car !== mover || depth > 0)) search.occupy(spaces[car]);
  }
  return search;
}

function isFinishInReach({ track }: Board, { from, started, spaces }: Drive): boolean {
  return started && track.stepsToLine[from] <= spaces;
}

function stepRule(board: Board, search: RouteSearch, drive: Drive): StepRule {
  const { dangerous } = board;
  const { earns } = drive;
  const mayFinish = isFinishInReach(board, drive);
  return (before, from, to, kind) => {
    if (before & OVER_THE_FINISH) return FORBIDDEN;
    let memory = before;
    if (dangerous[to]) {
      if (search.isAnyFree(board.regularSteps[from])) return FORBIDDEN;
      memory += 1 << DANGER_SHIFT;
    }
    if (mayFinish && crossesLine(board.track, from, to)) memory |= OVER_THE_FINISH;
    if (earns === null) return memory;
    if (earns === 'determined' && !board.rectangular[to]) memory |= ON_A_CURVE;
    if (earns === 'reckless' && kind === DIAGONAL && isTight(board, search, from, to)) memory |= THROUGH_TIGHT_SPACE;
    return memory;
  };
}

/** Whether a diagonal step passes between two cars that are diagonally adjacent. */
function isTight(board: Board, search: RouteSearch, from: Space, to: Space): boolean {
  for (const gap of board.gaps[from]) {
    if (gap.to === to && search.isOccupied(gap.ahead) && search.isOccupied(gap.beside)) return true;
  }
  return false;
}

function earnsBonus(board: Board, drive: Drive, to: Space, steps: number, memory: number): boolean {
  switch (drive.earns) {
    case 'ambitious':
      return bettingLinesCrossed(board, drive, to) > 0;
    case 'determined':
      return steps === drive.spaces && !(memory & ON_A_CURVE);
    case 'reckless':
      return (memory & THROUGH_TIGHT_SPACE) !== 0;
    case 'tough':
      return board.rumble[to] === 1;
    default:
      return false;
  }
}

function bettingLinesCrossed(board: Board, { from, started }: Drive, to: Space): number {
  if (started) return board.linesBehind[to] - board.linesBehind[from];
  return crossesLine(board.track, from, to) ? board.linesBehind[to] : 0;
}

/** The length of the bonus that a drive has earned by reaching `to`. Ambitious earns one for each line. */
export function bonusSpaces({ board, options }: Race, drive: Drive, power: BonusPower, to: Space): number {
  return options.amounts[power] * (power === 'ambitious' ? bettingLinesCrossed(board, drive, to) : 1);
}

/** Tough repeats, and Ambitious answers to a betting line whatever moved the car. No other bonus earns another. */
export function earnedAgain(power: BonusPower): BonusPower | null {
  return power === 'tough' || power === 'ambitious' ? power : null;
}

/** Whether the bonus that a drive earns by reaching a dangerous space can take the car on to a regular one. */
function isCarriedOff(race: Race, open: Open, drive: Drive, to: Space, lookahead?: Lookahead): boolean {
  if (drive.earns === null) return false;
  const bonus: Drive = {
    car: drive.car,
    from: to,
    started: drive.started || crossesLine(race.board.track, drive.from, to),
    spaces: bonusSpaces(race, drive, drive.earns, to),
    earns: earnedAgain(drive.earns),
  };
  // Tough's chains of bonuses branch and meet again, so each space is judged once.
  const { depth, waysOff } = lookahead ?? { depth: 0, waysOff: new Map<string, boolean>() };
  const key = `${to} ${bonus.started} ${bonus.spaces}`;
  const isOff = waysOff.get(key) ?? movesFor(race, open, bonus, undefined, { depth: depth + 1, waysOff }).length > 0;
  waysOff.set(key, isOff);
  return isOff;
}
