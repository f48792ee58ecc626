import { type Chance, drawFrom } from '../../engine/chance.ts';
import type { Seat } from '../../engine/game.ts';
import { addCard, removeCard } from '../../engine/piles.ts';
import { type Car, type Card, type CardDesign, CARS, COLOURS, type Line, type Race, type State } from './types.ts';

/** With two players, the rest of each one's share waits in a pile. */
export const TWO_PLAYER_HAND = 7;

const WILD = null;
/** Each family is printed six times, its colours turned one place on. A line is a value and a colour's offset. */
// biome-ignore format: one family to a row
const FAMILIES: readonly (readonly (readonly [value: number, offset: number | null])[])[] = [
  [[6, 0], [5, 1], [4, 5], [3, 2], [2, 4], [1, 3]],
  [[6, 0], [5, 2], [4, 3], [3, 1], [2, 5]],
  [[6, 0], [5, 4], [2, WILD], [1, 5]],
  [[6, 0], [5, 3], [3, 2], [2, 4]],
  [[5, WILD], [4, 0], [3, 1], [1, 2]],
  [[6, 0], [4, 5], [3, 3]],
  [[6, 0]],
];

export const STANDARD_DECK: readonly CardDesign[] = FAMILIES.flatMap((family) =>
  CARS.map((first) => ({
    lines: family.map(([value, offset]) => ({
      colour: offset === WILD ? 'wild' : COLOURS[(first + offset) % COLOURS.length],
      value,
    })),
    copies: 1,
  })),
);

export function linesOf({ lines }: CardDesign): Line[] {
  return lines.map(({ colour, value }) => ({ car: colour === 'wild' ? null : COLOURS.indexOf(colour), value }));
}

/** The card that goes to a car's owner. */
export function cardOfCar({ options }: Race, car: Car): Card {
  return options.deck.length + car;
}

export function isCarCard({ options }: Race, card: Card): boolean {
  return card >= options.deck.length;
}

/** What is printed on a card for one colour, or for its best wild. 0 if there is no such line. */
export function valueFor(race: Race, card: Card, car: Car | null): number {
  for (const line of race.lines[card]) if (line.car === car) return line.value;
  return 0;
}

/** The spaces that some cards hold for one colour, or in wilds. */
export function pointsFor(race: Race, cards: readonly Card[], car: Car | null): number {
  let points = 0;
  for (const card of cards) for (const line of race.lines[card]) if (line.car === car) points += line.value;
  return points;
}

export function withCard(cards: readonly Card[], card: Card): Card[] {
  const more = cards.slice();
  addCard(more, card);
  return more;
}

export function withoutCard(cards: readonly Card[], card: Card): Card[] {
  const fewer = cards.slice();
  removeCard(fewer, card);
  return fewer;
}

export function drawCards(state: State, seat: Seat, count: number, chance: Chance): void {
  const bag = state.bag.slice();
  const hand = state.hands[seat].slice();
  for (let drawn = 0; drawn < count; drawn++) addCard(hand, drawFrom(bag, chance));
  state.hands[seat] = hand;
  state.bag = bag;
}
