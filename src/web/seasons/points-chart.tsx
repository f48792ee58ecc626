import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import { sum, upTo } from '../../engine/lists.ts';
import type { Standing } from '../../engine/scoring.ts';
import { scoringOf, type Season } from '../../season/season.ts';
import { nameOf } from '../../season/standings.ts';
import { liveryOf } from './badge.tsx';

const MOST_LINES = 12;
const LABEL = { height: 18, leader: 24, letterWidth: 7, letters: 15 };
const MARGIN = { top: 12, bottom: 26, left: 34 };
const HEIGHT = 290;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

interface Props {
  season: Season;
  rows: readonly Standing[];
  picked?: Seat;
}

/** Running totals. Each line ends in its name, so none depends on its colour. */
export function PointsChart({ season, rows, picked }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const { isLowestBest, roundName, inWords } = scoringOf(season);
  const rounds = rows[0].scores.length;
  const lines = rows
    .filter(({ seat }, at) => at < MOST_LINES || seat === picked)
    .map((row) => ({
      row,
      totals: upTo(rounds + 1).map((count) => sum(row.scores.slice(0, count).map((score) => score ?? 0))),
    }));
  const all = lines.flatMap(({ totals }) => totals);
  const span = Math.max(...all) - Math.min(...all);
  const step = STEPS.find((size) => span / size <= 6) ?? Math.ceil(span / 6);
  const low = Math.floor(Math.min(...all) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...all) / step) * step);
  const longest = Math.max(...lines.map(({ row }) => shortened(nameOf(season, row)).length));
  const [right, bottom] = [width - LABEL.leader - longest * LABEL.letterWidth, HEIGHT - MARGIN.bottom];
  const x = (round: number): number => MARGIN.left + ((right - MARGIN.left) * round) / rounds;
  const y = (total: number): number =>
    MARGIN.top + ((bottom - MARGIN.top) * (isLowestBest ? total - low : high - total)) / (high - low);
  const labels = spreadOut(
    lines.map(({ row }) => y(row.total)),
    bottom,
  );
  const everyNth = Math.ceil((rounds * 26) / (right - MARGIN.left));
  const summary = lines.map(({ row }) => `${nameOf(season, row)}, ${inWords(row.total)}`).join('; ');

  return (
    <div ref={frame} class="points-chart">
      <svg width={width} height={HEIGHT} role="img" aria-label={`Running totals: ${summary}`}>
        {upTo((high - low) / step + 1).map((tick) => (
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
        {lines
          .map(({ row, totals }, at) => (
            <g
              key={`${row.seat}.${row.car}`}
              class="trace"
              opacity={picked === undefined || picked === row.seat ? 1 : 0.2}
              style={{ '--paint': liveryOf(row.seat).paint }}
            >
              <polyline
                points={totals.map((total, round) => `${x(round)},${y(total)}`).join(' ')}
                stroke-dasharray={row.car ? '5 5' : undefined}
              />
              {totals.slice(1).map((total, round) => (
                <circle key={round} cx={x(round + 1)} cy={y(total)} r="3" />
              ))}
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
  const letters = Array.from(name);
  return letters.length <= LABEL.letters ? name : `${letters.slice(0, 5).join('')}…${letters.slice(-9).join('')}`;
}
