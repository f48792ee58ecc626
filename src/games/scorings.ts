import type { Scoring } from '../engine/scoring.ts';
import { downforceScoring } from './downforce/season.ts';
import { raceway57Scoring } from './raceway57/season.ts';
import { speedCircuitScoring } from './speed-circuit/season.ts';

/** The games that have championships. */
export const SEASON_GAMES = ['speed-circuit', 'raceway57', 'downforce'] as const;
export type SeasonGame = (typeof SEASON_GAMES)[number];

export const SCORINGS: Readonly<Record<SeasonGame, Scoring>> = {
  'speed-circuit': speedCircuitScoring,
  raceway57: raceway57Scoring,
  downforce: downforceScoring,
};
