import type { JSX } from 'preact';
import { sum } from '../../engine/lists.ts';
import type { RateTable } from '../report.ts';
import type { WinRate } from '../statistics.ts';
import { percent } from '../wording.ts';
import { RealMark, SideTag } from './marks.tsx';

/** A table of more than this many rows folds its middle away. */
const MOST_ROWS = 12;
const AT_EACH_END = 4;
const LONG_LABEL = 24;

interface Props {
  /** The same table from each side, where it has one. */
  sides: readonly (RateTable | undefined)[];
  /** The rows that really differ. */
  real: readonly string[];
}

export function Rates({ sides, real }: Props): JSX.Element {
  const [{ title, note }] = sides.filter((table) => table !== undefined);
  const all = sides.flatMap((table) => table?.rows ?? []);
  const labels = [...new Set(all.map(({ label }) => label))];
  const byLabel = sides.map((table) => new Map(table?.rows.map((rate) => [rate.label, rate])));
  const average = sum(all.map(({ wins }) => wins)) / sum(all.map(({ entrants }) => entrants));
  const top = Math.max(...all.map(({ interval }) => interval[1]));

  const row = (label: string): JSX.Element => (
    <div key={label} class="rate-row">
      <span>
        {label} {real.includes(label) && <RealMark />}
      </span>
      <div>
        {byLabel.map((rates, side) => {
          const rate = rates.get(label);
          return (
            rate && (
              <p key={side} class={`rate side-${side}`}>
                {sides.length > 1 && <SideTag side={side} />}
                <IntervalBar rate={rate} average={average} top={top} />
                <b>{percent(rate.winRate)}</b>
                <small>{rate.interval.map((end) => Math.round(end * 100)).join('–')}</small>
              </p>
            )
          );
        })}
      </div>
    </div>
  );

  const folded = labels.slice(AT_EACH_END, -AT_EACH_END);
  return (
    <section class={labels.some((label) => label.length > LONG_LABEL) ? 'has-long-labels' : undefined}>
      <h3>{title}</h3>
      <p class="aside">{note}</p>
      {labels.length <= MOST_ROWS ? (
        labels.map(row)
      ) : (
        <>
          {labels.slice(0, AT_EACH_END).map(row)}
          <details open={folded.some((label) => real.includes(label))}>
            <summary>{folded.length} more</summary>
            {folded.map(row)}
          </details>
          {labels.slice(-AT_EACH_END).map(row)}
        </>
      )}
    </section>
  );
}

function IntervalBar({ rate, average, top }: { rate: WinRate; average: number; top: number }): JSX.Element {
  const at = (value: number): string => percent(value / top);
  const [low, high] = rate.interval;
  return (
    <svg class="interval" role="img">
      <title>{`${rate.wins} of ${rate.entrants}`}</title>
      <line class="rail" x1="0" x2="100%" y1="50%" y2="50%" />
      <line class="par" x1={at(average)} x2={at(average)} y1="0" y2="100%" />
      <line class="range" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
      <circle cx={at(rate.winRate)} cy="50%" r="4.5" />
    </svg>
  );
}
