import type { JSX } from 'preact';
import type { Seat } from '../../engine/game.ts';
import { sum, upTo } from '../../engine/lists.ts';
import type { Standing } from '../../engine/scoring.ts';
import { scoringOf, type Season } from '../../season/season.ts';
import { nameOf } from '../../season/standings.ts';
import { liveryOf } from './badge.tsx';
import { useWidth } from './use-width.ts';

/** Behind these, the rest of the field is drawn faintly. */
const MOST_NAMED = 8;
/** Rounds closer together than this many pixels get no dots. */
const ROOM_FOR_A_DOT = 18;
const LABEL = { height: 18, leader: 24, letterWidth: 7, letters: 13 };
const MARGIN = { top: 12, bottom: 26, left: 34 };
const HEIGHT = 290;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

interface Props {
  season: Season;
  rows: readonly Standing[];
  ownSeat?: Seat;
  picked?: Seat;
}

/** Running totals. Each line ends in its name, so none depends on its colour. */
export function PointsChart({ season, rows, ownSeat, picked }: Props): JSX.Element {
  const [frame, width] = useWidth();
  const { isLowestBest, roundName, inWords } = scoringOf(season);
  const rounds = rows[0].scores.length;
  const everyone = rows.map((row) => ({
    row,
    totals: upTo(rounds + 1).map((count) => sum(row.scores.slice(0, count).map((score) => score ?? 0))),
  }));
  const lines = everyone.filter(({ row: { seat } }, at) => at < MOST_NAMED || seat === picked || seat === ownSeat);
  const all = everyone.flatMap(({ totals }) => totals);
  const span = Math.max(...all) - Math.min(...all);
  const step = STEPS.find((size) => span / size <= 6) ?? Math.ceil(span / 6);
  const low = Math.floor(Math.min(...all) / step) * step;
  const high = Math.max(low + step, ...all);
  const longest = Math.max(...lines.map(({ row }) => shortened(nameOf(season, row)).length));
  const [right, bottom] = [width - LABEL.leader - longest * LABEL.letterWidth, HEIGHT - MARGIN.bottom];
  const x = (round: number): number => MARGIN.left + ((right - MARGIN.left) * round) / rounds;
  const y = (total: number): number =>
    MARGIN.top + ((bottom - MARGIN.top) * (isLowestBest ? total - low : high - total)) / (high - low);
  const labels = spreadOut(
    lines.map(({ row }) => y(row.total)),
    bottom,
  );
  const pointsOf = (totals: number[]): string => totals.map((total, round) => `${x(round)},${y(total)}`).join(' ');
  const everyNth = Math.ceil((rounds * 26) / (right - MARGIN.left));
  const summary = lines.map(({ row }) => `${nameOf(season, row)}, ${inWords(row.total)}`).join('; ');

  return (
    <div ref={frame} class="points-chart">
      <svg width={width} height={HEIGHT} role="img" aria-label={`Running totals: ${summary}`}>
        {upTo(Math.floor((high - low) / step) + 1).map((tick) => (
          <g key={tick} class="axis" transform={`translate(0 ${y(low + tick * step)})`}>
            <path d={`M${MARGIN.left} 0H${right}`} />
            <text x={MARGIN.left - 8} dy="0.35em" text-anchor="end">
              {low + tick * step}
            </text>
          </g>
        ))}
        {upTo(rounds + 1)
          .filter((round) => round > 0 && (rounds - round) % everyNth === 0)
          .map((round) => (
            <text key={round} class="axis" x={x(round)} y={HEIGHT - 6} text-anchor="middle">
              {`${roundName[0]}${round}`}
            </text>
          ))}
        {everyone.map(
          (line, at) => !lines.includes(line) && <polyline key={at} class="pack" points={pointsOf(line.totals)} />,
        )}
        {lines
          .map(({ row, totals }, at) => (
            <g
              key={`${row.seat}.${row.car}`}
              class={picked === undefined || picked === row.seat ? 'trace' : 'trace faded'}
              style={{ '--paint': liveryOf(row.seat).paint }}
            >
              <polyline points={pointsOf(totals)} stroke-dasharray={row.car ? '5 5' : undefined} />
              {x(1) - x(0) >= ROOM_FOR_A_DOT &&
                totals.slice(1).map((total, round) => <circle key={round} cx={x(round + 1)} cy={y(total)} r="3" />)}
              <path d={`M${right + 4} ${y(row.total)}L${right + 14} ${labels[at]}h3`} />
              <text x={right + 20} y={labels[at]} dy="0.35em">
                {shortened(nameOf(season, row))}
              </text>
            </g>
          ))
          .reverse()}
      </svg>
    </div>
  );
}

/** Moves labels, given from the top down, just far enough apart to be read. */
function spreadOut(wanted: readonly number[], bottom: number): number[] {
  const spread = [...wanted];
  for (let at = 1; at < spread.length; at++) spread[at] = Math.max(spread[at], spread[at - 1] + LABEL.height);
  return spread.map((top, at) => Math.min(top, bottom - (spread.length - 1 - at) * LABEL.height));
}

/** The end of a name is kept, since that is where team-mates differ. */
function shortened(name: string): string {
  const letters = Array.from(name.replace(' (2nd car)', ' (2)'));
  return (letters.length <= LABEL.letters ? letters : [...letters.slice(0, 8), '…', ...letters.slice(-4)]).join('');
}
