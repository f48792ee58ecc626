import { writeCsv } from '../engine/csv.ts';
import { roundName, scoringOf, type Season } from './season.ts';
import { nameOf, standingsOf } from './standings.ts';

export const SHEETS = ['standings', 'results'] as const;
export type Sheet = (typeof SHEETS)[number];

type Rows = (string | number | undefined)[][];

/** One row for each line of each table, with a column for each round. */
function standingsRows(season: Season): Rows {
  const rounds = season.rounds.map(({ venue }, round) => `${roundName(season, round)}: ${venue}`);
  const lines = standingsOf(season).flatMap(({ title, rows }) =>
    rows.map((row) => [
      title,
      row.rank,
      nameOf(season, row),
      season.entrants[row.seat].name,
      row.total,
      row.wins,
      ...rounds.map((_, round) => row.scores[round] ?? undefined),
    ]),
  );
  return [['Table', 'Rank', 'Name', 'Entrant', scoringOf(season).totalName, 'Wins', ...rounds], ...lines];
}

/** One row for each placing in each round. */
function resultsRows(season: Season): Rows {
  const { roundName, totalName } = scoringOf(season);
  const lines = season.rounds.flatMap(({ venue, result }, round) =>
    (result?.placings ?? []).map((placing) => [
      round + 1,
      venue,
      placing.place ?? 'DNF',
      nameOf(season, placing),
      season.entrants[placing.seat].name,
      placing.score,
      result?.standIns.includes(placing.seat) ? 'yes' : 'no',
      placing.note,
    ]),
  );
  return [[roundName, 'Track', 'Place', 'Name', 'Entrant', totalName, 'Stand-in', 'Note'], ...lines];
}

export function seasonCsv(season: Season, sheet: Sheet): string {
  return writeCsv(sheet === 'standings' ? standingsRows(season) : resultsRows(season));
}
