import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { capitalised } from '../../engine/words.ts';
import { playerCountsFor } from '../../games/decks.ts';
import type { Settings } from '../../games/house-rules.ts';

export interface Objection {
  /** The option that is at fault, as in ["charts", "chance"]. */
  path: string[];
  cause: string;
}

/** Why nobody could race with these options, if that is so. */
export function objectionTo(game: Game, options: Settings): Objection | undefined {
  try {
    playerCountsFor(game, options);
    return undefined;
  } catch (error) {
    const [, path = '', cause = messageOf(error)] = /^Bad option\. (\S+): (.*)/.exec(messageOf(error)) ?? [];
    return { path: path.match(/\w+/g) ?? [], cause };
  }
}

export function inWords({ path, cause }: Objection): string {
  const name = path.findLast((key) => !/^\d/.test(key))?.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return `These rules cannot be raced yet. ${capitalised(name ? `${name}: ${cause}` : cause)}.`;
}
