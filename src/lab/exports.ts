import { writeCsv } from '../engine/csv.ts';
import { capitalised } from '../engine/words.ts';
import { describeSpace } from '../track/file.ts';
import { type Report, rateTables } from './report.ts';
import type { Findings } from './run.ts';
import type { Interval } from './statistics.ts';
import { SIDES } from './wording.ts';

const VERSION = 1;

/** The first side's report, with the second under `versus`. */
export function findingsAsJson({ reports: [report, versus], comparison }: Findings): string {
  return `${JSON.stringify({ version: VERSION, ...report, versus, comparison }, null, 2)}\n`;
}

interface Figure {
  table: string;
  row: string;
  value: number;
  interval?: Interval;
  unit: string;
  sample: number;
  /** As a comparison names it. */
  key?: string;
}

const keyOf = (id: string, label = ''): string => `${id} ${label}`;

function figuresIn(report: Report): Figure[] {
  const means = report.measures.map(({ id, title, unit, mean, interval, races }): Figure => {
    return { table: 'Averages', row: title, value: mean, interval, unit, sample: races, key: keyOf(id) };
  });
  const rates = rateTables(report).flatMap(({ id, title, rows }) =>
    rows.map(({ label, winRate, interval, entrants }): Figure => {
      return {
        table: title,
        row: label,
        value: winRate,
        interval,
        unit: 'rate',
        sample: entrants,
        key: keyOf(id, label),
      };
    }),
  );
  const heat = report.heat.flatMap(({ kind, spaces }) =>
    spaces.map(({ space, count }): Figure => {
      const table = `${capitalised(kind)} by space`;
      return { table, row: describeSpace(space), value: count / report.races, unit: 'a race', sample: report.races };
    }),
  );
  return [...means, ...rates, ...heat];
}

/** One figure to a row. */
export function findingsAsCsv({ reports, comparison }: Findings): string {
  const verdicts = new Map(
    comparison?.differences.map(({ id, label, isReal }) => [keyOf(id, label), isReal ? 'yes' : 'no']),
  );
  const rows = reports.flatMap((report, side) =>
    figuresIn(report).map(({ table, row, value, interval, unit, sample, key = '' }) => {
      const numbers = [value, interval?.[0], interval?.[1]].map((number) => number && Number(number.toFixed(5)));
      return [SIDES[side], report.label, table, row, ...numbers, unit, sample, verdicts.get(key)];
    }),
  );
  return writeCsv([
    ['Side', 'Rules', 'Table', 'Row', 'Value', 'Low', 'High', 'Unit', 'Sample', 'Real difference'],
    ...rows,
  ]);
}
