import { fileURLToPath } from 'node:url';
import Fastify, { type FastifyInstance } from 'fastify';
import { servePages } from './pages.ts';

const WEB_ROOT = fileURLToPath(new URL('../web', import.meta.url));

export async function createServer(): Promise<FastifyInstance> {
  const server = Fastify({ forceCloseConnections: true });
  await server.register(servePages, { root: WEB_ROOT });
  return server;
}
