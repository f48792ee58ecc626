import { best } from '../../../engine/lists.ts';
import { crossesLine, lapLength, type Space } from '../../../track/track.ts';
import { STEP } from '../charts.ts';
import { fastestPlot } from '../plot.ts';
import { findTow } from '../slipstream.ts';
import { newMove } from '../turn.ts';
import type { Car, CarIndex, Race, State } from '../types.ts';
import { copyCar } from '../view.ts';
import { type Judge, ONE_WEAR, SPACE_AHEAD } from './judge.ts';

/** Cars further ahead than this cannot get in the way this turn. */
const REACH = 9;
/** How much slower than expected the cars ahead may plot, and how likely each case is. */
const GUESSES = [
  { slower: 0, weight: 0.65 },
  { slower: STEP, weight: 0.35 },
];
const PLOTS_WEIGHED = 4;

/** The sensible plots as they would fare on the empty track, best first. */
export function plotsAlone(race: Race, car: Car, judge: Judge): { speed: number; turns: number }[] {
  const plots: { speed: number; turns: number }[] = [];
  for (let speed = fastestPlot(race.board, car, car.space, car.speed); speed >= STEP; speed -= STEP) {
    plots.push({ speed, turns: judge.plot(speed) - (speed / STEP) * SPACE_AHEAD });
    if (speed < car.speed - car.deceleration - STEP) break;
  }
  return plots.sort((a, b) => a.turns - b.turns);
}

/** The best plot on the empty track, corrected for where the cars ahead are likely to end up. */
export function choosePlot(race: Race, state: State, index: CarIndex, judge: Judge): number {
  const car = state.cars[index];
  const plots = plotsAlone(race, car, judge);
  const ahead = carsAhead(race, state, car);
  if (ahead.length === 0 || car.status === 'spun') return plots[0].speed;

  const expected = ahead.map((rival) => expectedPlot(race, rival, car, judge));
  const scenes = GUESSES.map(({ slower }) => sceneAfter(race, state, car, ahead, expected, slower, judge));
  let found = { speed: plots[0].speed, turns: Infinity };
  for (const { speed, turns: alone } of plots.slice(0, PLOTS_WEIGHED)) {
    // Traffic seldom helps by more than a slipstream does.
    if (alone - (speed >= race.charts.slipstream.one ? 0.2 : 0) > found.turns) break;
    let turns = alone;
    for (const [at, scene] of scenes.entries()) turns += GUESSES[at].weight * hindrance(race, scene, speed, judge);
    if (turns < found.turns) found = { speed, turns };
  }
  return found.speed;
}

function stepsBetween({ board: { track } }: Race, from: Space, to: Space): number {
  return track.stepsToLine[from] - track.stepsToLine[to] + (crossesLine(track, from, to) ? lapLength(track) : 0);
}

/** Those near enough to matter that will move first, leader first. */
function carsAhead(race: Race, { cars }: State, car: Car): Car[] {
  const { progress, lapProgress } = race.board.track;
  const lead = (rival: Car): number => (progress[rival.space] - progress[car.space] + lapProgress) % lapProgress;
  const isNear = (rival: Car): boolean =>
    rival !== car &&
    rival.status === 'running' &&
    lead(rival) < 3 * REACH &&
    stepsBetween(race, car.space, rival.space) < REACH;
  return cars.filter(isNear).sort((a, b) => lead(b) - lead(a));
}

function leftFor({ board }: Race, rival: Car, car: Car, judge: Judge): number {
  return Math.max(1, judge.left - (crossesLine(board.track, car.space, rival.space) ? 1 : 0));
}

/** A rival's written plot is never read: it is taken to do what this car would in its place. */
function expectedPlot(race: Race, rival: Car, car: Car, judge: Judge): number {
  if (rival.seat === car.seat && rival.plot > 0) return rival.plot;
  const { solved } = judge;
  const footing = solved.empty.numberOf(rival);
  const left = leftFor(race, rival, car, judge);
  const reach = fastestPlot(race.board, rival, rival.space, rival.speed);
  const fastest = Math.max(Math.min(reach, rival.speed), reach - STEP);
  let found = fastest;
  let least = Infinity;
  for (let speed = fastest; speed >= Math.max(STEP, rival.speed - rival.deceleration); speed -= STEP) {
    const turns = solved.turns(solved.toMove(left, footing, speed), rival.wear, 1) - (speed / STEP) * SPACE_AHEAD;
    if (turns < least) [found, least] = [speed, turns];
  }
  return found;
}

interface Scene {
  /** The car is first, and the cars ahead have moved. */
  readonly after: State;
  /** The same cars where they stand now, with their guessed plots. */
  readonly before: State;
  /** The steps to the nearest of them afterwards. */
  readonly gap: number;
}

function sceneAfter(
  race: Race,
  state: State,
  car: Car,
  ahead: Car[],
  plots: number[],
  slower: number,
  judge: Judge,
): Scene {
  const { solved } = judge;
  const taken: Space[] = [];
  const before = ahead.map((rival, at) => {
    const isKnown = rival.seat === car.seat && rival.plot > 0;
    const guess = copyCar(rival);
    guess.plot = Math.max(STEP, plots[at] - (isKnown ? 0 : slower));
    return guess;
  });
  const moved = before.map((rival) => {
    const left = leftFor(race, rival, car, judge);
    const lines = solved.empty.linesFrom(solved.empty.numberOf(rival), rival.plot, false);
    const line = best(lines, ({ end, crossesLine: crosses, tolls }) => {
      const row = solved.toPlot(Math.max(1, crosses ? left - 1 : left), solved.empty.numberOf(end), rival.plot);
      let over = 0;
      for (const { bill } of tolls) over += (bill.over * bill.over) / (STEP * STEP);
      return -solved.turns(row, rival.wear, 1) - over * ONE_WEAR - (taken.includes(end.space) ? 100 : 0);
    });
    const space = line.path.findLast((each) => !taken.includes(each)) ?? rival.space;
    taken.push(space);
    const landed = copyCar(rival);
    landed.space = space;
    landed.speed = rival.plot;
    return landed;
  });
  return {
    before: { ...state, cars: [car, ...before] },
    after: { ...state, cars: [car, ...moved], queue: [0] },
    gap: Math.min(...taken.map((space) => stepsBetween(race, car.space, space))),
  };
}

/** The turns that a plot loses to the traffic, or gains from a slipstream. The car is put back as it was. */
function hindrance(race: Race, { before, after, gap }: Scene, plot: number, judge: Judge): number {
  const [car] = after.cars;
  const { speed, plot: written } = car;
  car.plot = plot;
  car.towedBy = findTow(race, before, car);
  let loss = 0;
  if (gap <= plot / STEP + 1 || car.towedBy !== null) {
    const move = newMove(race, car);
    car.speed = plot;
    loss = judge.bestOf(after, move).turns - judge.alone();
  }
  car.speed = speed;
  car.plot = written;
  car.towedBy = null;
  return loss;
}
