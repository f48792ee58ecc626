import type { BotLevel, Budget } from '../../engine/bot.ts';
import { secureChance } from '../../engine/chance.ts';
import type { GameId, GameTypes } from '../../engine/game.ts';
import { recentCache } from '../../engine/memo.ts';
import { createBot } from '../../games/index.ts';
import { sharedRules } from '../rules.ts';

/** A bot's thread is given one seat's view and nothing else of the race. */
export interface Question {
  game: GameId;
  optionsText: string;
  level: BotLevel;
  view: GameTypes['view'];
  budget: Budget;
}

const chance = secureChance();
const bots = recentCache<ReturnType<typeof createBot>>(64);

export default function choose({ game, optionsText, level, view, budget }: Question): unknown {
  const bot = bots(level + game + optionsText, () => createBot(sharedRules(game, optionsText).rules, level, chance));
  return bot.choose(view, budget);
}
