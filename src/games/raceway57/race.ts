import { boardOf } from './board.ts';
import { cardsInPlay } from './cards.ts';
import type { Options, Race } from './types.ts';

export function raceOf(options: Options): Race {
  return { options, board: boardOf(options.track), cards: cardsInPlay(options) };
}
