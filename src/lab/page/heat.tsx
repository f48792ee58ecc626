import type { ComponentChildren, JSX } from 'preact';
import { sum, upTo } from '../../engine/lists.ts';
import { capitalised } from '../../engine/words.ts';
import { compileTrack } from '../../track/compile.ts';
import { describeSpace } from '../../track/file.ts';
import { outlineOf, pointIn, poseOn } from '../../track/shapes.ts';
import { type Space, spaceAt, type Track } from '../../track/track.ts';
import type { Heat, Report } from '../report.ts';
import type { Findings } from '../run.ts';
import { SideTag } from './marks.tsx';

/** Each is lighter than the last, so that the scale reads without colour. */
const SHADES = ['#3d2566', '#6b2479', '#9f2f72', '#d04657', '#f1742b', '#fbb01a', '#fdf07c'];
const MARGIN = 2.2;
const HOT_SPOTS = 3;

interface Props {
  findings: Findings;
  backdrops?: readonly ComponentChildren[];
}

/** Every kind of incident is drawn, and the style sheet shows the one whose radio button is on. */
export function HeatMaps({ findings: { reports, experiments }, backdrops }: Props): JSX.Element | null {
  const kinds = reports[0].heat;
  if (kinds.length === 0) return null;
  // Both sides share a scale.
  const tops = kinds.map((_, at) => Math.max(...reports.map(({ heat }) => heat[at].spaces[0]?.count ?? 0)));
  return (
    <section class="heat">
      <header>
        <h3>Where it happens</h3>
        <div class="heat-kinds" role="radiogroup" aria-label="Heat map">
          {kinds.map(({ kind }, at) => (
            <label key={kind}>
              <input type="radio" name="heat" value={kind} defaultChecked={at === 0} />
              {capitalised(kind)}
            </label>
          ))}
        </div>
      </header>
      <div class="heat-maps">
        {reports.map((report, side) => {
          const { track } = experiments[side].options;
          return (
            track && (
              <figure key={side}>
                <HeatMap track={compileTrack(track)} report={report} tops={tops} backdrop={backdrops?.[side]} />
                <figcaption>
                  {reports.length > 1 && <SideTag side={side} />}
                  {report.heat.map((heat) => (
                    <HotSpots key={heat.kind} heat={heat} />
                  ))}
                </figcaption>
              </figure>
            )
          );
        })}
      </div>
      {kinds.map(({ kind, note }, at) => (
        <p key={kind} class="heat-key aside" data-kind={kind}>
          <span>{note}</span>
          {tops[at] > 0 && (
            <span>
              Rare
              <svg viewBox={`0 0 ${SHADES.length} 1`} aria-hidden="true">
                {SHADES.map((shade, place) => (
                  <rect key={shade} x={place} width="1.02" height="1" fill={shade} />
                ))}
              </svg>
              {perRace(tops[at], reports[0])}
            </span>
          )}
        </p>
      ))}
    </section>
  );
}

/** By the square root, so that one black spot does not leave all the rest in the darkest shade. */
function shadeFor(share: number): string {
  return SHADES[Math.ceil(Math.sqrt(share) * SHADES.length) - 1];
}

function perRace(count: number, { races }: Report): string {
  return `${(count / races).toPrecision(2)} a race`;
}

function HotSpots({ heat: { kind, spaces } }: { heat: Heat }): JSX.Element {
  const total = sum(spaces.map(({ count }) => count));
  return (
    <ol data-kind={kind}>
      {spaces.slice(0, HOT_SPOTS).map(({ space, count }, rank) => (
        <li key={rank}>
          <b>{rank + 1}</b> {capitalised(describeSpace(space))}: {Math.round((100 * count) / total)}%
        </li>
      ))}
      {total === 0 && <li>There were no {kind}.</li>}
    </ol>
  );
}

interface MapProps {
  track: Track;
  report: Report;
  tops: readonly number[];
  backdrop: ComponentChildren;
}

function HeatMap({ track, report, tops, backdrop }: MapProps): JSX.Element {
  const centres = upTo(track.size).map((space) => pointIn(track, space, 0.5, 0.5));
  const [x, y] = [0, 1].map((axis) => Math.min(...centres.map((centre) => centre[axis])) - MARGIN);
  const [width, height] = [x, y].map(
    (least, axis) => Math.max(...centres.map((centre) => centre[axis])) + MARGIN - least,
  );
  const shape = (space: Space): string =>
    `M${outlineOf(track, space)
      .flat()
      .map((at) => at.toFixed(2))
      .join(' ')}Z`;
  const line = track.sections[0].map(
    ([space]) => `M${[0, 1].flatMap((right) => pointIn(track, space, 0, right)).join(' ')}`,
  );
  const start = poseOn(track, track.sections[0][Math.floor(track.sections[0].length / 2)][0]);
  const pin = Math.max(0.42, width / 110);
  return (
    <svg viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={`Heat map of ${track.file.name}`}>
      <g class="heat-backdrop">{backdrop}</g>
      <path class={backdrop ? 'heat-road is-drawn' : 'heat-road'} d={upTo(track.size).map(shape).join('')} />
      {report.heat.map(({ kind, spaces }, at) => (
        <g key={kind} data-kind={kind}>
          {spaces.map(({ space, count }, rank) => (
            <path key={rank} class="heat-space" d={shape(spaceAt(track, space))} fill={shadeFor(count / tops[at])}>
              <title>{`${capitalised(describeSpace(space))}: ${perRace(count, report)}`}</title>
            </path>
          ))}
          {spaces.slice(0, HOT_SPOTS).map(({ space }, rank) => (
            <g
              key={`pin ${rank}`}
              class="heat-pin"
              transform={`translate(${centres[spaceAt(track, space)].join(' ')}) scale(${pin / 12})`}
            >
              <circle r="11" />
              <text y="5.5">{rank + 1}</text>
            </g>
          ))}
        </g>
      ))}
      <path class="heat-start" d={line.join('')} />
      <path
        class="heat-start"
        d="M-.2-.3L.2 0L-.2.3"
        transform={`translate(${start.x} ${start.y}) rotate(${(start.heading * 180) / Math.PI})`}
      />
    </svg>
  );
}
