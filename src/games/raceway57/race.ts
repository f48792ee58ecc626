import { oncePer } from '../../engine/memo.ts';
import { boardOf } from './board.ts';
import { cardsInPlay } from './cards.ts';
import type { Options, Race } from './types.ts';

export const raceOf = oncePer(
  (options: Options): Race => ({ options, board: boardOf(options.track), cards: cardsInPlay(options) }),
);
