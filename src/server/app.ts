import { join } from 'node:path';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { answerFailure } from './api/failures.ts';
import { serveApi } from './api/index.ts';
import { BotPool } from './bots/pool.ts';
import { LIMITS } from './limits.ts';
import { servePages } from './pages.ts';
import { Clubs } from './seasons/clubs.ts';
import { type Location, openDatabase } from './storage/database.ts';
import { Rooms } from './tables/rooms.ts';

export interface ServerSettings {
  location: Location;
  logLevel: string;
  /** How many proxies stand in front, whose word is taken for a caller's address. */
  proxies: number;
  hasRateLimits: boolean;
}

const WEB_ROOT = join(import.meta.dirname, '../web');
/** How long requests in progress are given to finish when the server stops. */
const CLOSING_TIME = 1500;

export async function createServer({
  location,
  logLevel,
  proxies,
  hasRateLimits,
}: ServerSettings): Promise<FastifyInstance> {
  const server = Fastify({
    logger: { level: logLevel, stream: process.stderr },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: proxies > 0 && ((_address, hop) => hop < proxies),
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: 30_000,
    frameworkErrors: answerFailure,
  });
  const database = await openDatabase(location, server.log);
  const bots = new BotPool();
  const rooms = new Rooms(database, bots, server.log);
  const clubs = new Clubs(database.db, rooms, server.log);

  if (logLevel === 'debug') {
    // The route's pattern and never the address itself, where a careless client might have put a token.
    server.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
      log.debug({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'answered');
    });
  }
  server.addHook('preClose', async () => {
    setTimeout(() => server.server.closeAllConnections(), CLOSING_TIME).unref();
  });
  server.addHook('onClose', async () => {
    await rooms.close();
    await bots.close();
    await database.close();
    server.log.info('stopped');
  });

  await server.register(serveApi, { prefix: '/api', rooms, bots, clubs, hasRateLimits });
  await server.register(servePages, { root: WEB_ROOT });
  return server;
}
