import { capitalised, counted, listed, ordinal } from '../../../engine/words.ts';
import type { Board } from '../../../games/downforce/board.ts';
import { cardName, carName, money } from '../../../games/downforce/commentary.ts';
import { sideOf } from '../../../games/downforce/move-words.ts';
import { accountOf } from '../../../games/downforce/money.ts';
import { raceOf } from '../../../games/downforce/options.ts';
import { carsOf, isHome, powerOfCar, runningOrder } from '../../../games/downforce/position.ts';
import {
  type Car,
  type Card,
  CARS,
  type Downforce,
  type Options,
  type Phase,
  type Power,
  type Race,
  type View,
} from '../../../games/downforce/types.ts';
import type { Space } from '../../../track/track.ts';
import { touchesLine } from '../../board/paths.ts';
import type { RaceProps, Tip } from '../screen.ts';
import { powerText } from '../../../games/downforce/power-text.ts';
import { handOf, ownerName } from './looks.ts';
import { progressOf } from './score-sheet.tsx';

const WILD = 'A wild (★) moves any one car that the card leaves out.';
const DANGEROUS = 'Broken road is only for passing: a car uses it when no other space is free, and never stays on it.';
const CROSSING = 'Cars go straight over a crossing, and one that stops on it blocks both roads.';
const SPLIT = 'The road splits, and a car keeps to its branch. Blue arrows mark the short cut.';

export function explainCard(race: Race, card: Card): string {
  const lines = race.lines[card];
  const order =
    lines.length > 1
      ? ' Whoever plays it moves each car that far, top line first.'
      : ' Whoever plays it moves the car that far.';
  return `${cardName(race, card)}.${order}${lines.some(({ car }) => car === null) ? ` ${WILD}` : ''}`;
}

export function explainPower(options: Options, power: Power): string {
  return `${capitalised(power)}: ${powerText(options, power)}`;
}

export function payoutsInWords({ payouts, oddsBetting }: Options): string {
  const rows = (oddsBetting ? payouts.odds : payouts.bets).map((row, bet) => `${row.join('/')} for bet ${bet + 1}`);
  const times = oddsBetting ? ', times its position when it was backed' : '';
  return `Prizes by place: ${payouts.prizes.join(', ')}. By where it finishes, a car pays its backers ${listed(rows)}${times}.`;
}

/** Whose a car is, how far it has to go, and its power. */
export function explainCar(race: Race, view: View, car: Car, names: readonly string[]): string {
  const power = powerOfCar(view, car);
  return `${carName(car)} (${ownerName(view, car, names)}): ${progressOf(race, view, car)}. ${power ? explainPower(race.options, power) : ''}`;
}

export function explainSpace({ board, options }: Race, space: Space): string {
  const { track } = board;
  const bet = board.bettingLines.findIndex((line) =>
    [space, ...track.behind[space]].some((each) => track.progress[each] === line),
  );
  const marks = [
    board.dangerous[space] && DANGEROUS,
    board.rumble[space] && 'The red and white rumble strip matters only to a Tough car, which may drive on from here.',
    bet >= 0 &&
      !options.beginner &&
      `Once the first car is over this gold line, everyone makes their ${ordinal(bet + 1)} bet.`,
    [space, ...track.ahead[space]].some((each) => track.crossing[each].length > 0) && CROSSING,
    track.file.sections[track.extents[space].ref[0]].wall && SPLIT,
    touchesLine(track, space) && 'The race is one lap, and a car finishes as it next crosses this line.',
    board.grid.includes(space) && `The ${ordinal(board.grid.indexOf(space) + 1)} place on the grid.`,
  ];
  const shape = board.rectangular[space] ? 'A rectangular space' : 'A curved space, which is no use to Determined';
  return marks.filter(Boolean).join(' ') || `${shape}. Cars step ahead or diagonally, into free spaces.`;
}

type Props = RaceProps<Downforce>;

const isAsked = ({ prompt, view }: Props, phase: Phase): boolean => prompt !== undefined && view.phase === phase;
/** About as far as a line of a card goes. */
const REACH = 6;

