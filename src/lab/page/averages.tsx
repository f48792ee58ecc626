import type { JSX } from 'preact';
import type { Difference } from '../comparison.ts';
import type { Report } from '../report.ts';
import type { Spread } from '../statistics.ts';
import { amount } from '../wording.ts';
import { RealMark, SideTag } from './marks.tsx';

const MOST_BARS = 28;
const FEWEST_BARS = 5;

export function Averages({ reports, real }: { reports: readonly Report[]; real: readonly Difference[] }): JSX.Element {
  const measures = new Map(reports.flatMap((report) => report.measures.map((measure) => [measure.id, measure])));
  return (
    <div class="averages">
      {[...measures].map(([id, { title, unit }]) => {
        const sides = reports.map((report) => report.measures.find((measure) => measure.id === id));
        const least = Math.min(...sides.map((spread) => spread?.least ?? Infinity));
        const most = Math.max(least + FEWEST_BARS - 1, ...sides.map((spread) => spread?.most ?? 0));
        return (
          <section key={id}>
            <h3>
              {title}{' '}
              {real.some((difference) => difference.id === id && difference.label === undefined) && <RealMark />}
            </h3>
            <p class="aside">{unit}</p>
            {sides.map((spread, side) => (
              <div key={side} class={`side-${side}`}>
                <p class="average">
                  {reports.length > 1 && <SideTag side={side} />}
                  <b>{spread ? amount(spread.mean) : '–'}</b>
                  {spread && <small title="95% interval">±{amount(spread.interval[1] - spread.mean)}</small>}
                </p>
                {spread && <Histogram spread={spread} least={least} most={most} />}
              </div>
            ))}
            <p class="axis" aria-hidden="true">
              <span>{least}</span>
              <span>{most}</span>
            </p>
          </section>
        );
      })}
    </div>
  );
}

function Histogram({ spread, least, most }: { spread: Spread; least: number; most: number }): JSX.Element {
  const step = Math.ceil((most - least + 1) / MOST_BARS);
  const bars = Array<number>(Math.floor((most - least) / step) + 1).fill(0);
  for (const [value, races] of spread.histogram) bars[Math.floor((value - least) / step)] += races;
  const tallest = Math.max(...bars);
  return (
    <svg
      class="histogram"
      viewBox={`0 0 ${bars.length} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`From ${spread.least} to ${spread.most}, and typically ${spread.median}`}
    >
      {bars.map((races, bar) => {
        const height = races === 0 ? 0 : Math.max(0.04, Number((races / tallest).toFixed(2)));
        const from = least + bar * step;
        return (
          <rect key={bar} x={bar + 0.08} width="0.84" y={(1 - height).toFixed(2)} height={height}>
            <title>{`${step > 1 ? `${from} to ${from + step - 1}` : from}: ${races} of ${spread.races} races`}</title>
          </rect>
        );
      })}
    </svg>
  );
}
