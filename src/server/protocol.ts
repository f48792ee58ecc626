// What the server and its clients say to each other. The schemas check requests and describe the API, and the app
// imports their types.
import * as z from 'zod';
import { BOT_LEVELS } from '../engine/bot.ts';
import { GAME_IDS, type GameEvent, type GameTypes } from '../engine/game.ts';
import type { Patch } from '../engine/json.ts';
import { lineOfText, wholeNumber } from '../engine/parse.ts';
import { LIMITS } from './limits.ts';

const count = z.int().min(0);
const seat = count.describe('A seat, counted from 0.');
const time = z.number().describe('Milliseconds since 1970.');
const view = z.custom<GameTypes['view']>().describe("The game's view for this viewer.");
const events = z.array(z.custom<GameEvent>());

const name = lineOfText(LIMITS.nameLength);
export const token = z.string().regex(/^[\w-]{43}$/, { error: 'must be 32 random bytes in base64url' });
const ownToken = token.optional().describe('A token to use instead of a new one, so that one serves all your tables.');
const botLevel = z.enum(BOT_LEVELS);
const vacancy = z.enum(['open', ...BOT_LEVELS]);
const clock = z
  .union([z.strictObject({ seconds: wholeNumber(1, 3600) }), z.strictObject({ days: wholeNumber(1, 30) })], {
    error: 'must be null, {"seconds": 1 to 3600} or {"days": 1 to 30}',
  })
  .nullable()
  .describe('The time for each decision, after which a bot takes it.');

export const newTable = z.strictObject({
  game: z.string().max(40).describe(GAME_IDS.join(', ')),
  options: z.record(z.string(), z.unknown()).default({}).describe("The game's options. `players` may be left out."),
  seats: z.array(vacancy).min(1).max(100),
  clock: clock.default(null),
  hints: z.boolean().default(false),
  autoStart: z.boolean().default(true).describe('Whether the race starts when the last open seat is taken.'),
  token: ownToken,
});
export const joining = z.strictObject({ name, seat: seat.optional(), token: ownToken });
export const starting = z.strictObject({ bots: botLevel.default('pro').describe('Who fills the open seats.') });
export const rematching = z.strictObject({
  options: z.record(z.string(), z.unknown()).optional().describe('Other options, such as those of the next leg.'),
});
export const reseating = z.strictObject({ kind: vacancy });
export const move = z.object({
  prompt: count,
  action: z.custom((action) => action !== undefined, { error: 'is missing' }).describe('One of `legal`.'),
});
export const takingBack = z.strictObject({
  id: count.optional().describe('From `takeBack`. With it, a repeat cannot take back a second decision.'),
});
export const saying = z.strictObject({
  text: lineOfText(LIMITS.chatLength),
  name: name.optional().describe("A spectator's name."),
});
export const orders = z.record(z.string().max(40), z.string().max(40));

export const problem = z.object({
  reason: z.enum([
    'malformed',
    'bad-options',
    'bad-token',
    'not-allowed',
    'not-found',
    'stale',
    'full',
    'cannot-undo',
    'wrong-stage',
    'too-large',
    'illegal',
    'too-fast',
    'damaged',
    'fault',
    'unavailable',
  ]),
  message: z.string(),
});

const seatInfo = z.object({
  name: z.string(),
  kind: z.enum(['open', 'person', ...BOT_LEVELS]),
  left: z.enum(['resigned', 'replaced']).optional().describe("Why a bot drives under a person's name."),
});

const card = z.object({
  id: z.string(),
  game: z.enum(GAME_IDS),
  track: z.string().optional(),
  stage: z.enum(['lobby', 'racing', 'over', 'abandoned']),
  seats: z.array(seatInfo),
  clock,
  seat: seat.optional().describe('Your seat.'),
  isHost: z.boolean(),
});

const info = card.extend({
  hints: z.boolean(),
  autoStart: z.boolean(),
  canChat: z.boolean(),
  orders: orders.optional().describe('Your standing orders.'),
  rematch: z.string().optional().describe('The table of the rematch, shown to those who played.'),
  season: z.string().optional().describe('The season that this is a round of, shown to those at the table.'),
});

const result = z.object({ winners: z.array(seat), scores: z.array(z.number()) });

const turn = z.object({
  moves: count.describe('How many moves are stored, take-backs included.'),
  waitingOn: z.array(seat).readonly(),
  isSealed: z.boolean(),
  prompt: z.object({ id: count, legal: z.array(z.unknown()).readonly() }).optional(),
  takeBack: z.object({ kind: z.enum(['undo', 'withdraw']), id: count }).optional(),
  deadlines: z.array(time.nullable()).readonly().optional(),
  result: result.optional(),
});

export const snapshot = z.object({ ...info.shape, ...turn.shape, view: view.nullable() });

export const listing = card.extend({
  movedAt: time,
  waitingOn: z.array(seat),
  isYourTurn: z.boolean(),
  winners: z.array(seat).optional(),
});

export const chatLine = z.object({
  number: count,
  at: time,
  name: z.string(),
  seat: seat.optional(),
  text: z.string(),
});

const logLine = z.object({ moves: count.describe('The count after the move, or 0 for the opening.'), events });

export const history = z.object({
  lines: z.array(logLine).describe('What you saw of each move that stands.'),
  replay: z
    .object({ moves: count, view, frames: z.array(z.object({ moves: count, patch: z.custom<Patch>() })) })
    .describe(
      'Your view after `since` moves, or 200 moves ago if that is later, and the JSON Patch to it for each later move that stands.',
    ),
});

export const orderChoices = z.array(
  z.object({ id: z.string(), question: z.string(), answers: z.record(z.string(), z.string()) }),
);

export const clientMessage = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('watch'), token: token.optional() }),
    z.object({ type: z.literal('move'), ref: count, ...move.shape }),
    z.object({ type: z.literal('ping') }),
  ],
  { error: 'must be watch, move or ping' },
);

export type NewTable = z.output<typeof newTable>;
export type NewTableRequest = z.input<typeof newTable>;
export type Vacancy = z.output<typeof vacancy>;
export type Problem = z.output<typeof problem>;
export type SeatInfo = z.output<typeof seatInfo>;
export type Card = z.output<typeof card>;
export type Info = z.output<typeof info>;
export type Turn = z.output<typeof turn>;
export type Snapshot = z.output<typeof snapshot>;
export type Listing = z.output<typeof listing>;
export type ChatLine = z.output<typeof chatLine>;
export type LogLine = z.output<typeof logLine>;
export type History = z.output<typeof history>;
export type OrderChoices = z.output<typeof orderChoices>;
export type ClientMessage = z.output<typeof clientMessage>;

export interface Connected {
  seats: number[];
  spectators: number;
}

/** Only what has changed for this viewer. The first on a socket has everything but `patch` and `cancels`. */
export interface Update {
  type: 'update';
  info?: Info;
  /** The server's time, sent with `info`, to read deadlines by. */
  now?: number;
  /** The whole view, when the viewer has none yet or has changed seat. It comes with the whole log. */
  view?: GameTypes['view'];
  patch?: Patch;
  turn?: Turn;
  lines?: LogLine[];
  /** The lines, by their `moves`, that have been taken back. */
  cancels?: number[];
  chat?: ChatLine[];
}

export type ServerMessage =
  | Update
  | ({ type: 'connected' } & Connected)
  | { type: 'stored'; ref: number; moves: number }
  | ({ type: 'refused'; ref?: number } & Problem)
  | { type: 'pong' };
