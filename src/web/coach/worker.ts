import { expose } from 'comlink';
import { Coach, type Hint } from '../../coach/coach.ts';
import { type Review, review } from '../../coach/review.ts';
import type { GameId, GameTypes } from '../../engine/game.ts';
import { fetchBox } from '../shelf.ts';
import { loadRace } from '../storage/saves.ts';

const THINKING = { ms: 600 };
const REPORT_EVERY_MS = 200;

/** The coach has a thread of its own, so it delays neither the page nor a table's bots. */
const pitWall = {
  async hints(id: GameId, options: object, names: readonly string[], view: GameTypes['view']): Promise<Hint[]> {
    const { game } = await fetchBox(id);
    return new Coach(game.configure(options), names).hints(view, THINKING);
  },

  async review(id: string, report: (soFar: Review) => void): Promise<void> {
    const record = await loadRace(id);
    const { game } = await fetchBox(record.game);
    let reportedAt = -Infinity;
    for (const soFar of review(game.configure(record.options), record)) {
      if (soFar.progress < 1 && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      reportedAt = performance.now();
      report(soFar);
    }
  },
};

export type PitWall = typeof pitWall;

expose(pitWall);
