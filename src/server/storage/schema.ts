import type { Kysely } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';

/** Times are milliseconds since 1970. People's text is only ever stored inside JSON, which both databases keep whole. */
export interface Schema {
  /** Everything that has happened at each table, in order. Rows are only ever added. */
  steps: { table_id: string; number: number; at: number; waiting: string; body: string };
  /** What can be asked about a table without opening it. */
  tables: { id: string; card: string; due_at: number | null };
  /** Who hosts or has sat at each table, by the hash of their token. */
  members: { holder: string; table_id: string; joined_at: number };
  /** Each season whole. The revision counts its rewrites. */
  seasons: { id: string; revision: number; body: string };
  season_members: { holder: string; season_id: string; joined_at: number };
}

/** Applied in the order of their names. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001 tables': {
    // SQLite migrates outside a transaction, so each statement must be safe to run again.
    async up({ schema }) {
      await schema
        .createTable('steps')
        .ifNotExists()
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('at', 'double precision', (column) => column.notNull())
        .addColumn('waiting', 'text', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('steps_key', ['table_id', 'number'])
        .execute();
      await schema
        .createTable('tables')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('card', 'text', (column) => column.notNull())
        .addColumn('due_at', 'double precision')
        .execute();
      await schema.createIndex('tables_due').ifNotExists().on('tables').column('due_at').execute();
      await schema
        .createTable('members')
        .ifNotExists()
        .addColumn('holder', 'text', (column) => column.notNull())
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('joined_at', 'double precision', (column) => column.notNull())
        .addPrimaryKeyConstraint('members_key', ['holder', 'table_id'])
        .execute();
    },
  },
  '002 seasons': {
    async up({ schema }) {
      await schema
        .createTable('seasons')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('season_members')
        .ifNotExists()
        .addColumn('holder', 'text', (column) => column.notNull())
        .addColumn('season_id', 'text', (column) => column.notNull())
        .addColumn('joined_at', 'double precision', (column) => column.notNull())
        .addPrimaryKeyConstraint('season_members_key', ['season_id', 'holder'])
        .execute();
      await schema.createIndex('season_members_holder').ifNotExists().on('season_members').column('holder').execute();
    },
  },
};

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Error('it was last used by a newer version of Paddock. Update Paddock to open it.');
  }
  if (error) throw error;
}
