import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Sqlite from 'libsql/promise';
import { LRUCache } from 'lru-cache';
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

const KEPT_STATEMENTS = 200;

/** The library's promise API leaves its statements untyped. */
interface Statement {
  reader: boolean;
  all<Row>(parameters: readonly unknown[]): Promise<Row[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

export function openSqlite(folder: string): Database {
  const path = join(folder, 'paddock.db');
  // The file holds every hand in every race. SQLite gives its log the same permissions.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  const db = new Kysely<Schema>({
    dialect: {
      createDriver: () => new SqliteFile(path),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return { db, close: () => db.destroy() };
}

/** Unlike Kysely's own driver, this commits on another thread, so the server carries on while the disk is flushed. */
class SqliteFile implements Driver, DatabaseConnection {
  private readonly file: Sqlite & { inTransaction?: boolean };
  /** A statement's memory is freed only when the collector finds it, and the collector cannot see how much that is. */
  private readonly statements = new LRUCache<string, Statement>({ max: KEPT_STATEMENTS });
  /** There is one connection, so its users take turns. */
  private lastInLine: Promise<void> = Promise.resolve();
  private release = (): void => undefined;

  constructor(path: string) {
    this.file = new Sqlite(path, {});
  }

  async init(): Promise<void> {
    // With FULL, a commit returns only once the log has been flushed to the disk.
    await this.file.exec('pragma busy_timeout = 2000; pragma journal_mode = wal');
    await this.file.exec('pragma synchronous = full; pragma fullfsync = on');
    // A batch touches a page of the index for each table in it. Longer logs let a checkpoint write each page once.
    await this.file.exec('pragma wal_autocheckpoint = 4000; pragma cache_size = -16000');
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((grant) => {
      this.lastInLine = this.lastInLine.then(
        () =>
          new Promise((release) => {
            this.release = release;
            grant(this);
          }),
      );
    });
  }

  async releaseConnection(): Promise<void> {
    this.release();
  }

  async beginTransaction(): Promise<void> {
    (await this.prepared('begin immediate')).run([]);
  }

  async commitTransaction(): Promise<void> {
    await this.file.exec('commit');
  }

  async rollbackTransaction(): Promise<void> {
    // Some failures, such as a full disk, have already ended the transaction.
    if (this.file.inTransaction) await this.file.exec('rollback');
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = await this.prepared(query.sql);
    if (statement.reader) return { rows: await statement.all<Row>(query.parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(query.parameters).changes) };
  }

  streamQuery(): never {
    throw new Error('queries are not streamed');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    // This binding keeps the file open until its statements are collected, so closing alone would leave the log.
    await this.file.exec('pragma wal_checkpoint(truncate)');
    this.file.close();
  }

  private async prepared(sql: string): Promise<Statement> {
    const statement: Statement = this.statements.get(sql) ?? (await this.file.prepare(sql));
    this.statements.set(sql, statement);
    return statement;
  }
}
