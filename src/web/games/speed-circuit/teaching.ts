import { capitalised, counted, ordinal } from '../../../engine/words.ts';
import type { Board } from '../../../games/speed-circuit/board.ts';
import { STEP } from '../../../games/speed-circuit/charts.ts';
import { mayAccelerateFrom } from '../../../games/speed-circuit/corners.ts';
import { raceOf } from '../../../games/speed-circuit/options.ts';
import { fastestPlot, isRacing } from '../../../games/speed-circuit/plot.ts';
import { runningOrder } from '../../../games/speed-circuit/scoring.ts';
import { carsDirectlyAhead } from '../../../games/speed-circuit/slipstream.ts';
import { rowOfSpace } from '../../../games/speed-circuit/spin.ts';
import type { Car, CarIndex, Race, SpeedCircuit, View } from '../../../games/speed-circuit/types.ts';
import { laneName } from '../../../games/speed-circuit/wording.ts';
import type { Space } from '../../../track/track.ts';
import { touchesLine } from '../../board/paths.ts';
import { offers } from '../prompts.ts';
import type { RaceProps, Tip } from '../screen.ts';

export const DIALS = {
  Start: `The fastest that this car may plot from rest. It may try for ${STEP} more, at the risk of a stall.`,
  Speed: `The car's speed in mph. Every ${STEP} is one space, and all of them must be driven.`,
  Accel: `How much faster than last turn the car may plot. It may try for ${STEP} more, at the risk of its engine.`,
  Brakes: 'How much slower than last turn the car may plot for free. Braking harder costs wear or a roll.',
  Top: `The car's top speed. It may try for ${STEP} more, at the risk of its engine.`,
  Wear: 'Wear pays for taking a corner over its limit, or braking too hard. It must last the race, and any left is wasted.',
  Skill: 'Your team shares its skill points. One, spent in place of a roll, gives the best result.',
};

const ARROW = `Follow a blue arrow from its dot, and each limit along it is ${STEP} higher.`;

export function explainSpace({ limit, arrowNext, grid, track }: Board, space: Space): string {
  const marks = [
    limit[space] > 0 &&
      `The limit here is ${limit[space]} mph. Entering faster costs wear or a roll, or may be a crash.`,
    (arrowNext[space] >= 0 || arrowNext.includes(space)) && ARROW,
    touchesLine(track, space) && 'The line: leading a lap over it earns a point, and the last lap ends here.',
    grid.includes(space) && `The ${ordinal(grid.indexOf(space) + 1)} place on the grid.`,
  ];
  return (
    marks.filter(Boolean).join(' ') || 'Open road, with no limit. A car steps ahead or diagonally, into free spaces.'
  );
}

/** The limits across the first row with any, at or ahead of a space, and how far off that is. */
function nextCorner(board: Board, from: Space): { spaces: number; limits: number[] } | undefined {
  for (let spaces = 0, space = from; spaces < board.track.size; spaces++, [space] = board.onward[space]) {
    if (board.limit[space] > 0) return { spaces, limits: rowOfSpace(board, space).map((each) => board.limit[each]) };
  }
  return undefined;
}

type Props = RaceProps<SpeedCircuit>;

/** A tip's moment, when that depends on the car being plotted for. */
function plotting(test: (car: Car, race: Race, view: View) => boolean): Tip<SpeedCircuit>['when'] {
  return ({ prompt, rules, view }) => {
    const first = prompt?.legal[0];
    return first?.type === 'plot' && test(view.cars[first.car], raceOf(rules.options), view);
  };
}

