import { type Kysely, sql } from 'kysely';
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

/** One step at one table, with the rows that must change with it or not at all. */
export interface Write {
  step: Schema['steps'];
  table?: Schema['tables'];
  members?: Schema['members'][];
}

interface Queued {
  write: Write;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

/** Few enough that a statement for each size can be kept, and that under load one batch is written as another is told. */
const MAX_BATCH = 250;
const LAST_STEP = sql<number>`(select max(number) from steps where steps.table_id = tables.id)`;

/** Every query about tables. The same ones run on SQLite and PostgreSQL. */
export class Store {
  /** Called with the steps of each batch once it is durable. */
  onStored: (steps: readonly Schema['steps'][]) => void = () => undefined;
  private readonly db: Kysely<Schema>;
  private readonly queue: Queued[] = [];
  private isWriting = false;

  constructor({ db }: Database) {
    this.db = db;
  }

  /** Resolves once the step is durable, or with false if the table already has a step of that number. */
  append(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.queue.push({ write, resolve, reject });
      if (this.isWriting) return;
      // Whatever arrives in this turn of the event loop, or while a batch is being written, shares one flush.
      this.isWriting = true;
      setImmediate(() => void this.writeQueue());
    });
  }

  stepsFrom(tableId: string, number: number): Promise<{ number: number; body: string }[]> {
    return this.db
      .selectFrom('steps')
      .select(['number', 'body'])
      .where('table_id', '=', tableId)
      .where('number', '>=', number)
      .orderBy('number')
      .execute();
  }

  lastSteps(tableIds: readonly string[]): Promise<{ id: string; last: number | null }[]> {
    return this.db
      .selectFrom('tables')
      .select(['id', LAST_STEP.as('last')])
      .where('id', 'in', tableIds)
      .execute();
  }

  async dueBy(time: number, limit: number): Promise<string[]> {
    const due = this.db.selectFrom('tables').select('id').where('due_at', '<=', time).orderBy('due_at').limit(limit);
    return (await due.execute()).map(({ id }) => id);
  }

  async postpone(tableId: string, until: number): Promise<void> {
    await this.db.updateTable('tables').set({ due_at: until }).where('id', '=', tableId).execute();
  }

  /** Those that wait for a person come first, so that no number of newer tables can hide somebody's turn. */
  tablesOf(holder: string, limit: number): Promise<{ card: string; at: number; waiting: string }[]> {
    return this.db
      .selectFrom('members')
      .innerJoin('tables', 'tables.id', 'members.table_id')
      .innerJoin('steps as last', (join) =>
        join.onRef('last.table_id', '=', 'tables.id').on('last.number', '=', LAST_STEP),
      )
      .select(['card', 'at', 'waiting'])
      .where('holder', '=', holder)
      .orderBy((row) => row('waiting', '=', '[]'))
      .orderBy('at', 'desc')
      .limit(limit)
      .execute();
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('tables').select('id').limit(1).execute();
  }

  private async writeQueue(): Promise<void> {
    while (this.queue.length > 0) {
      const batch = this.queue.splice(0, MAX_BATCH);
      // Processes that lock tables in the same order cannot deadlock.
      const writes = batch.map(({ write }) => write).sort((a, b) => (a.step.table_id < b.step.table_id ? -1 : 1));
      try {
        const stored = await this.db.transaction().execute((transaction) => insert(transaction, writes));
        // The next batch is sent first, so that the database works on it while this one is announced.
        setImmediate(() => this.report(batch, stored));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.isWriting = false;
  }

  private report(batch: readonly Queued[], stored: ReadonlySet<Write>): void {
    for (const { write, resolve } of batch) resolve(stored.has(write));
    this.onStored([...stored].map(({ step }) => step));
  }
}

/** A batch holds at most one step for each table, because a room waits for each write before the next. */
async function insert(db: Kysely<Schema>, writes: readonly Write[]): Promise<Set<Write>> {
  const inserted = await db
    .insertInto('steps')
    .values(writes.map(({ step }) => step))
    .onConflict((conflict) => conflict.doNothing())
    .returning('table_id')
    .execute();
  const winners = new Set(inserted.map((row) => row.table_id));
  const stored = writes.filter(({ step }) => winners.has(step.table_id));
  const tables = stored.flatMap(({ table }) => table ?? []);
  if (tables.length > 0) {
    await db
      .insertInto('tables')
      .values(tables)
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(({ ref }) => ({ card: ref('excluded.card'), due_at: ref('excluded.due_at') })),
      )
      .execute();
  }
  const members = stored.flatMap((write) => write.members ?? []);
  if (members.length > 0) {
    await db
      .insertInto('members')
      .values(members)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return new Set(stored);
}
