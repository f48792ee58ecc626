import type { Chance } from '../../engine/chance.ts';
import type { Result } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { hasFinished, positionOf } from './position.ts';
import { rollOff } from './roll-off.ts';
import type { Car, CarIndex, Ending, Race, State, Tell } from './types.ts';

const TIER = 1e9;

/** Finishers by spaces past the line, then running cars by position, then wrecks with the latest first. */
function merit(race: Race, car: Car): number {
  if (car.wreck) return car.wreck - TIER;
  if (!hasFinished(race, car)) return positionOf(race, car);
  // On a very short track a Red Line can carry a finisher over the line a second time.
  return TIER + car.lap * race.board.track.size + race.board.pastLine[car.space];
}

/** The cars from first to last, with those that are level grouped together. */
export function runningOrder(race: Race, cars: readonly Car[]): CarIndex[][] {
  const merits = cars.map((car) => merit(race, car));
  return [...new Set(merits)]
    .sort((a, b) => b - a)
    .map((level) => upTo(cars.length).filter((index) => merits[index] === level));
}

export function finishRace(race: Race, state: State, ending: Ending, chance: Chance, tell: Tell): void {
  const order = runningOrder(race, state.cars).flatMap((level, place) =>
    rollOff(level, place === 0 && ending === 'flag' ? 'photo-finish' : 'places', chance, tell),
  );
  state.phase = { step: 'over', order };
  tell?.({ type: 'win', car: order[0], ending });
}

/** A seat scores the number of cars that its best car beat. */
export function resultOf({ options }: Race, { phase, cars }: State): Result | undefined {
  if (phase.step !== 'over') return undefined;
  const seats = phase.order.map((car) => cars[car].seat);
  return { winners: [seats[0]], scores: upTo(options.players).map((seat) => cars.length - 1 - seats.indexOf(seat)) };
}
