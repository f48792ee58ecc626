import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../engine/errors.ts';
import type { Log } from '../log.ts';
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

const CHANNEL = 'paddock';
const RELISTEN_AFTER = 500;

export function openPostgres(connectionString: string, log: Log): Database {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) throw new Error('its address must start with postgres://');
  const settings: pg.ClientConfig = {
    connectionString,
    connectionTimeoutMillis: 5000,
    statement_timeout: 15_000,
    idle_in_transaction_session_timeout: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const noteLoss = (error: unknown): void => log.warn({ cause: messageOf(error) }, 'lost a database connection');
  const pool = new pg.Pool(settings);
  // An unheard error would end the process. The pool hears only its idle connections', so each gets a listener.
  pool.on('connect', (client) => client.on('error', noteLoss)).on('error', () => undefined);
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });

  let listener: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  function listen(hear: (message: string) => void): void {
    const client = new pg.Client(settings);
    listener = client;
    client.on('error', noteLoss).on('notification', ({ payload = '' }) => hear(payload));
    client.once('end', () => {
      if (!isClosed) retry = setTimeout(listen, RELISTEN_AFTER, hear);
    });
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .catch(() => client.end());
  }

  return {
    db,
    grapevine: {
      tell: (message) => void pool.query('select pg_notify($1, $2)', [CHANNEL, message]).catch(() => undefined),
      onMessage: listen,
    },
    async close() {
      isClosed = true;
      clearTimeout(retry);
      await Promise.all([listener?.end(), db.destroy()]);
    },
  };
}
