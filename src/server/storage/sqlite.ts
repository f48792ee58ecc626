import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

export function openSqlite(folder: string): Database {
  // The file holds every hand in every race.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, 'paddock.db'));
  // With FULL, a commit returns only once the log has been flushed to the disk.
  file.exec('pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
  // A batch touches a page of the index for each table in it. Longer logs let a checkpoint write each page once.
  file.exec('pragma wal_autocheckpoint = 4000; pragma cache_size = -16000');
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: file }) });
  return {
    db,
    async close() {
      // This binding keeps the file open until its statements are collected, so closing alone would leave the log.
      file.exec('pragma wal_checkpoint(truncate)');
      await db.destroy();
    },
  };
}
