import type { FastifyBaseLogger, FastifyInstance, FastifyRequest, RawServerDefault } from 'fastify';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { BotPool } from '../bots/pool.ts';
import { problem } from '../protocol.ts';
import { Refusal } from '../refusal.ts';
import type { Clubs } from '../seasons/clubs.ts';
import type { Caller } from '../tables/permissions.ts';
import type { Rooms } from '../tables/rooms.ts';
import { holderOf } from '../tokens.ts';

export type Api = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Services {
  rooms: Rooms;
  bots: BotPool;
  clubs: Clubs;
}

/** Anything that could be an id reaches the store, which says if there is no such table. */
export const tableParams = z.object({ id: z.string().regex(/^[\w-]+$/, { error: 'is not the id of a table' }) });
export const stored = z.object({ moves: z.int().describe('How many moves are now stored.') });

export const NEEDS_TOKEN = [{ token: [] }];
export const TAKES_TOKEN: Record<string, string[]>[] = [{ token: [] }, {}];

export function answers<Schema extends z.ZodType>(schema: Schema): { 200: Schema; default: typeof problem } {
  return { 200: schema, default: problem };
}

/** A body that may be left out, because each of its fields may. */
export function optional<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((body) => body ?? {}, schema);
}

export function tokenOf(request: FastifyRequest): string | undefined {
  const { authorization } = request.headers;
  if (authorization === undefined) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refusal('bad-token', 'The Authorization header must be "Bearer" and a token.');
  return token;
}

export function callerOf(request: FastifyRequest): Caller {
  const token = tokenOf(request);
  return token && holderOf(token);
}

export function requiredCallerOf(request: FastifyRequest): string {
  const caller = callerOf(request);
  if (!caller) throw new Refusal('bad-token', 'That needs a token.');
  return caller;
}
