import { buildFrom } from './garage.ts';
import type { Build, Race } from './types.ts';

export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly build: Build;
}

// Points on start speed, acceleration, deceleration, top speed and wear: for a five-point car, then a four-point one.
const PRESETS = [
  { name: 'All-rounder', about: 'No weakness', downforce: 'strong', 5: [1, 1, 1, 1, 1], 4: [0, 1, 1, 1, 1] },
  { name: 'Street fighter', about: 'For slow corners', downforce: 'strong', 5: [0, 2, 2, 0, 1], 4: [0, 2, 1, 0, 1] },
  { name: 'Bullet', about: 'For long straights', downforce: 'weak', 5: [0, 2, 1, 2, 0], 4: [0, 1, 1, 2, 0] },
  { name: 'Front-runner', about: 'Starts at the front', downforce: 'normal', 5: [2, 1, 1, 0, 1], 4: [2, 1, 1, 0, 0] },
] as const;

export function presetsFor({ options }: Race, points: number): Preset[] {
  return PRESETS.map(({ name, about, downforce, ...spreads }) => ({
    name,
    about,
    build: buildFrom(spreads[points === 5 ? 5 : 4], options.wingedCars ? downforce : 'normal'),
  }));
}
