// What the server and its clients say about seasons.
import * as z from 'zod';
import { SEASON_GAMES } from '../../games/scorings.ts';
import { changeSchema } from '../../season/changes.ts';
import { planSchema } from '../../season/plan.ts';
import { entrantName, seasonSchema } from '../../season/season.ts';
import { joining, newTable } from '../protocol.ts';

const { clock } = newTable.shape;
const { token } = joining.shape;

export const newSeasonRequest = planSchema.extend({ clock, token });
export const entering = z.strictObject({ name: entrantName, token });

/** What can be asked of any season, and what only an online one has. */
export const clubChange = z.discriminatedUnion(
  'type',
  [
    ...changeSchema.options,
    z.strictObject({ type: z.literal('clock'), clock }).describe('The clock for the rounds that have not begun.'),
    z.strictObject({ type: z.literal('hand-over'), name: entrantName }).describe('Makes this entrant the organiser.'),
    z.strictObject({ type: z.literal('release'), name: entrantName }).describe('Lets this name be joined afresh.'),
  ],
  { error: 'must be rename, enter, withdraw, amend, grid, reschedule, result, abandon, clock, hand-over or release' },
);

const standing = z.object({
  name: z.string(),
  seat: z.int(),
  car: z.int().optional(),
  rank: z.int(),
  scores: z.array(z.number().nullable()),
  total: z.number(),
  wins: z.int(),
});

export const seasonSnapshot = z.object({
  id: z.string(),
  season: seasonSchema.describe("As a season file. A round's `race.id` is a table's id."),
  standings: z.array(z.object({ title: z.string(), rows: z.array(standing) })),
  reports: z.array(z.array(z.string())).describe('The sentences of the report on each round.'),
  clock,
  unclaimed: z.array(z.int()).describe('The people whom the organiser entered, and who have not joined yet.'),
  seat: z.int().optional().describe('Your index among the entrants.'),
  organiserSeat: z.int().optional().describe("The organiser's, if they have entered."),
  isOrganiser: z.boolean(),
});

export const seasonListing = z.object({
  id: z.string(),
  name: z.string(),
  game: z.enum(SEASON_GAMES),
  progress: z.string(),
});

export type ClubChange = z.input<typeof clubChange>;
export type NewSeasonRequest = z.input<typeof newSeasonRequest>;
export type SeasonSnapshot = z.output<typeof seasonSnapshot>;
export type SeasonListing = z.output<typeof seasonListing>;
