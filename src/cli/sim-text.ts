import { capitalised } from '../engine/words.ts';
import { gameNamed } from '../games/index.ts';
import { type RateTable, type Report, rateTables } from '../lab/report.ts';
import type { Findings } from '../lab/run.ts';
import type { Interval } from '../lab/statistics.ts';
import { amount, conditionsOf, percent, SIDES } from '../lab/wording.ts';
import { describeSpace } from '../track/file.ts';
import { plainText } from './terminal.ts';

/** Of a longer table, a terminal gets the top and the bottom. */
const MOST_ROWS = 12;

export function findingsAsText({ reports, comparison }: Findings): string {
  const [first] = reports;
  const lines = [`${gameNamed(first.game).name}: ${conditionsOf(first)}`];
  reports.forEach((report, side) => {
    lines.push('', plainText(comparison ? `${SIDES[side]}: ${report.label}` : report.label), ...describe(report));
  });
  if (comparison) {
    const real = comparison.differences.filter(({ isReal }) => isReal);
    lines.push(
      '',
      `${comparison.verdict}. ${comparison.explanation}`,
      ...real.map(({ inWords }) => `  ${plainText(inWords)}`),
    );
  }
  return `${lines.join('\n')}\n`;
}

function describe(report: Report): string[] {
  const averages = report.measures.map(({ title, unit, mean, interval }) =>
    figure(`${title} (${unit})`, mean, interval, amount),
  );
  const hotSpots = report.heat.flatMap(({ kind, spaces: [busiest] }) =>
    busiest ? `  ${capitalised(kind).padEnd(12)}${describeSpace(busiest.space)}` : [],
  );
  return [
    ...rateTables(report).flatMap((rates) => table(rates.title, rateRows(rates))),
    ...table('Averages', averages),
    ...(hotSpots.length > 0 ? ['', 'Busiest spaces', ...hotSpots] : []),
  ];
}

function rateRows({ rows }: RateTable): string[][] {
  const all = rows.map(({ label, winRate, interval }) => figure(label, winRate, interval, percent));
  const left = all.length - MOST_ROWS;
  return left > 1 ? all.toSpliced(MOST_ROWS / 2, left, [`(${left} more in --csv)`, '', '']) : all;
}

function figure(label: string, value: number, interval: Interval, write: (value: number) => string): string[] {
  return [plainText(label), write(value), interval.map(write).join(' to ')];
}

function table(title: string, rows: readonly string[][]): string[] {
  const width = Math.max(32, ...rows.map(([label]) => label.length));
  const line = ([label, value, interval]: string[]): string =>
    `  ${label.padEnd(width)}${value.padStart(8)}   ${interval}`.trimEnd();
  return ['', `${title.padEnd(width + 13)}95% interval`, ...rows.map(line)];
}
