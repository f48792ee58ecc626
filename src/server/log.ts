import type { FastifyBaseLogger } from 'fastify';

/** Given ids, counts and errors' messages. Never a request, a step or a whole database error, which may hold secrets. */
export type Log = Pick<FastifyBaseLogger, 'debug' | 'info' | 'warn' | 'error'>;
