import type { Budget } from '../engine/bot.ts';
import { OptionsError } from '../engine/errors.ts';

/** Short of half a second, to leave room for the step in hand and for a pause to collect garbage. */
export const DEFAULT_BUDGET: Budget = { ms: 400 };

/** From here up, a longer look ahead is worth more than further futures. */
const AMPLE = { ms: 50, iterations: 500 };

/** The time in milliseconds. */
export type Clock = () => number;

export const WALL_CLOCK: Clock = () => performance.now();

/** A budget being spent. An iteration is one candidate tried in one future. */
export class Allowance {
  readonly isAmple: boolean;
  private iterations = Infinity;
  private readonly deadline: number = Infinity;
  private readonly clock: Clock;

  constructor(budget: Budget, clock: Clock) {
    const { ms, iterations }: { ms?: number; iterations?: number } = budget ?? {};
    const amount = ms ?? iterations ?? Number.NaN;
    if (!(Number.isFinite(amount) && amount >= 0)) {
      throw new OptionsError(`A bot's budget is { ms } or { iterations }, from 0 up, not ${JSON.stringify(budget)}.`);
    }
    this.clock = clock;
    this.isAmple = amount >= (amount === ms ? AMPLE.ms : AMPLE.iterations);
    if (amount === ms) this.deadline = clock() + amount;
    else this.iterations = amount;
  }

  /** Takes this many iterations, if they and some time are left. */
  take(iterations: number): boolean {
    if (iterations > this.iterations || this.isOutOfTime()) return false;
    this.iterations -= iterations;
    return true;
  }

  isOutOfTime(): boolean {
    return this.deadline !== Infinity && this.clock() >= this.deadline;
  }
}
