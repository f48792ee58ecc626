import type { AddressInfo } from 'node:net';
import envPaths from 'env-paths';
import { messageOf, PaddockError } from '../engine/errors.ts';
import { networkAddresses } from '../server/addresses.ts';
import { createServer } from '../server/app.ts';

export interface ServeFlags {
  port: number;
  host: string;
  data?: string;
  database?: string;
  proxies: number;
  rateLimits: boolean;
  log: string;
}

export async function serve({ port, host, data, database, proxies, rateLimits, log }: ServeFlags): Promise<void> {
  const folder = data ?? envPaths('paddock', { suffix: '' }).data;
  const location = database === undefined ? { folder } : { url: database };
  const server = await createServer({ location, logLevel: log, proxies, hasRateLimits: rateLimits });
  let address: string;
  try {
    address = await server.listen({ port, host, listenTextResolver: () => 'listening' });
  } catch (error) {
    await server.close();
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'the port is in use. Choose another with --port.' : messageOf(error);
    throw new PaddockError(`Cannot listen on --host ${host} --port ${port}: ${cause}`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());

  const shared = networkAddresses(server.server);
  if (shared.length > 0) address = `http://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  console.log(`Paddock is running at ${address}`);
  for (const friendsAddress of shared) console.log(`Friends on your network can join at ${friendsAddress}`);
  console.log(`Online tables are kept in ${database === undefined ? folder : 'PostgreSQL'}`);
}
