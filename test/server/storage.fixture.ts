import { afterAll, beforeAll } from 'vitest';
import { findPostgres, startPostgres } from '../../scripts/postgres.js';
import { type Location, openDatabase } from '../../src/server/storage/database.ts';
import { scratchFolder, Server } from './server.fixture.ts';

export const HAS_POSTGRES = findPostgres() !== undefined;
export const DATABASES = HAS_POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

const quiet = { debug() {}, info() {}, warn() {}, error() {} };

/** A fresh database for the surrounding suite. Its servers are stopped with it. */
export function useDatabase(kind: string) {
  const servers: Server[] = [];
  let location: Location;
  let remove: () => unknown;
  const storage = {
    postgres: undefined as any,
    serve(...flags: string[]) {
      const server = new Server(
        ...('url' in location ? ['--database', location.url] : ['--data', location.folder]),
        ...flags,
      );
      servers.push(server);
      return server.start();
    },
    /** Reaches past the server, to look at what it stored or to break it. */
    async directly<Found>(work: (db: Awaited<ReturnType<typeof openDatabase>>['db']) => Promise<Found>) {
      const database = await openDatabase(location, quiet);
      return work(database.db).finally(() => database.close());
    },
  };
  beforeAll(async () => {
    if (kind === 'PostgreSQL') storage.postgres = await startPostgres();
    const made = storage.postgres ?? scratchFolder();
    location = kind === 'PostgreSQL' ? { url: made.url } : { folder: made.folder };
    remove = made.remove;
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await remove();
  });
  return storage;
}

export interface Setting {
  kind: string;
  server: Server;
  storage: ReturnType<typeof useDatabase>;
}
