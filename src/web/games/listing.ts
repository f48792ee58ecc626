import type { ComponentType } from 'preact';
import type { BotLevel } from '../../engine/bot.ts';
import type { GameId } from '../../engine/game.ts';

/** What the home page knows of a game. It must stay light: no rules and no tracks. */
export interface Listing {
  id: GameId;
  name: string;
  line: string;
  players: string;
  length: string;
  Picture: ComponentType;
  /** The bots that "Race now" seats. */
  rivals: readonly BotLevel[];
  /** The module whose default export is the game's GameScreen. */
  load(): Promise<{ default: unknown }>;
}
