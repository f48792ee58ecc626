import { counted, listed, ordinal } from '../../../engine/words.ts';
import type { Board } from '../../../games/raceway57/board.ts';
import { CHALLENGER_LOSES, DEFENDER_LOSES } from '../../../games/raceway57/challenge.ts';
import { cardName, carName, laneName } from '../../../games/raceway57/commentary.ts';
import { runningOrder } from '../../../games/raceway57/finish.ts';
import { GAUGE_NAMES, GAUGES, isLimping, RESOURCES } from '../../../games/raceway57/resources.ts';
import { raceOf } from '../../../games/raceway57/race.ts';
import type { Card, Gauge, Options, Raceway57, Resource, View } from '../../../games/raceway57/types.ts';
import type { Space } from '../../../track/track.ts';
import { offers } from '../prompts.ts';
import type { RaceProps, Tip } from '../screen.ts';

const COLOURS: Readonly<Record<Resource, string>> = { fuel: 'white', suspension: 'gray', tires: 'black' };
const COSTS = '1 point for up to 3 spaces, 2 for up to 6, 3 for more';
const CHALLENGE = `Both roll a die. If you win they lose ${DEFENDER_LOSES} Chassis; if not, you lose ${CHALLENGER_LOSES}.`;
const DROP_DOWN = 'Drop Down: from the tail of the arrow to its head counts as one step, if no car is on it.';
const FLAG = 'Everyone gets the same number of turns, and the car furthest past the line wins.';

export const RED_LINE =
  'Red Line, once a race: move, then roll again. Each lower roll adds more spaces, and you pay once for the total.';

export function explainGauge(gauge: Gauge): string {
  if (gauge === 'chassis') return 'Chassis is lost in challenges. At 0 the car is wrecked. Your pit can repair it.';
  return `The ${GAUGE_NAMES[gauge]} gauge pays for moves that end on ${COLOURS[gauge]}: ${COSTS}. At 0 the car limps until it pits.`;
}

export function explainCard(card: Card): string {
  if (card === 'wild') return 'A Wild cancels the cost of one move, or the damage from one challenge.';
  return `Play this instead of rolling to move up to ${card}, if your place in the race allows. Or swap it for a new card and move two.`;
}

export function explainSpace(board: Board, space: Space): string {
  if (board.pit[space])
    return 'A pit. Only the car whose number is beside it may stop here, for Fuel; service starts on the turn after.';
  const resource = board.resource[space];
  const surface = `A move that ends on ${COLOURS[resource]} uses ${GAUGE_NAMES[resource]}: ${COSTS}.`;
  const isOnArrow = board.dropDowns.some(({ from, over, to }) => [from, ...over, to].includes(space));
  const isAtLine = board.track.stepsToLine[space] === 1;
  return [isOnArrow && DROP_DOWN, isAtLine && FLAG, surface].filter(Boolean).join(' ');
}

type Race = RaceProps<Raceway57>;

const mover = ({ view }: Race): Race['view']['cars'][number] => view.cars[view.mover];
const isMoving = (race: Race): boolean => offers(race, 'move');

export const TIPS: readonly Tip<Raceway57>[] = [
  {
    id: 'cost',
    text: 'The space you stop on pays for the move: white is Fuel, gray Suspension, black Tires. Spread the wear.',
    when: isMoving,
  },
  {
    id: 'pit',
    text: 'Your pit is in reach. Stop in it now, and each turn that you stay refills your gauges and your hand.',
    when: (race) =>
      RESOURCES.some((resource) => mover(race)[resource] <= 4) &&
      offers(race, (action) => action.type === 'move' && raceOf(race.rules.options).board.pit[action.to]),
  },
  {
    id: 'service',
    text: 'Share the points out as you like. You may stay for more, and cannot drive on a turn of service.',
    when: (race) => offers(race, 'service'),
  },
  {
    id: 'limp',
    text: 'With a gauge at 0 you only limp, though it costs nothing. Close to the flag that can beat a pit stop.',
    when: (race) => isMoving(race) && isLimping(mover(race)),
  },
  {
    id: 'cards',
    text: 'A card is a sure move instead of a roll, and the further back you are, the higher you may play. Pits deal new ones.',
    when: (race) => offers(race, 'card'),
  },
  {
    id: 'challenge',
    text: `A red star marks a space where you may challenge a rival. ${CHALLENGE}`,
    when: (race) => offers(race, (action) => action.type === 'move' && action.challenge !== undefined),
  },
  {
    id: 'red-line',
    text: `${RED_LINE} It is best on a 5 or 6.`,
    when: (race) =>
      race.view.phase.step === 'move' &&
      race.view.phase.allowance >= 5 &&
      offers(race, (action) => 'redLine' in action),
  },
  {
    id: 'wild',
    text: `${explainCard('wild')} Tap it before you drive.`,
    when: (race) => offers(race, (action) => 'wild' in action),
  },
  {
    id: 'drop-down',
    text: DROP_DOWN,
    when: (race) =>
      offers(
        race,
        (action) =>
          action.type === 'move' && raceOf(race.rules.options).board.dropDowns.some(({ from }) => from === action.to),
      ),
  },
  {
    id: 'flag',
    text: `Last lap. ${FLAG}`,
    when: (race) => race.prompt !== undefined && mover(race).lap === race.rules.options.laps && race.view.round > 2,
  },
];

export function cardsOf({ viewer, hands }: View): readonly Card[] {
  return (typeof viewer === 'number' && hands[viewer].cards) || [];
}

/** Where a car is, and all that its dashboard shows. */
export function describeCar(options: Options, view: View, index: number, names: readonly string[]): string {
  const { board } = raceOf(options);
  const car = view.cars[index];
  const who = carName(options, index, names);
  if (car.wreck) return `${who}: wrecked.`;
  const toLine = `${counted(board.track.stepsToLine[car.space], 'space')} from the line`;
  const lap = car.lap === 0 ? 'on the grid' : `lap ${car.lap}`;
  const where = car.lap > options.laps ? 'finished' : `${lap}, ${laneName(board, car.space)}, ${toLine}`;
  const gauges = GAUGES.map((gauge) => `${GAUGE_NAMES[gauge]} ${car[gauge]}`).join(', ');
  const cards = options.dieOnly ? '' : `, ${counted(view.hands[car.seat].size, 'card')}`;
  const stall = board.track.stepsToLine[board.pit.indexOf(car.pit)];
  return `${who}: ${where}. ${gauges}${cards}. Red Line ${car.hasRedLine ? 'in hand' : 'spent'}. Its pit is ${stall} from the line.`;
}

export function describePosition({ rules: { options }, view, names }: Race): string[] {
  const cars = runningOrder(raceOf(options), view.cars)
    .flat()
    .map((index, place) => `${ordinal(place + 1)}, ${describeCar(options, view, index, names)}`);
  const cards = cardsOf(view);
  return cards.length > 0 ? [...cars, `You hold ${listed(cards.map(cardName))}.`] : cars;
}
