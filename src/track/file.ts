import * as z from 'zod';
import { TrackError } from '../engine/errors.ts';
import { GAME_IDS, type GameId } from '../engine/game.ts';
import { firstProblem, wholeNumber } from '../engine/parse.ts';

export const TRACK_FORMAT = 'paddock-track';
export const TRACK_VERSION = 1;
export const MAX_LANES = 8;
export const MAX_SPACES = 4000;

/** In lane widths, with y growing downwards. */
export type Point = readonly [x: number, y: number];

/** All counted from 0. Lanes run from the driver's left to right. */
export type SpaceRef = readonly [section: number, lane: number, index: number];

export interface Section {
  /** The number of spaces in each lane: [6, 6, 6] is a straight, [3, 4, 5] a left-hand bend, [4] single file. */
  readonly lanes: readonly number[];
  /** Its share of the centreline, relative to the other sections. */
  readonly length: number;
  /** How far the middle of the road lies to the right of the centreline, in half lanes or whole ones. */
  readonly offset?: number;
  /** A split: a wall on the right of one lane, and how far the left and right branches bow away from it. */
  readonly wall?: { readonly after: number; readonly bow: readonly [left: number, right: number] };
  /** Passes over any road that it crosses. Without this a crossing is level. */
  readonly bridge?: boolean;
}

/** Something painted on spaces. Each game says which kinds it knows and what their values and order mean. */
export interface Mark {
  readonly kind: string;
  readonly spaces: readonly SpaceRef[];
  readonly value?: number;
}

export interface TrackFile {
  readonly format: typeof TRACK_FORMAT;
  readonly version: typeof TRACK_VERSION;
  readonly game: GameId;
  readonly id: string;
  readonly name: string;
  readonly about?: string;
  /** A closed loop in driving order. Its first point is on the start line, where the first section begins. */
  readonly centreline: readonly Point[];
  readonly sections: readonly Section[];
  readonly marks: readonly Mark[];
}

const coordinate = z.number().min(-10_000).max(10_000);
const index = wholeNumber(0, MAX_SPACES);
const bow = z.number().min(0).max(20);

const sectionSchema = z.strictObject({
  lanes: z.array(wholeNumber(1, 500)).min(1).max(MAX_LANES),
  length: z.number().min(0.001).max(100_000),
  offset: z.number().multipleOf(0.5).min(-MAX_LANES).max(MAX_LANES).optional(),
  wall: z.strictObject({ after: wholeNumber(0, MAX_LANES - 2), bow: z.tuple([bow, bow]) }).optional(),
  bridge: z.boolean().optional(),
});

const markSchema = z.strictObject({
  kind: z.string().min(1).max(40),
  spaces: z
    .array(z.tuple([index, index, index]))
    .min(1)
    .max(MAX_SPACES),
  value: z.number().optional(),
});

const trackSchema: z.ZodType<TrackFile> = z.strictObject({
  format: z.literal(TRACK_FORMAT, { error: 'this is not a Paddock track' }),
  version: z.literal(TRACK_VERSION, {
    error: `this Paddock reads version ${TRACK_VERSION}; a later one needs an update`,
  }),
  game: z.enum(GAME_IDS),
  id: z.string().min(1).max(60),
  name: z.string().min(1).max(60),
  about: z.string().max(400).optional(),
  centreline: z
    .array(z.tuple([coordinate, coordinate]))
    .min(3)
    .max(10_000),
  sections: z.array(sectionSchema).min(2).max(1000),
  marks: z.array(markSchema).max(MAX_SPACES),
});

export function parseTrack(data: unknown): TrackFile {
  const parsed = trackSchema.safeParse(data);
  if (!parsed.success) throw new TrackError(`Bad track. ${firstProblem(parsed.error)}`);
  return parsed.data;
}

/** A game's `track` option: the id of one of its own tracks (the first if left out), or a whole track file. */
export function chooseTrack(option: unknown, builtIn: readonly TrackFile[]): TrackFile {
  if (option === undefined) return builtIn[0];
  if (typeof option === 'string') {
    const found = builtIn.find((track) => track.id === option.toLowerCase());
    if (found) return found;
    throw new TrackError(`Unknown track "${option}". Choose from: ${builtIn.map((track) => track.id).join(', ')}.`);
  }
  const own = builtIn.find((track) => track === option);
  const file = own ?? parseTrack(option);
  if (file.game !== builtIn[0].game) {
    throw new TrackError(`The track "${file.name}" is for ${file.game}, not ${builtIn[0].game}.`);
  }
  return file;
}

/** Where a space is, counted from 1 as people do. */
export function describeSpace([section, lane, at]: SpaceRef): string {
  return `section ${section + 1}, lane ${lane + 1}, space ${at + 1}`;
}
