/** Bad input, with a message that is fit to show to whoever gave it. Any other error is a bug. */
export class PaddockError extends Error {
  override name = 'PaddockError';
}

export class OptionsError extends PaddockError {
  override name = 'OptionsError';
}

export class TrackError extends OptionsError {
  override name = 'TrackError';
}

export class RecordError extends PaddockError {
  override name = 'RecordError';
}

export class MoveError extends PaddockError {
  override name = 'MoveError';
  readonly reason: 'stale' | 'illegal' | 'cannot-undo';

  constructor(reason: MoveError['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
