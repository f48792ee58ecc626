import rateLimit from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Rooms } from '../tables/rooms.ts';
import { type Api, callerOf } from './calls.ts';

const COSTLY = ['log', 'record', 'hint'].map((call) => `/api/tables/:id/${call}`);
/** The calls that may make a table or compile a track. */
const MAKING = [
  '/api/tables',
  '/api/tables/:id/rematch',
  '/api/seasons',
  '/api/seasons/:id/changes',
  '/api/seasons/:id/rounds/:round/start',
];

const section = z.object({ lanes: z.array(z.number()) });
const withTrack = z.object({ options: z.object({ track: z.object({ sections: z.array(section) }) }) });

/** A whole club may share one address, so a player's allowance follows their token wherever that is known. */
export async function limitRates(api: Api, rooms: Rooms): Promise<void> {
  await api.register(rateLimit, { global: false, cache: 20_000 });

  function byPlayer(request: FastifyRequest): string {
    const { id = '' } = request.params as { id?: string };
    const room = rooms.inMemory(id);
    if (!room || room.steps === 0) return request.ip;
    const caller = callerOf(request);
    return id + (caller && room.knows(caller) ? caller : request.ip);
  }

  function limit(what: string, max: number, seconds: number, keyGenerator?: typeof byPlayer) {
    const count = api.createRateLimit({
      max,
      timeWindow: seconds * 1000,
      ...(keyGenerator && { keyGenerator }),
    });
    return { count, message: `Too many ${what}: the limit is ${max} in ${seconds} seconds.` };
  }

  const requests = limit('requests', LIMITS.requestsIn10Seconds, 10, byPlayer);
  const costly = limit('logs, exports and hints', LIMITS.costlyRequestsIn10Seconds, 10, byPlayer);
  const chat = limit('lines of chat', LIMITS.chatLinesIn10Seconds, 10, byPlayer);
  const tables = limit('new tables', LIMITS.tablesInAMinute, 60);
  const largeTables = limit('new tables with large tracks', LIMITS.largeTablesInAMinute, 60);

  function limitOn({ method, routeOptions: { url }, headers }: FastifyRequest): typeof requests {
    if (method === 'POST' && url === '/api/tables/:id/chat') return chat;
    if (url !== undefined && COSTLY.includes(url)) return costly;
    if (method !== 'POST' || !MAKING.includes(url ?? '')) return requests;
    return Number(headers['content-length']) > LIMITS.messageBytes || headers['transfer-encoding']
      ? largeTables
      : tables;
  }

  api.addHook('onRequest', (request, reply) => spend(limitOn(request), request, reply));

  // A few bytes can describe a track that takes a tenth of a second to compile.
  api.addHook('preHandler', async (request, reply) => {
    if (limitOn(request) === tables && spacesIn(request.body) > LIMITS.largeTrackSpaces) {
      await spend(largeTables, request, reply);
    }
  });

  async function spend(
    { count, message }: typeof requests,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    const usage = await count(request);
    if (usage.isAllowed || !usage.isExceeded) return;
    reply.header('retry-after', Math.max(1, usage.ttlInSeconds));
    throw new Refusal('too-fast', message);
  }
}

function spacesIn(body: unknown): number {
  const sections = withTrack.safeParse(body).data?.options.track.sections ?? [];
  return sections.flatMap(({ lanes }) => lanes).reduce((total, spaces) => total + spaces, 0);
}
