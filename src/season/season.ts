// A season as it is stored, in a browser, in a server's database and in a file alike.
import * as z from 'zod';
import { PaddockError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { firstProblem, lineOfText } from '../engine/parse.ts';
import { DRIVER_KINDS } from '../engine/record.ts';
import type { Placings, Scoring } from '../engine/scoring.ts';
import { SCORINGS, SEASON_GAMES } from '../games/scorings.ts';

export const SEASON_FORMAT = 'paddock-season';
export const SEASON_VERSION = 1;
export const MAX_NAME = 40;
export const MAX_TITLE = 60;
export const CARS_IN_A_TEAM = 2;
/** No game's rounds, entrants or cars come to more. */
export const MAX_LIST = 48;

export class SeasonError extends PaddockError {
  override name = 'SeasonError';
  readonly reason: 'bad-options' | 'not-found' | 'full' | 'wrong-stage';

  constructor(reason: SeasonError['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

const seat = z.int().min(0).describe('An index into `entrants`.');
export const entrantName = lineOfText(MAX_NAME);
export const title = lineOfText(MAX_TITLE);
export const driverKind = z.enum(DRIVER_KINDS);
export const driverNames = z
  .array(z.union([z.literal(''), entrantName]))
  .max(CARS_IN_A_TEAM)
  .describe("Who drives the team's first car and its second.");
export const attendance = z
  .enum(['racing', 'stand-in', 'absent'])
  .describe('For the next round: whether they race, a bot stands in for them, or their cars stay at home.');

const entrant = z.object({ name: entrantName, kind: driverKind, drivers: driverNames, attendance });

const placing = z.object({
  seat,
  car: z.int().min(0).lt(CARS_IN_A_TEAM),
  place: z.int().min(1).nullable(),
  score: z.int(),
  note: z.string().max(200),
  feats: z.array(z.string().max(200)).max(10),
});

const round = z.object({
  track: z.unknown().describe("A built-in track's id, or a track file."),
  venue: z.string().max(200),
  race: z
    .object({
      id: z.string().regex(/^[\w-]+$/),
      grid: z.array(z.object({ seat, kind: driverKind })).max(MAX_LIST),
    })
    .optional()
    .describe('The only race that can count for this round, and who has each of its seats.'),
  result: z
    .object({
      placings: z.array(placing).min(1).max(MAX_LIST),
      standIns: z.array(seat).max(MAX_LIST),
      lapLeaders: z
        .array(z.int().min(0).nullable())
        .max(MAX_LIST)
        .optional()
        .describe('As typed in: indexes into `placings`.'),
    })
    .optional()
    .describe('Typed in, if the round has no `race`.'),
});

export const seasonSchema = z.object({
  format: z.literal(SEASON_FORMAT),
  version: z.literal(SEASON_VERSION),
  name: title,
  game: z.enum(SEASON_GAMES),
  options: z.record(z.string(), z.unknown()),
  entrants: z.array(entrant).max(MAX_LIST),
  rounds: z.array(round).min(1).max(MAX_LIST),
});

export type Season = z.output<typeof seasonSchema>;
export type Entrant = z.output<typeof entrant>;
export type Round = z.output<typeof round>;

export function scoringOf({ game }: Pick<Season, 'game'>): Scoring {
  return SCORINGS[game];
}

/** Rounds are run in order, so the length of this is also the index of the round in hand. */
export function resultsOf({ rounds }: Season): Placings[] {
  return rounds.flatMap(({ result }) => (result ? [result.placings] : []));
}

/** The round being raced or waited for. There is none once the season is over. */
export function currentRound({ rounds }: Season): Round | undefined {
  return rounds.find(({ result }) => !result);
}

/** "Round 2", or "Leg 2". */
export function roundName(season: Season, round: number): string {
  return `${scoringOf(season).roundName} ${round + 1}`;
}

/** People do not type a name the same way twice. */
export function findEntrant({ entrants }: Season, name: string): Seat | undefined {
  const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, ' ');
  const seat = entrants.findIndex((other) => plain(other.name) === plain(name));
  return seat < 0 ? undefined : seat;
}

export function seatNamed(season: Season, name: string): Seat {
  const seat = findEntrant(season, name);
  if (seat === undefined) throw new SeasonError('not-found', `Nobody called ${name} is in this season.`);
  return seat;
}

/** Everything in the rounds that names an entrant, but for the stand-ins, who are among the placings too. */
export function appearances({ rounds }: Season): { seat: Seat }[] {
  return rounds.flatMap(({ race, result }) => [...(race?.grid ?? []), ...(result?.placings ?? [])]);
}

export function parseRequest<Schema extends z.ZodType>(schema: Schema, request: unknown): z.output<Schema> {
  const parsed = schema.safeParse(request);
  if (!parsed.success) throw new SeasonError('bad-options', `That cannot be used. ${firstProblem(parsed.error)}`);
  return parsed.data;
}
