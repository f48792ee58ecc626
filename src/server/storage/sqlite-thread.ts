// Node's SQLite blocks until the disk has been flushed, so it has a thread of its own.
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { parentPort, workerData } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { LRUCache } from 'lru-cache';
import { messageOf } from '../../engine/errors.ts';

export interface Query {
  sql: string;
  parameters: readonly unknown[];
  /** A transaction begins with its first query, which saves a journey between the threads. */
  beginsTransaction: boolean;
}

export type Request = Query | 'open' | 'commit' | 'rollback' | 'close';
export type Reply = QueryResult<unknown> | { failure: string };

/** There is one for each size of batch. */
const KEPT_STATEMENTS = 300;
const DONE: Reply = { rows: [] };

const file = new DatabaseSync(workerData as string, { open: false, timeout: 2000 });
const statements = new LRUCache<string, { statement: StatementSync; hasRows: boolean }>({
  max: KEPT_STATEMENTS,
  memoMethod(sql) {
    const statement = file.prepare(sql);
    return { statement, hasRows: statement.columns().length > 0 };
  },
});

function open(): void {
  file.open();
  // With FULL, a commit returns only once the log has been flushed to the disk.
  file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
  // A batch touches a page of the index for each table in it. Longer logs let a checkpoint write each page once.
  file.exec('pragma wal_autocheckpoint = 4000; pragma cache_size = -16000');
}

function run({ sql, parameters, beginsTransaction }: Query): Reply {
  if (beginsTransaction) file.exec('begin immediate');
  const { statement, hasRows } = statements.memo(sql);
  const values = parameters as SQLInputValue[];
  if (hasRows) return { rows: statement.all(...values) };
  return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
}

function answer(request: Request): Reply {
  if (typeof request === 'object') return run(request);
  if (request === 'open') open();
  else if (request === 'close') file[Symbol.dispose]();
  // Some failures, such as a full disk, have already ended the transaction.
  else if (request === 'commit' || file.isTransaction) file.exec(request);
  return DONE;
}

parentPort?.on('message', (request: Request) => {
  try {
    parentPort?.postMessage(answer(request));
  } catch (error) {
    parentPort?.postMessage({ failure: messageOf(error) });
  }
});
