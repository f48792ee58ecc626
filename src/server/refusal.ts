import { messageOf, MoveError, PaddockError } from '../engine/errors.ts';
import { SeasonError } from '../season/season.ts';
import type { Log } from './log.ts';
import type { Problem } from './protocol.ts';

const STATUSES = {
  malformed: 400,
  'bad-options': 400,
  'bad-token': 401,
  'not-allowed': 403,
  'not-found': 404,
  stale: 409,
  full: 409,
  'cannot-undo': 409,
  'wrong-stage': 409,
  'too-large': 413,
  illegal: 422,
  'too-fast': 429,
  damaged: 500,
  fault: 500,
  unavailable: 503,
} as const satisfies Record<Problem['reason'], number>;

/** A request that was not carried out, with the reason for a program and the message for a person. */
export class Refusal extends PaddockError {
  override name = 'Refusal';
  readonly reason: Problem['reason'];

  constructor(reason: Problem['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** For a query's `catch`. Its error is logged, and the caller is told only to try again. */
export function databaseFailed(
  log: Log,
  table?: string,
  message = 'The server cannot reach its database. Try again.',
): (error: unknown) => never {
  return (error) => {
    log.error({ table, cause: messageOf(error) }, 'the database failed');
    throw new Refusal('unavailable', message);
  };
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal || error instanceof MoveError || error instanceof SeasonError) {
    return { reason: error.reason, message: error.message };
  }
  if (error instanceof PaddockError) return { reason: 'bad-options', message: error.message };
  return { reason: 'fault', message: 'The server hit a fault of its own. Nothing was changed.' };
}

export function statusOf({ reason }: Problem): number {
  return STATUSES[reason];
}
