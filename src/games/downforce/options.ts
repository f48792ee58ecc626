import * as z from 'zod';
import { OptionsError } from '../../engine/errors.ts';
import { sum } from '../../engine/lists.ts';
import { oncePer } from '../../engine/memo.ts';
import { parseOptions, wholeNumber } from '../../engine/parse.ts';
import { chooseTrack } from '../../track/file.ts';
import { BETS, boardOf } from './board.ts';
import { linesOf, STANDARD_DECK } from './cards.ts';
import { TRACKS } from './tracks.ts';
import { CARS, COLOURS, type Options, type Race } from './types.ts';

export const PLAYERS = { min: 2, max: CARS.length };
const MAX_VALUE = 12;
export const MAX_CARDS = 500;

const STANDARD_PAYOUTS: Options['payouts'] = {
  prizes: [12, 9, 6, 4, 2, 0],
  bets: [
    [9, 6, 3],
    [6, 4, 2],
    [3, 2, 1],
  ],
  odds: [
    [3, 2, 1],
    [2, 1, 0],
    [1, 0, 0],
  ],
};

const STANDARD_AMOUNTS: Options['amounts'] = {
  aggressive: 1,
  determined: 2,
  ambitious: 2,
  bold: 3,
  defensive: 3,
  reckless: 3,
  tough: 2,
};

const off = z.boolean().default(false);
const value = wholeNumber(1, MAX_VALUE);
const amount = wholeNumber(1, 6);
const byPlace = z.array(wholeNumber(0, 1000)).max(CARS.length);
const byBet = z.array(byPlace).length(BETS);

const lines = z
  .array(z.strictObject({ colour: z.enum([...COLOURS, 'wild']), value }))
  .min(1)
  .max(CARS.length)
  .refine((all) => COLOURS.every((colour) => all.filter((line) => line.colour === colour).length <= 1), {
    error: 'a colour may be on a card only once',
  })
  .refine((all) => all.every((line, at) => at === 0 || line.value <= all[at - 1].value), {
    error: 'the highest value comes first',
  });

export const designSchema = z.strictObject({ lines, copies: wholeNumber(0, 100).default(1) });

const schema = z.strictObject({
  players: wholeNumber(PLAYERS.min, PLAYERS.max),
  track: z.unknown().optional(),
  powers: z.enum(['all', 'base', 'expansion', 'none']).default('all'),
  twoPowers: off,
  oddsBetting: off,
  beginner: off,
  deck: z.array(designSchema).max(MAX_CARDS).optional(),
  carCard: value.default(8),
  payouts: z.strictObject({ prizes: byPlace, bets: byBet, odds: byBet }).partial().optional(),
  amounts: z.partialRecord(z.enum(Object.keys(STANDARD_AMOUNTS)), amount).optional(),
});

export function readOptions(input: unknown): Options {
  const given = parseOptions(schema, input);
  const options: Options = {
    ...given,
    track: chooseTrack(given.track, TRACKS),
    deck: given.deck ?? STANDARD_DECK,
    payouts: {
      prizes: given.payouts?.prizes ?? STANDARD_PAYOUTS.prizes,
      bets: given.payouts?.bets ?? STANDARD_PAYOUTS.bets,
      odds: given.payouts?.odds ?? STANDARD_PAYOUTS.odds,
    },
    amounts: { ...STANDARD_AMOUNTS, ...given.amounts },
  };
  if (options.twoPowers && options.powers !== 'all') {
    throw new OptionsError('Bad option. twoPowers: six lots of two need all twelve powers');
  }
  const size = sum(options.deck.map(({ copies }) => copies));
  if (size < options.players || size > MAX_CARDS) {
    throw new OptionsError(`Bad option. deck: it has ${size} cards, and needs ${options.players} to ${MAX_CARDS}`);
  }
  return options;
}

export const raceOf = oncePer(
  (options: Options): Race => ({
    options,
    board: boardOf(options.track),
    lines: [...options.deck.map(linesOf), ...CARS.map((car) => [{ car, value: options.carCard }])],
    deck: options.deck.flatMap(({ copies }, card) => Array.from({ length: copies }, () => card)),
  }),
);
