import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import { capitalised, counted } from '../../../engine/words.ts';
import { STATS, type Stat } from '../../../games/rally/card-types.ts';
import { explainGauge, OUTLOOKS, stillToFind } from './explanations.ts';
import type { Forecast, Reading } from './forecast.ts';

const ARC = 'M-41.6 24A48 48 0 1 1 41.6 24';
const SWEEP = 240;

function crewWords({ least, most }: Reading): string {
  if (most === Infinity) return least === 0 ? '?' : `${least}+`;
  return least === most ? `${least}` : `${least}–${most}`;
}

function Gauge({ stat, reading, isSeated }: { stat: Stat; reading: Reading; isSeated: boolean }): JSX.Element {
  const { needed, mine, least, most } = reading;
  const share = (points: number): number => (needed === 0 ? 1 : Math.max(0, Math.min(1, points / needed)));
  const left = stillToFind(reading);
  const arc = (name: string, points: number): JSX.Element => (
    <path class={name} d={ARC} pathLength={1} style={{ strokeDasharray: `${share(points)} 2` }} />
  );
  const label = `${capitalised(stat)}: ${left} still needed of ${needed}`;
  return (
    <div
      class={`rally-gauge ${stat}`}
      role="group"
      aria-label={label}
      data-explain={explainGauge(stat, reading, isSeated)}
    >
      <svg viewBox="-60 -60 120 96" aria-hidden="true">
        <path class="track" d={ARC} />
        {arc('maybe', mine + (most === Infinity ? least : most))}
        {arc('promised', mine + least)}
        {arc('mine', mine)}
        {upTo(needed).map((tick) => (
          <path key={tick} class="tick" d="M0-41V-55" transform={`rotate(${(tick / needed - 0.5) * SWEEP})`} />
        ))}
        <path
          class="needle"
          d="M0-58 4.5-33H-4.5Z"
          style={{ transform: `rotate(${(share(mine + least) - 0.5) * SWEEP}deg)` }}
        />
        <text class="left" y="11">
          {left === 0 ? '✓' : left}
        </text>
        <text class="unit" y="27">
          {left === 0 ? 'covered' : 'to find'}
        </text>
      </svg>
      <div>
        <strong>{`${stat} ${needed}`}</strong>
        <span>{`${isSeated ? `You ${mine} · ` : ''}Crew ${crewWords(reading)}`}</span>
      </div>
    </div>
  );
}

export function Gauges({ forecast, isSeated }: { forecast: Forecast; isSeated: boolean }): JSX.Element {
  const { readings, free, partnerAdapts, outcome } = forecast;
  const notes = [
    outcome && OUTLOOKS[outcome],
    free > 0 && `${counted(free, 'point')} will go where needed`,
    partnerAdapts && 'A partner can fill a gap',
  ].filter(Boolean);
  return (
    <div class="rally-gauges">
      {notes.length > 0 && <p class={`rally-outlook ${outcome ?? ''}`}>{notes.join(' · ')}</p>}
      {STATS.map((stat, at) => (
        <Gauge key={stat} stat={stat} reading={readings[at]} isSeated={isSeated} />
      ))}
    </div>
  );
}
