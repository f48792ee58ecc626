import type { GameId, Rules } from '../engine/game.ts';
import { recentCache } from '../engine/memo.ts';
import { gameNamed } from '../games/index.ts';

/** Rules with their options as text, which is what tells two sets apart and what is sent to a bot's thread. */
export interface SharedRules {
  rules: Rules;
  optionsText: string;
}

const recent = recentCache<SharedRules>(64);

/** Tables with the same options share one copy of them, track and all. */
export function sharedRules(game: GameId, optionsText: string): SharedRules {
  return recent(game + optionsText, () => ({ rules: gameNamed(game).configure(JSON.parse(optionsText)), optionsText }));
}