/** A tip's moment: a card is to be played, and some car is about to reach a space of some kind. */
function nearing(isMarked: (board: Board, space: Space) => unknown): Tip<Downforce>['when'] {
  return (props) => {
    if (!isAsked(props, 'card')) return false;
    const { board } = raceOf(props.rules.options);
    const { stepsToLine } = board.track;
    const cars = CARS.filter((car) => !isHome(props.view, car)).map((car) => stepsToLine[props.view.spaces[car]]);
    return stepsToLine.some(
      (steps, space) => cars.some((at) => at > steps && at - steps <= REACH) && isMarked(board, space),
    );
  };
}

export const TIPS: readonly Tip<Downforce>[] = [
  {
    id: 'auction',
    text: 'The most money wins: prizes and bets, less bids. Buy a car that your hand can move far.',
    when: (props) => isAsked(props, 'auction'),
  },
  {
    id: 'card',
    text: 'Cards move rivals too. Spend their big numbers while they are blocked.',
    when: (props) => isAsked(props, 'card'),
  },
  {
    id: 'bet',
    text: "You may back a rival's car. Your hand shows which cars you can still help, and early bets pay most.",
    when: (props) => isAsked(props, 'bet'),
  },
  {
    id: 'steer',
    text: 'A power gives you a say in this move. Pick an answer, then confirm it.',
    when: (props) => isAsked(props, 'resolve') && props.view.active !== props.view.viewer,
  },
  { id: 'dangerous', text: DANGEROUS, when: nearing(({ dangerous }, space) => dangerous[space]) },
  { id: 'crossing', text: CROSSING, when: nearing(({ track }, space) => track.crossing[space].length) },
  {
    id: 'split',
    text: SPLIT,
    when: nearing(({ track }, space) => track.file.sections[track.extents[space].ref[0]].wall),
  },
  {
    id: 'wild',
    text: `${WILD} Pick the card, then its ★ line, to say which.`,
    when: (props) =>
      isAsked(props, 'card') &&
      handOf(props.view).some((card) => raceOf(props.rules.options).lines[card].some(({ car }) => car === null)),
  },
  {
    id: 'narrows',
    text: 'Where the road narrows to one lane, a car that stops there holds up everyone behind it.',
    when: nearing(({ track }, space) => track.sections[track.extents[space].ref[0]].length === 1),
  },
  {
    id: 'stall',
    text: 'Keep enough to get home. A car still out when the cards are gone earns nothing.',
    when: (props) =>
      isAsked(props, 'card') &&
      handOf(props.view).length <= 4 &&
      carsOf(props.view, props.view.active).some((car) => !isHome(props.view, car)),
  },
];

export function describePosition({ rules, view, names }: Props): string[] {
  const race = raceOf(rules.options);
  const cars = runningOrder(race.board, view).map((car, place) => {
    const lane = isHome(view, car) ? '' : `, ${sideOf(race.board, view.spaces[car]).toLowerCase()}`;
    return `${ordinal(place + 1)}, ${carName(car)} (${ownerName(view, car, names)}): ${progressOf(race, view, car)}${lane}.`;
  });
  const players = view.seats.map(({ handSize, pile }, seat) => {
    const cards = `${names[seat]}: ${counted(handSize + pile, 'card')}.`;
    if (race.options.beginner) return cards;
    const { prizes, bids } = accountOf(race.options, view, seat);
    const backed = view.bets.flatMap(({ picks }) => picks[seat] ?? []).map(carName);
    const power = view.powers[seat];
    return [
      `${cards} Prizes ${money(prizes)}, bids ${money(bids)}.`,
      backed.length > 0 && `Backed ${listed(backed)}.`,
      power && explainPower(race.options, power),
    ]
      .filter(Boolean)
      .join(' ');
  });
  const powers = view.lot?.powers.map((power) => explainPower(race.options, power)) ?? [];
  const lot = view.lot ? [`For sale: ${carName(view.lot.car)}. ${powers.join(' ')}`] : [];
  return [...lot, ...cars, ...players, ...handOf(view).map((card) => `You hold ${cardName(race, card)}.`)];
}
