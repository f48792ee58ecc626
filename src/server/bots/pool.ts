import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { DEFAULT_BUDGET } from '../../bots/budget.ts';
import type { BotLevel, Budget } from '../../engine/bot.ts';
import type { Seat } from '../../engine/game.ts';
import { Refusal } from '../refusal.ts';
import { startedRace } from '../tables/permissions.ts';
import type { Sitting } from '../tables/sitting.ts';
import type { Question } from './worker.ts';

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const MAX_QUESTIONS = 1000;
/** Far above any bot's thinking time, from when it starts to think. Its thread is then replaced. */
const GIVE_UP_AFTER = 60_000;
/** So many champions can wait for each thread before they must share their time. */
const UNHURRIED = 4;
const SHORTEST_THOUGHT = 20;

/**
 * The threads that bots think in, so that no person's move waits for one. Champions have threads of their own, so
 * that no other bot, hint or clock waits for them. None runs until it is needed.
 */
export class BotPool {
  private readonly champions = new Lane();
  private readonly others = new Lane();

  hasRoomFor(level: BotLevel): boolean {
    return this.laneFor(level).asked < MAX_QUESTIONS;
  }

  /** What a bot would do in this seat now. The sitting is read at once, and may change while the bot thinks. */
  async choose(sitting: Sitting, seat: Seat, level: BotLevel): Promise<unknown> {
    if (!this.hasRoomFor(level)) throw new Refusal('unavailable', 'The bots are busy. Try again.');
    const { charter, optionsText } = sitting;
    return this.laneFor(level).ask({ game: charter.game, optionsText, level, view: startedRace(sitting).view(seat) });
  }

  async close(): Promise<void> {
    await Promise.all([this.champions.close(), this.others.close()]);
  }

  private laneFor(level: BotLevel): Lane {
    return level === 'champion' ? this.champions : this.others;
  }
}

/** When many champions are waiting each thinks for less time, so that every table keeps moving. */
export function budgetAmong(askedOfEachThread: number): Budget {
  if (askedOfEachThread <= UNHURRIED || !('ms' in DEFAULT_BUDGET)) return DEFAULT_BUDGET;
  return { ms: Math.max(SHORTEST_THOUGHT, (DEFAULT_BUDGET.ms * UNHURRIED) / askedOfEachThread) };
}

/** Questions wait here and not in the threads' own queue, because their budget and patience start with their turn. */
class Lane {
  asked = 0;
  private readonly waiting: (() => void)[] = [];
  private threads?: Piscina<Question, unknown>;
  private isClosed = false;

  async ask(question: Omit<Question, 'budget'>): Promise<unknown> {
    if (++this.asked > THREADS) await new Promise<void>((start) => this.waiting.push(start));
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), GIVE_UP_AFTER);
    try {
      const budget = budgetAmong(this.asked / THREADS);
      return await this.open().run({ ...question, budget }, { signal: patience.signal });
    } finally {
      clearTimeout(timer);
      this.asked--;
      this.waiting.shift()?.();
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.threads?.destroy();
  }

  private open(): Piscina<Question, unknown> {
    if (this.isClosed) throw new Refusal('unavailable', 'The server is stopping. Try again.');
    this.threads ??= new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 600_000,
      recordTiming: false,
      // A thread that waits on atomics never returns to its event loop, which is where its memory is given back.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 },
    });
    return this.threads;
  }
}
