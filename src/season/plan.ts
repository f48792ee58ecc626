import * as z from 'zod';
import { counted } from '../engine/words.ts';
import { SEASON_GAMES } from '../games/scorings.ts';
import { enter } from './entrants.ts';
import { optionsAt } from './rounds.ts';
import {
  driverKind,
  entrantName,
  MAX_LIST,
  parseRequest,
  type Round,
  scoringOf,
  type Season,
  SEASON_FORMAT,
  SEASON_VERSION,
  SeasonError,
  title,
} from './season.ts';

export const calendar = z.array(z.unknown()).max(MAX_LIST).describe("For each round, a track's id or a track file.");

export const planSchema = z.strictObject({
  name: title,
  game: z.enum(SEASON_GAMES),
  tracks: calendar,
  options: z.record(z.string(), z.unknown()).default({}).describe("The game's options, for every round."),
  entrants: z
    .array(z.strictObject({ name: entrantName, kind: driverKind.default('person') }))
    .max(MAX_LIST)
    .default([]),
});

export type Plan = z.input<typeof planSchema>;

export function newSeason(plan: Plan): Season {
  const { name, game, tracks, options, entrants } = parseRequest(planSchema, plan);
  const reserved = ['players', 'track', ...scoringOf({ game }).reservedOptions].find((key) => options[key]);
  if (reserved) throw new SeasonError('bad-options', `A season cannot take the option "${reserved}".`);
  const season: Season = {
    format: SEASON_FORMAT,
    version: SEASON_VERSION,
    name,
    game,
    options,
    entrants: [],
    rounds: [],
  };
  reschedule(season, 0, tracks);
  for (const entrant of entrants) enter(season, entrant.name, entrant.kind);
  return season;
}

/** Replaces the calendar from one round on. Rounds that have begun stay as they are. */
export function reschedule(season: Season, from: number, tracks: readonly unknown[]): void {
  const { maxRounds } = scoringOf(season);
  if (from > season.rounds.length || season.rounds.slice(from).some(({ race, result }) => race ?? result)) {
    throw new SeasonError('wrong-stage', 'Only the rounds that have not begun can be changed.');
  }
  const count = from + tracks.length;
  if (count < 1 || count > maxRounds) {
    throw new SeasonError('bad-options', `This game's seasons have 1 to ${counted(maxRounds, 'round')}, not ${count}.`);
  }
  const rounds = tracks.map((track): Round => ({ track, venue: optionsAt(season, track).track.name }));
  season.rounds.splice(from, Infinity, ...rounds);
}
