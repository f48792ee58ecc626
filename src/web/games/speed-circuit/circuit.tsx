import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import type { Board } from '../../../games/speed-circuit/board.ts';
import type { Tone } from '../../../games/speed-circuit/wording.ts';
import { pointIn, poseOn } from '../../../track/shapes.ts';
import { marksOf, type Space } from '../../../track/track.ts';
import { routeLine } from '../../board/cars.tsx';
import { Lettering } from '../../board/lettering.tsx';
import { pathThrough, placedAt, spacesPath } from '../../board/paths.ts';
import { Road, spanOf, turnOf } from '../../board/road.tsx';
import { dots, Grandstand, scatter, Trees } from '../../board/scenery.tsx';
import { ARROW, ASPHALT, CREAM, INK, landscapeOf, paintFor, SIGN_RED } from './looks.ts';

/** The scenery, the road, and the limits, arrows and grid painted on it. */
export function Circuit({ board }: { board: Board }): JSX.Element {
  const { track, limit } = board;
  const land = landscapeOf(track.file.id);
  const places = scatter(track, 3.1, land.clumps);
  const lap = pathThrough(track.file.centreline);
  const home = spanOf(track, -1);
  const outside = upTo(track.sections.length).reduce((all, section) => all + turnOf(track, section), 0) > 0 ? -1 : 1;
  const paint = (spaces: readonly Space[]): JSX.Element => (
    <>
      {[...new Set(spaces.map((space) => limit[space]))].filter(Boolean).map((mph) => (
        <path
          key={mph}
          d={spacesPath(
            track,
            spaces.filter((space) => limit[space] === mph),
          )}
          fill={paintFor(mph)}
        />
      ))}
    </>
  );
  return (
    <>
      <g fill="none" stroke-linejoin="round">
        {[19, 13.5, 9].flatMap((width) => [
          <path key={width} d={`${lap}Z`} stroke={land.contour} stroke-width={width} />,
          <path key={-width} d={`${lap}Z`} stroke={land.ground} stroke-width={width - 0.24} />,
        ])}
      </g>
      {land.town && <Roofs at={places.filter((_, at) => at % 4 > 0)} />}
      <Trees at={land.town ? places.filter((_, at) => at % 4 === 0) : places} shades={land.trees} />
      <Road
        track={track}
        look={{ asphalt: ASPHALT, seams: '#ffffff45', edge: CREAM, verge: land.verge, kerbs: true, gravel: '#ecd9a4' }}
        surface={paint}
      />
      {home.front - home.back > 8 && (
        <Grandstand
          track={track}
          from={Math.max(home.back + 2, home.front - 12)}
          to={home.front}
          across={outside * ((home.right - home.left) / 2 + 0.5)}
          rows={3}
        />
      )}
      <path
        d={board.grid
          .map((space) => pathThrough(GRID_BOX.map(([on, right]) => pointIn(track, space, on, right))))
          .join('')}
        fill="none"
        stroke={CREAM}
        stroke-opacity="0.5"
        stroke-width="0.05"
      />
      {marksOf(track, 'arrow').map(({ spaces }) => (
        <Arrow key={spaces[0]} board={board} spaces={spaces} />
      ))}
      {upTo(track.size)
        .filter((space) => limit[space] > 0)
        .map((space) => {
          const [x, y] = pointIn(track, space, 0.5, 0.5);
          return (
            <g key={space}>
              <circle cx={x} cy={y} r="0.35" fill={paintFor(limit[space])} />
              <Lettering x={x} y={y} size={limit[space] < 100 ? 0.6 : 0.52} fill={CREAM}>
                {limit[space]}
              </Lettering>
            </g>
          );
        })}
    </>
  );
}

const GRID_BOX = [
  [0.72, 0.14],
  [0.9, 0.14],
  [0.9, 0.86],
  [0.72, 0.86],
];

function Arrow({ board: { track }, spaces }: { board: Board; spaces: readonly Space[] }): JSX.Element {
  const last = spaces[spaces.length - 1];
  const [x, y] = pointIn(track, last, 0.98, 0.5);
  const line = [...routeLine(track, spaces), [x, y] as const];
  const heading = track.centreline.poseAt(track.extents[last].front).heading;
  return (
    <g fill={ARROW}>
      <path d={pathThrough(line)} fill="none" stroke={ARROW} stroke-width="0.17" stroke-linejoin="round" />
      <path d="M-.08-.27L.42 0L-.08.27Z" transform={placedAt({ x, y, heading })} />
      <circle r="0.2" transform={placedAt(poseOn(track, spaces[0]))} />
    </g>
  );
}

function Roofs({ at }: { at: readonly (readonly [number, number])[] }): JSX.Element {
  return (
    <g fill="none" stroke-linecap="square">
      <path d={dots(at, 0.2)} stroke="#000" stroke-opacity="0.16" stroke-width="1.2" />
      {['#c9714b', '#dd9466', '#b45f43'].map((tile, kind) => (
        <path
          key={tile}
          d={dots(at.filter((_, roof) => roof % 3 === kind))}
          stroke={tile}
          stroke-width={1.2 - kind * 0.15}
        />
      ))}
    </g>
  );
}

/** A plate on the nose of each car in a corner, so that a car never hides a limit. */
export function LimitSigns({ board, spaces }: { board: Board; spaces: readonly Space[] }): JSX.Element {
  return (
    <>
      {[...new Set(spaces)]
        .filter((space) => board.limit[space] > 0)
        .map((space) => {
          const { x, y, heading } = poseOn(board.track, space);
          const [signX, signY] = [x + Math.cos(heading) * 0.47, y + Math.sin(heading) * 0.47];
          return (
            <g key={space} class="sc-sign">
              <rect
                x={signX - 0.29}
                y={signY - 0.19}
                width="0.58"
                height="0.38"
                rx="0.07"
                fill={INK}
                stroke="#ffd76a"
                stroke-width="0.035"
              />
              <Lettering x={signX} y={signY} size={0.37} fill="#ffd76a">
                {board.limit[space]}
              </Lettering>
            </g>
          );
        })}
    </>
  );
}

const TAGS: Record<Tone, [paint: string, ink: string]> = {
  free: [CREAM, INK],
  costs: ['#ffb23f', INK],
  risky: [SIGN_RED, '#fff'],
};

/** A label on a lit space. On a corner space it sits aside, to leave the limit showing. */
export function Tag({ text, tone, isAside }: { text: string; tone: Tone; isAside?: boolean }): JSX.Element {
  const [paint, ink] = TAGS[tone];
  const width = 0.24 + text.length * 0.2;
  return (
    <g transform={isAside ? 'translate(0 -.46) scale(.78)' : undefined}>
      <rect
        x={-width / 2}
        y="-0.26"
        width={width}
        height="0.52"
        rx="0.12"
        fill={paint}
        stroke={INK}
        stroke-width="0.03"
      />
      <Lettering size={0.44} fill={ink}>
        {text}
      </Lettering>
    </g>
  );
}
