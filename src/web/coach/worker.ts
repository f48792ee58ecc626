import { expose } from 'comlink';
import { Coach, type Hint } from '../../coach/coach.ts';
import { type Review, review } from '../../coach/review.ts';
import type { GameId, GameTypes } from '../../engine/game.ts';
import { gameNamed } from '../../games/index.ts';
import { loadRace } from '../storage/saves.ts';

const THINKING = { ms: 600 };
const REPORT_EVERY_MS = 200;

/** The coach has a thread of its own, so it delays neither the page nor a table's bots. */
const pitWall = {
  hints(game: GameId, options: object, names: readonly string[], view: GameTypes['view']): Hint[] {
    return new Coach(gameNamed(game).configure(options), names).hints(view, THINKING);
  },

  async review(id: string, report: (soFar: Review) => void): Promise<void> {
    const record = await loadRace(id);
    let reportedAt = -Infinity;
    for (const soFar of review(gameNamed(record.game).configure(record.options), record)) {
      if (soFar.progress < 1 && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      reportedAt = performance.now();
      report(soFar);
    }
  },
};

export type PitWall = typeof pitWall;

expose(pitWall);
