import type { Kysely } from 'kysely';
import { messageOf, PaddockError } from '../../engine/errors.ts';
import type { Log } from '../log.ts';
import { migrate, type Schema } from './schema.ts';

export type Location = { folder: string } | { url: string };

/** Hints between the processes that share a database. Any of them may be lost. */
export interface Grapevine {
  tell(message: string): void;
  onMessage(hear: (message: string) => void): void;
}

export interface Database {
  readonly db: Kysely<Schema>;
  /** Present when other processes may be serving the same tables. */
  readonly grapevine?: Grapevine;
  close(): Promise<void>;
}

export async function openDatabase(location: Location, log: Log): Promise<Database> {
  let database: Database | undefined;
  try {
    database =
      'url' in location
        ? (await import('./postgres.ts')).openPostgres(location.url, log)
        : (await import('./sqlite.ts')).openSqlite(location.folder);
    await migrate(database.db);
    return database;
  } catch (error) {
    await database?.close().catch(() => undefined);
    // The URL may hold a password, so it is never repeated.
    const where = 'url' in location ? 'the PostgreSQL database' : `the data in "${location.folder}"`;
    throw new PaddockError(`Cannot open ${where}: ${messageOf(error) || 'nothing answers at that address'}`);
  }
}
