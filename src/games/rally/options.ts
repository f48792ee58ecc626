import * as z from 'zod';
import { OptionsError } from '../../engine/errors.ts';
import { sum, upTo } from '../../engine/lists.ts';
import { parseOptions, wholeNumber } from '../../engine/parse.ts';
import { cardsSchema } from './card-schema.ts';
import type { Card, Design } from './card-types.ts';
import { STANDARD_CARDS } from './cards.ts';
import { type Options, type Rally, TALK_LEVELS } from './types.ts';

export const PLAYERS = { min: 2, max: 4 };
const DIFFICULTY = { min: -1, max: 3 };
export const MAX_QUESTIONS = 6;

/** By the number of players. */
const DAYS: Record<number, readonly number[]> = { 2: [3, 3, 2], 3: [4, 3, 3], 4: [4, 4, 4] };
const HAND_SIZES: Record<number, number> = { 2: 6, 3: 5, 4: 4 };

const schema = z.strictObject({
  players: wholeNumber(PLAYERS.min, PLAYERS.max),
  talk: z.enum(TALK_LEVELS).default('medium'),
  difficulty: wholeNumber(DIFFICULTY.min, DIFFICULTY.max).default(0),
  driveOn: z.boolean().default(false),
  drafting: z.boolean().default(false),
  questions: wholeNumber(0, MAX_QUESTIONS).default(2),
  cards: cardsSchema.optional(),
});

function everyCopy(designs: readonly Design[]): Card[] {
  return designs.flatMap(({ copies }, card) => upTo(copies).map(() => card));
}

export function rallyOf(options: Options): Rally {
  const { players, cards } = options;
  const box = {
    stages: everyCopy(cards.stages),
    crew: everyCopy(cards.crew),
    events: everyCopy(cards.events),
    faults: everyCopy(cards.faults),
  };
  return { options, cards, box, days: DAYS[players], stageCount: sum(DAYS[players]), handSize: HAND_SIZES[players] };
}

export function setUp(input: unknown): Rally {
  const given = parseOptions(schema, input);
  const rally = rallyOf({ ...given, cards: given.cards ?? STANDARD_CARDS });
  const { box, days } = rally;
  const { players } = given;
  const fewest = { stages: rally.stageCount, crew: players * rally.handSize, events: days.length };
  for (const deck of ['stages', 'crew', 'events'] as const) {
    if (box[deck].length < fewest[deck]) {
      const cause = `${players} players need at least ${fewest[deck]} cards, and there are ${box[deck].length}`;
      throw new OptionsError(`Bad option. cards.${deck}: ${cause}`);
    }
  }
  return rally;
}
