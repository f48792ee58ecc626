import * as z from 'zod';
import { NO_CHANCE } from '../engine/chance.ts';
import { messageOf, RecordError } from '../engine/errors.ts';
import { GAME_IDS, type Rules } from '../engine/game.ts';
import { firstProblem } from '../engine/parse.ts';
import { DRIVER_KINDS, type RaceRecord, RECORD_FORMAT, RECORD_VERSION, refereeViewAfter } from '../engine/record.ts';
import { gameNamed } from '../games/index.ts';
import { moments } from './replay.ts';

export const MAX_RECORD_BYTES = 50_000_000;

const count = z.int().min(0);
const events = z.array(z.looseObject({ type: z.string() }));
const patch = z.array(z.looseObject({ op: z.enum(['add', 'remove', 'replace']), path: z.string().startsWith('/') }));

const headerSchema = z.object({ format: z.literal(RECORD_FORMAT), version: z.int().min(1) });
const recordSchema = z.object({
  game: z.enum(GAME_IDS),
  options: z.looseObject({ players: count }),
  drivers: z.array(z.object({ name: z.string().max(100), kind: z.enum(DRIVER_KINDS) })),
  opening: z.object({ view: z.looseObject({ viewer: z.literal('referee') }), chance: z.array(count), events }),
  entries: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('move'), seat: count, action: z.unknown(), chance: z.array(count), events, patch }),
      z.object({ kind: z.enum(['undo', 'withdraw']), seat: count, cancels: z.array(count).min(1), patch }),
    ]),
  ),
  result: z.object({ winners: z.array(count), scores: z.array(z.number()) }).optional(),
});

export function writeRecord(record: RaceRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** To be called before a file is read into memory. */
export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) {
    throw new RecordError(`This file is over ${MAX_RECORD_BYTES / 1e6} MB, which is too large to be a race.`);
  }
}

/** Reads an exported race and checks every position in it. Throws a RecordError that says what is wrong. */
export function readRecord(text: string): { record: RaceRecord; rules: Rules } {
  const data = parseJson(text);
  const header = headerSchema.safeParse(data);
  if (!header.success) throw new RecordError('This file is not a Paddock race.');
  if (header.data.version > RECORD_VERSION) {
    throw new RecordError('This race was saved by a newer version of Paddock. Update Paddock to open it.');
  }
  const shape = recordSchema.safeParse(data);
  if (!shape.success) throw damaged(firstProblem(shape.error));
  const record = data as RaceRecord;
  try {
    const rules = gameNamed(record.game).configure(record.options);
    checkContents(rules, record);
    return { record, rules };
  } catch (error) {
    // The rules trust their input, so nonsense in a view surfaces as an error of any kind.
    throw damaged(error instanceof TypeError ? 'a position in it cannot be read' : messageOf(error).split('\n')[0]);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${RECORD_FORMAT}"`)) throw damaged('it is cut short or garbled');
    throw new RecordError('This file is not a Paddock race.');
  }
}

function checkContents(rules: Rules, record: RaceRecord): void {
  const names = record.drivers.map((driver) => driver.name);
  if (names.length !== rules.options.players) throw new Error('the drivers do not match the number of players');
  record.entries.forEach((entry, index) => {
    if (entry.seat >= names.length) throw new Error(`move ${index + 1} is by a seat that is not in the race`);
    if (entry.kind !== 'move' && entry.cancels.some((move) => move >= index)) {
      throw new Error(`move ${index + 1} takes back a move that comes after it`);
    }
  });
  for (const moment of moments(rules, record)) {
    const fault = rules.audit(moment.state);
    if (fault) throw new Error(`after move ${moment.entries}, ${fault}`);
    for (const event of moment.events) rules.comment(event, names);
  }
  const end = rules.fromView(refereeViewAfter(record, record.entries.length), NO_CHANCE);
  // A take-back is no moment of its own, yet the race resumes from the position that it leaves.
  const fault = rules.audit(end);
  if (fault) throw new Error(`after move ${record.entries.length}, ${fault}`);
  const isOver = rules.waitingOn(end).length === 0;
  if (isOver !== (record.result !== undefined)) throw new Error('its moves and its result do not agree');
  const { result } = record;
  if (result && (result.scores.length !== names.length || result.winners.some((seat) => seat >= names.length))) {
    throw new Error('its result does not match its drivers');
  }
}

function damaged(cause: string): RecordError {
  return new RecordError(`This race file is damaged: ${cause.replace(/\.$/, '')}.`);
}
