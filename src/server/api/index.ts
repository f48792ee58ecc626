import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { firstProblem } from '../../engine/parse.ts';
import { networkAddresses } from '../addresses.ts';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { answers, type Api, type Services } from './calls.ts';
import { answerFailure } from './failures.ts';
import { liveRoute } from './live.ts';
import { raceRoutes } from './race-routes.ts';
import { limitRates } from './rate-limits.ts';
import { seasonRoutes } from './season-routes.ts';
import { seatRoutes } from './seat-routes.ts';

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

/** Everything under /api. */
export async function serveApi(
  server: FastifyInstance,
  services: Services & { hasRateLimits: boolean },
): Promise<void> {
  const api: Api = server.withTypeProvider();
  speakJson(api);
  await api.register(websocket, {
    options: { maxPayload: LIMITS.messageBytes },
    // The socket library has already sent the closing code that names the cause.
    errorHandler: (_error, socket) => socket.close(),
  });
  if (services.hasRateLimits) await limitRates(api, services.rooms);
  await api.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Paddock',
        version: '1',
        description:
          'Online tables and seasons. Live updates come over a WebSocket at /api/tables/{id}/live: see docs/api.md.',
      },
      servers: [],
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
  });

  seatRoutes(api, services);
  raceRoutes(api, services);
  seasonRoutes(api, services);
  liveRoute(api, services, services);
  serverRoutes(api, services);
}

function speakJson(api: Api): void {
  api.setValidatorCompiler<z.ZodType>(({ schema }) => (data) => {
    const parsed = schema.safeParse(data);
    return parsed.success ? { value: parsed.data } : { error: new Error(`Bad request. ${firstProblem(parsed.error)}`) };
  });
  // The compiler has already checked answers against their schemas' types.
  api.setSerializerCompiler(() => (data) => JSON.stringify(data));
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  // Many clients name JSON on every call, with a body or without.
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null) : parseJson(request, body, done),
  );
  api.setErrorHandler(answerFailure);
  api.setNotFoundHandler(noSuchCall);
  // Otherwise the route for the app's files would answer.
  api.get('/*', { schema: { hide: true } }, noSuchCall);
  api.addHook('onRequest', (_request, reply, done) => {
    reply.headers(HEADERS);
    done();
  });
}

function noSuchCall(): never {
  throw new Refusal('not-found', 'There is no such call. They are listed at /api/openapi.json.');
}

function serverRoutes(api: Api, { rooms }: Services): void {
  api.get('/openapi.json', { schema: { hide: true } }, () => api.swagger());

  const health = z.object({ status: z.literal('ok'), tablesInMemory: z.int(), memoryBytes: z.int() });
  api.get('/health', { schema: { summary: 'Whether the database answers', response: answers(health) } }, async () => {
    await rooms.store.ping().catch(() => {
      throw new Refusal('unavailable', 'The server cannot reach its database.');
    });
    return { status: 'ok' as const, tablesInMemory: rooms.size, memoryBytes: process.memoryUsage.rss() };
  });

  // A link to localhost is no use to a friend, so a host who is browsing there asks what to share instead.
  api.get('/addresses', { schema: { hide: true } }, (request) =>
    ['127.0.0.1', '::1', '::ffff:127.0.0.1'].includes(request.ip) && !request.headers['x-forwarded-for']
      ? networkAddresses(api.server)
      : [],
  );
}
