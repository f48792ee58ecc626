import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { recentCache } from '../../engine/memo.ts';
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

const KEPT_STATEMENTS = 100;

export function openSqlite(folder: string): Database {
  // The file holds every hand in every race.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, 'paddock.db'));
  // With FULL, a commit returns only once the log has been flushed to the disk.
  file.exec('pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
  // A batch touches a page of the index for each table in it. Longer logs let a checkpoint write each page once.
  file.exec('pragma wal_autocheckpoint = 4000; pragma cache_size = -16000');
  // A statement's memory is freed only when the collector finds it, and the collector cannot see how much that is.
  const statements = recentCache<Sqlite.Statement>(KEPT_STATEMENTS);
  const database = { prepare: (sql: string) => statements(sql, () => file.prepare(sql)), close: () => file.close() };
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  return {
    db,
    async close() {
      // This binding keeps the file open until its statements are collected, so closing alone would leave the log.
      file.exec('pragma wal_checkpoint(truncate)');
      await db.destroy();
    },
  };
}
