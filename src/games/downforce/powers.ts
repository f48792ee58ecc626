import type { Seat } from '../../engine/game.ts';
import type { Space } from '../../track/track.ts';
import { valueFor } from './cards.ts';
import { isHome, isTaken, powerOfCar, runningOrder } from './position.ts';
import {
  BASE_POWERS,
  type BonusPower,
  type BonusTask,
  type Car,
  type Card,
  CARS,
  EXPANSION_POWERS,
  type LineTask,
  type Open,
  type Options,
  type Play,
  type Power,
  POWERS,
  type Race,
} from './types.ts';

// What each power allows. The bonuses that depend on a car's route are earned in routes.ts.

export function powersInPlay({ powers }: Options): readonly Power[] {
  return { all: POWERS, base: BASE_POWERS, expansion: EXPANSION_POWERS, none: [] }[powers];
}

/** The car's power, if its owner is the one playing the card. */
function powerOnOwnCard(open: Open, car: Car): Power | null {
  return open.owners[car] === open.active ? open.powers[open.active] : null;
}

/** Strategic may skip one line, and Tricky may go from the bottom up. */
export function addOtherWaysToPlay(race: Race, power: Power | null, card: Card, plays: Play[]): void {
  const lines = race.lines[card].length;
  if (power === 'strategic') for (let skip = 0; skip < lines; skip++) plays.push({ type: 'play', card, skip });
  if (power === 'tricky' && lines > 1) plays.push({ type: 'play', card, reversed: true });
}

/** A wild names a car that is still racing, and not one on the card unless its player is Unpredictable. */
export function carsForWild(race: Race, open: Open, card: Card): Car[] {
  const mayRepeat = open.powers[open.active] === 'unpredictable';
  return CARS.filter(
    (car) => !isHome(open, car) && !open.wilds.includes(car) && (mayRepeat || valueFor(race, card, car) === 0),
  );
}

/** The active player steers every car on a card, but for those of a Cunning player. */
export function whoSteers(open: Open, car: Car): Seat {
  return powerOfCar(open, car) === 'cunning' ? (open.owners[car] ?? open.active) : open.active;
}

/** How far Aggressive or Bold may stretch a line. It is the line's own value when neither applies. */
export function stretchedValue({ lines, options }: Race, open: Open, card: Card, { line, car }: LineTask): number {
  const printed = lines[card][line];
  const power = powerOnOwnCard(open, car);
  if (power === 'aggressive' && line === 0 && printed.car === car) return printed.value + options.amounts.aggressive;
  return power === 'bold' && printed.value <= options.amounts.bold ? printed.value * 2 : printed.value;
}

/** The bonus that a line could earn this car: Ambitious and Reckless on any card, Determined and Tough on its own. */
export function bonusOnLine(open: Open, car: Car): BonusPower | null {
  const power = powerOfCar(open, car);
  if (power === 'ambitious' || power === 'reckless') return power;
  return (power === 'determined' || power === 'tough') && open.owners[car] === open.active ? power : null;
}

/** Ambitious must be taken, and so must a bonus that a car on a dangerous space was counting on. */
export function isCompulsory({ board }: Race, open: Open, { car, power }: BonusTask): boolean {
  return power === 'ambitious' || board.dangerous[open.spaces[car]] === 1;
}

/** The Experienced cars that have a vacated space directly ahead. */
export function followersInto({ board }: Race, open: Open, into: Space): Car[] {
  const behind = board.track.behind[into];
  return CARS.filter(
    (car) =>
      behind.includes(open.spaces[car]) && powerOfCar(open, car) === 'experienced' && !isTaken(board, open, into, car),
  );
}

/** A Defensive player's cars that their card has named neither by colour nor by a wild, leader first. */
export function defenders(race: Race, open: Open, card: Card): Car[] {
  return runningOrder(race.board, open).filter(
    (car) => powerOnOwnCard(open, car) === 'defensive' && valueFor(race, card, car) === 0 && !open.wilds.includes(car),
  );
}
