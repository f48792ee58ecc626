import type { Seat } from '../engine/game.ts';
import type { Entry } from '../engine/record.ts';

/** The time allowed for each decision. */
export type Clock = { seconds: number } | { days: number };

/** By seat, in milliseconds since 1970. Null for a seat whose clock is not running. */
export type Deadlines = readonly (number | null)[];

/** Taking a decision back must leave time to make it again, even if its clock has since run out. */
const TIME_AFTER_TAKE_BACK = 10_000;

export function allowanceOf(clock: Clock): number {
  return 'days' in clock ? clock.days * 86_400_000 : clock.seconds * 1000;
}

/** Every seat's clock at one table. It is told the time, and does nothing itself when a deadline passes. */
export class Timekeeper {
  deadlines: Deadlines;
  private readonly allowance: number;
  /** The deadline under which each move was made, by its index among the entries. */
  private readonly madeUnder: (number | null)[] = [];

  constructor(clock: Clock, players: number) {
    this.allowance = allowanceOf(clock);
    this.deadlines = Array.from({ length: players }, () => null);
  }

  /** The deadlines once these entries are made and these people are waited on. */
  after(entries: readonly Entry[], waitedOn: readonly Seat[], now: number): Deadlines {
    return this.deadlines.map((running, seat) => {
      if (!waitedOn.includes(seat)) return null;
      const fresh = now + this.allowance;
      const own = entries.findLast((entry) => entry.seat === seat);
      if (!own) return running ?? fresh;
      if (own.kind === 'move') return fresh;
      // The old clock carries on, or a player could stall for ever by moving and undoing.
      return Math.min(fresh, Math.max(this.madeUnder[own.cancels[0]] ?? fresh, now + TIME_AFTER_TAKE_BACK));
    });
  }

  advance(entries: readonly Entry[], deadlines: Deadlines): void {
    for (const { seat } of entries) this.madeUnder.push(this.deadlines[seat]);
    this.deadlines = deadlines;
  }

  hasRunOut(seat: Seat, now: number): boolean {
    return (this.deadlines[seat] ?? Infinity) <= now;
  }

  nextDeadline(): number | null {
    const running = this.deadlines.filter((deadline) => deadline !== null);
    return running.length > 0 ? Math.min(...running) : null;
  }
}
