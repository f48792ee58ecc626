import type { Standing, Standings } from '../engine/scoring.ts';
import { listed } from '../engine/words.ts';
import { currentRound, resultsOf, scoringOf, type Season } from './season.ts';

export type Contender = Pick<Standing, 'seat' | 'car'>;

/** The season's tables, as they stood after a number of rounds or as they stand now. */
export function standingsOf(season: Season, after = Infinity): Standings[] {
  return scoringOf(season).standings(resultsOf(season).slice(0, after), season.entrants.length);
}

/** A team's name, or one of its drivers'. */
export function nameOf({ entrants }: Season, { seat, car }: Contender): string {
  const { name, drivers } = entrants[seat];
  if (car === undefined) return name;
  return drivers.at(car) || (car === 0 ? name : `${name} (2nd car)`);
}

export function leadersOf({ rows }: Standings): Standing[] {
  return rows.filter(({ rank }) => rank === 1);
}

/** "After 2 of 5: Ann in the lead". */
export function progressOf(season: Season): string {
  const { length } = resultsOf(season);
  if (length === 0) return currentRound(season)?.race ? 'The first race is under way' : 'Not started';
  const leaders = listed(leadersOf(standingsOf(season)[0]).map((row) => nameOf(season, row)));
  return currentRound(season) ? `After ${length} of ${season.rounds.length}: ${leaders} in the lead` : `${leaders} won`;
}