export const TIPS: readonly Tip<SpeedCircuit>[] = [
  {
    id: 'plot',
    text: `Everyone picks a speed in secret, and each ${STEP} mph is one space. The fastest safe one is ready for you.`,
    when: plotting(() => true),
  },
  {
    id: 'corner',
    text: "The numbers on the road are limits. Each speed shows its cost now, and under that the next corner's.",
    when: plotting(
      (car, { board }) =>
        (nextCorner(board, car.space)?.spaces ?? Infinity) * STEP <= fastestPlot(board, car, car.space, car.speed),
    ),
  },
  {
    id: 'in-corner',
    text: `You cannot speed up inside a corner, until its last space. ${ARROW}`,
    when: plotting((car, { board }) => car.speed > 0 && !mayAccelerateFrom(board, car.space)),
  },
  {
    id: 'pay',
    text: 'Wear is safe but must last the race. Dice cost nothing unless they fail. Skill passes the roll for you.',
    when: (props) => props.view.phase === 'pay' && offers(props, 'pay'),
  },
  {
    id: 'pass',
    text: 'You may ask to pass through a car in your way. If its driver blocks, you can still call it off and brake.',
    when: (props) => offers(props, 'pass'),
  },
  {
    id: 'spin',
    text: 'A car that spins waits beside the road, then rejoins from rest, at up to its start speed.',
    when: plotting((car) => car.status === 'spun'),
  },
  {
    id: 'slipstream',
    text: 'You are right behind a car. Plot fast, but no faster than it does, and its slipstream adds free spaces.',
    when: plotting(
      (car, race, view) => car.speed >= race.charts.slipstream.one && carsDirectlyAhead(race, view, car).length > 0,
    ),
  },
  {
    id: 'damage',
    text: 'This car is damaged. A second failure of the same part puts it out of the race.',
    when: plotting((car) => car.brakeFailures + car.engineFailures > 0),
  },
  {
    id: 'wear',
    text: 'Wear is there to be spent. Taking a corner a little over its limit is how places are won.',
    when: plotting((car, _race, view) => view.turn > 5 && car.wear > 2),
  },
  {
    id: 'flag',
    text: 'Last lap. Wear is worth nothing at the flag, and no limit beyond the line is charged.',
    when: plotting((car, { options }, view) => car.lap === options.laps && view.turn > 6),
  },
];

/** What a car can do, and what it has left. */
export function describeCar(view: View, index: CarIndex, names: readonly string[]): string {
  const car = view.cars[index];
  const who = `Car ${index + 1}, ${names[car.seat]}`;
  if (car.topSpeed === 0 || !car.build) return `${who}: in the garage.`;
  const ratings = `Start ${car.startSpeed}, acceleration ${car.acceleration}, brakes ${car.deceleration}, top speed ${car.topSpeed}`;
  const stock = `${car.wear} wear, ${view.teams[car.seat].skill} team skill`;
  return `${who}: ${stock}. ${ratings}. ${capitalised(car.build.downforce)} downforce.`;
}

export function whereabouts({ board }: Race, car: Car): string {
  if (car.status === 'garage') return car.gridGroup > 0 ? `Grid group ${car.gridGroup}.` : '';
  if (!isRacing(car)) return car.status === 'out' ? 'Out of the race.' : 'Finished.';
  const lap = car.lap === 0 ? 'On the grid' : `Lap ${car.lap}`;
  const toLine = `${counted(board.track.stepsToLine[car.space], 'space')} from the line`;
  const going = car.status === 'spun' ? 'spun off' : `at ${car.speed} mph`;
  const corner = nextCorner(board, car.space);
  const distance = corner?.spaces ? `Corner in ${counted(corner.spaces, 'space')}` : 'In a corner';
  const limits = corner ? ` ${distance}, limits ${corner.limits.map((mph) => mph || 'none').join(', ')}.` : '';
  return `${lap}, ${laneName(board, car.space)}, ${toLine}, ${going}.${limits}`;
}

export function describePosition({ rules, view, names }: Props): string[] {
  if (view.cars.length === 0) return ['The teams are choosing how many cars to enter.'];
  const race = raceOf(rules.options);
  return runningOrder(race, view).map((index, place) => {
    const rank = view.turn > 0 ? `${ordinal(place + 1)}. ` : '';
    return `${rank}${describeCar(view, index, names)} ${whereabouts(race, view.cars[index])}`;
  });
}
