import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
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
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';
import type { Reply, Request } from './sqlite-thread.ts';

/** Tests run this module from its source. */
const THREAD = join(import.meta.dirname, `sqlite-thread${extname(import.meta.filename)}`);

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

/**
 * Unlike Kysely's own driver, this works on another thread, so the server carries on while the disk is flushed. Kysely
 * lends the one connection to one user at a time.
 */
class SqliteFile implements Driver, DatabaseConnection {
  private readonly path: string;
  private thread?: Worker;
  private readonly awaited: ((reply: Reply) => void)[] = [];
  private isAboutToBegin = false;

  constructor(path: string) {
    this.path = path;
  }

  async init(): Promise<void> {
    // Nothing listens for the thread's own crash, which therefore ends the process as a crash of this thread would.
    this.thread = new Worker(THREAD, { workerData: this.path, resourceLimits: { maxYoungGenerationSizeMb: 8 } });
    this.thread.on('message', (reply: Reply) => this.awaited.shift()?.(reply));
    try {
      await this.ask('open');
    } catch (error) {
      await this.destroy();
      throw error;
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.isAboutToBegin = false;
  }

  async beginTransaction(): Promise<void> {
    this.isAboutToBegin = true;
  }

  async commitTransaction(): Promise<void> {
    if (!this.isAboutToBegin) await this.ask('commit');
  }

  async rollbackTransaction(): Promise<void> {
    await this.ask('rollback');
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const beginsTransaction = this.isAboutToBegin;
    this.isAboutToBegin = false;
    return this.ask({ sql, parameters, beginsTransaction }) as Promise<QueryResult<Row>>;
  }

  streamQuery(): never {
    throw new Error('queries are not streamed');
  }

  async destroy(): Promise<void> {
    await this.ask('close');
    await this.thread?.terminate();
  }

  private async ask(request: Request): Promise<QueryResult<unknown>> {
    this.thread?.postMessage(request);
    const reply = await new Promise<Reply>((resolve) => this.awaited.push(resolve));
    if ('failure' in reply) throw new Error(reply.failure);
    return reply;
  }
}
