import * as z from 'zod';
import { OptionsError } from '../../engine/errors.ts';
import { sum } from '../../engine/lists.ts';
import { parseOptions, wholeNumber } from '../../engine/parse.ts';
import { chooseTrack } from '../../track/file.ts';
import { HAND_SIZE, STANDARD_DECK } from './cards.ts';
import { TRACKS } from './tracks.ts';
import { MAX_CARS, type Options } from './types.ts';

export const PLAYERS = { min: 2, max: MAX_CARS };
export const MAX_LAPS = 20;
export const MAX_LEGS = 10;
export const MAX_DESIGNS = 50;

const off = z.boolean().default(false);
const card = z.union([wholeNumber(2, 10), z.literal('wild')], { error: 'must be 2 to 10, or "wild"' });
export const designSchema = z.strictObject({ card, copies: wholeNumber(0, 100) });

const schema = z.strictObject({
  players: wholeNumber(PLAYERS.min, PLAYERS.max),
  track: z.unknown().optional(),
  laps: wholeNumber(1, MAX_LAPS).default(3),
  dieOnly: off,
  characterWilds: off,
  teams: z.boolean().optional(),
  challengeFromBehind: off,
  shortLimp: off,
  slowPits: off,
  startingGauges: wholeNumber(5, 7).default(7),
  legs: wholeNumber(1, MAX_LEGS).default(1),
  earlierLegs: z.array(z.array(z.int()).max(MAX_CARS)).max(MAX_LEGS).default([]),
  deck: z.array(designSchema).max(MAX_DESIGNS).optional(),
});

export function readOptions(input: unknown): Options {
  const given = parseOptions(schema, input);
  const options: Options = {
    ...given,
    track: chooseTrack(given.track, TRACKS),
    teams: given.teams ?? given.players === 2,
    deck: given.deck ?? STANDARD_DECK,
  };
  if (options.teams && options.players !== 2) throw new OptionsError('Bad option. teams: is for two players only');
  const cars = carCount(options);
  if (sum(options.deck.map(({ copies }) => copies)) <= cars * HAND_SIZE) {
    throw new OptionsError(`Bad option. deck: ${cars} cars need more than ${cars * HAND_SIZE} cards`);
  }
  if (options.earlierLegs.length >= options.legs) {
    throw new OptionsError('Bad option. earlierLegs: the series has no leg left to run');
  }
  const listsEachCar = (order: readonly number[]): boolean =>
    order.length === cars && order.toSorted((a, b) => a - b).every((car, index) => car === index);
  if (!options.earlierLegs.every(listsEachCar)) {
    throw new OptionsError(`Bad option. earlierLegs: each must list the cars 0 to ${cars - 1} once`);
  }
  return options;
}

export function carCount({ players, teams }: Options): number {
  return teams ? players * 2 : players;
}
