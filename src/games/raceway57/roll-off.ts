import { type Chance, rollDie } from '../../engine/chance.ts';
import type { CarIndex, RollOffFor, Tell } from './types.ts';

/** Orders cars by a die each, highest first. Those that tie roll again among themselves. */
export function rollOff(cars: readonly CarIndex[], purpose: RollOffFor, chance: Chance, tell: Tell): CarIndex[] {
  if (cars.length < 2) return [...cars];
  const dice = cars.map(() => rollDie(chance));
  tell?.({ type: 'roll-off', purpose, cars: [...cars], dice });
  const order: CarIndex[] = [];
  for (let face = 6; face >= 1; face--) {
    const tied = cars.filter((_, at) => dice[at] === face);
    // Only first place matters for the start, and only first place makes a photo finish.
    if (order.length > 0 && purpose === 'start') order.push(...tied);
    else
      order.push(...rollOff(tied, order.length > 0 && purpose === 'photo-finish' ? 'places' : purpose, chance, tell));
  }
  return order;
}
