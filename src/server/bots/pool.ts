import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { BotLevel } from '../../engine/bot.ts';
import type { Seat } from '../../engine/game.ts';
import { Refusal } from '../refusal.ts';
import { startedRace } from '../tables/permissions.ts';
import type { Sitting } from '../tables/sitting.ts';
import type { Question } from './worker.ts';

const MAX_QUESTIONS = 1000;
/** Counted from when a question is asked, and far above any bot's thinking time. Its thread is then replaced. */
const GIVE_UP_AFTER = 60_000;

/** The threads that bots think in, so that no person's move waits for one. None runs until a bot is needed. */
export class BotPool {
  private threads?: Piscina<Question, unknown>;
  private asked = 0;

  get hasRoom(): boolean {
    return this.asked < MAX_QUESTIONS;
  }

  /** What a bot would do in this seat now. The sitting is read at once, and may change while the bot thinks. */
  async choose(sitting: Sitting, seat: Seat, level: BotLevel): Promise<unknown> {
    if (!this.hasRoom) throw new Refusal('unavailable', 'The bots are busy. Try again.');
    const { charter, optionsText } = sitting;
    const question = { game: charter.game, optionsText, level, view: startedRace(sitting).view(seat) };
    this.threads ??= new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
      idleTimeout: 600_000,
      recordTiming: false,
      // A thread that waits on atomics never returns to its event loop, which is where its memory is given back.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 },
    });
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), GIVE_UP_AFTER);
    this.asked++;
    try {
      return await this.threads.run(question, { signal: patience.signal });
    } finally {
      this.asked--;
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
  }
}
