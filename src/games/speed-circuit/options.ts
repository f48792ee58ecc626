import * as z from 'zod';
import { upTo } from '../../engine/lists.ts';
import { oncePer } from '../../engine/memo.ts';
import { parseOptions, wholeNumber } from '../../engine/parse.ts';
import { chooseTrack } from '../../track/file.ts';
import { boardOf } from './board.ts';
import { chartsSchema, MAX_CHART_ROWS, priceOf, rowOf, STANDARD_CHARTS, STEP } from './charts.ts';
import { TRACKS } from './tracks.ts';
import type { Options, Race } from './types.ts';

export const PLAYERS = { min: 1, max: 12 };
export const MAX_LAPS = 10;
const USUAL_LAPS = 3;
/** With more players than this, two cars each must be agreed. */
export const TWO_CAR_PLAYERS = 6;

const schema = z.strictObject({
  players: wholeNumber(PLAYERS.min, PLAYERS.max),
  track: z.unknown().optional(),
  laps: wholeNumber(1, MAX_LAPS).optional(),
  twoCars: z.boolean().optional(),
  wingedCars: z.boolean().default(true),
  charts: chartsSchema.optional(),
});

export function readOptions(input: unknown): Options {
  const given = parseOptions(schema, input);
  const track = chooseTrack(given.track, TRACKS);
  const { isLong } = boardOf(track);
  const replaced = Object.entries(given.charts ?? {}).filter(([, chart]) => chart !== undefined);
  return {
    players: given.players,
    track,
    laps: given.laps ?? (isLong ? 1 : USUAL_LAPS),
    twoCars: given.twoCars ?? given.players <= TWO_CAR_PLAYERS,
    wingedCars: given.wingedCars,
    charts: { ...STANDARD_CHARTS, ...Object.fromEntries(replaced) },
  };
}

export const raceOf = oncePer((options: Options): Race => {
  const { charts, laps } = options;
  const board = boardOf(options.track);
  return {
    options,
    charts,
    board,
    allowanceLaps: board.isLong && laps === 1 ? USUAL_LAPS : laps,
    cornerPrices: [
      0,
      ...upTo(MAX_CHART_ROWS).map((row) => Math.min(...rowOf(charts.cornering, (row + 1) * STEP).map(priceOf))),
    ],
  };
});
