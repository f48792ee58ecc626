import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import type { Board, DropDown } from '../../../games/raceway57/board.ts';
import { RESOURCES } from '../../../games/raceway57/resources.ts';
import { pointIn, poseOn } from '../../../track/shapes.ts';
import type { Space, Track } from '../../../track/track.ts';
import { Lettering } from '../../board/lettering.tsx';
import { boundsOf, lineBeside, pathThrough, placedAt, smoothed, spacesPath } from '../../board/paths.ts';
import { Road, type RoadLook, spanOf, turnOf } from '../../board/road.tsx';
import { Grandstand, scatter, Trees } from '../../board/scenery.tsx';
import type { Livery } from '../../ui/livery.tsx';
import { GAUGE_GLYPHS, SURFACES } from './looks.ts';

const LOOK: RoadLook = { asphalt: '#4a4e56', seams: '#15171b', edge: '#ffd23f', verge: '#4a4e56' };

interface Props {
  board: Board;
  /** By pit number, the car that stops there. */
  crews?: ReadonlyMap<number, { livery: Livery; label: number }>;
}

/** Everything on a Raceway 57 board that does not move. */
export function Speedway({ board, crews }: Props): JSX.Element {
  const { track } = board;
  const turns = upTo(track.sections.length).map((section) => turnOf(track, section));
  // An oval turns one way only, and has room for a wall and stands all round. A road course has not.
  const isOval = turns.every((turn) => turn < 0.2);
  const stalls = upTo(track.size).filter((space) => board.pit[space] > 0);
  return (
    <>
      {isOval ? <Stadium track={track} /> : <Trees at={scatter(track, 2.6, 70)} />}
      <Road track={track} look={LOOK} surface={(spaces) => <Surfaces board={board} spaces={spaces} />} />
      {stalls.map((space) => (
        <Stall key={space} track={track} space={space} pit={board.pit[space]} crew={crews?.get(board.pit[space])} />
      ))}
      {board.dropDowns.map((arrow) => (
        <Arrow key={arrow.from} track={track} arrow={arrow} />
      ))}
    </>
  );
}

function Surfaces({ board, spaces }: { board: Board; spaces: readonly Space[] }): JSX.Element {
  return (
    <>
      {RESOURCES.map((resource) => {
        const painted = spaces.filter((space) => board.resource[space] === resource);
        const { paint, ink } = SURFACES[resource];
        return (
          <g key={resource}>
            <path d={spacesPath(board.track, painted)} fill={paint} />
            <g fill="none" stroke={ink} stroke-width="2.6" stroke-linecap="round">
              {painted
                .filter((space) => !board.pit[space])
                .map((space) => {
                  const [x, y] = pointIn(board.track, space, 0.5, 0.5);
                  return (
                    <path
                      key={space}
                      d={GAUGE_GLYPHS[resource]}
                      transform={`translate(${x - 0.18} ${y - 0.18}) scale(.015)`}
                    />
                  );
                })}
            </g>
          </g>
        );
      })}
    </>
  );
}

function Stadium({ track }: { track: Track }): JSX.Element {
  const lap = track.centreline.length;
  const wall = Math.max(...track.sections.map((_, section) => spanOf(track, section).right));
  const ring = (across: number): string => `${pathThrough(lineBeside(track, 0, lap, across))}Z`;
  const infield = boundsOf(lineBeside(track, 0, lap, -wall), 0);
  const [x, y] = [infield.x + infield.width / 2, infield.y + infield.height / 2];
  const stripes = upTo(Math.ceil((infield.width + infield.height) / 2.4)).map(
    (stripe) => `M${infield.x + stripe * 2.4} ${infield.y}l${-infield.height} ${infield.height}`,
  );
  const stands = 12;
  const outside = scatter(track, 6.4, 110);
  return (
    <>
      <Trees at={outside} />
      <path d={ring(wall + 4.1)} fill="#6d7480" />
      <path d={ring(wall + 3.9)} fill="#3f4550" />
      {upTo(stands).map((stand) => (
        <Grandstand
          key={stand}
          track={track}
          from={((stand + 0.04) * lap) / stands}
          to={((stand + 0.96) * lap) / stands}
          across={wall + 1.25}
          rows={5}
        />
      ))}
      <path d={ring(wall + 0.9)} fill="none" stroke="#f1f1ee" stroke-width="0.3" />
      <path d={ring(wall + 0.9)} fill="none" stroke="#1f5fc4" stroke-width="0.3" stroke-dasharray="1.6 3.2" />
      <clipPath id="infield">
        <path d={ring(-wall)} />
      </clipPath>
      <path d={ring(-wall)} fill="#3f8449" />
      <path d={stripes.join('')} clip-path="url(#infield)" stroke="#4a9253" stroke-width="0.85" />
      <Lettering
        x={x}
        y={y + 0.65}
        size={Math.min(1.75, (infield.width * 1.55) / track.file.name.length)}
        fill="#f3f7ec"
        italic
      >
        {track.file.name.toUpperCase()}
      </Lettering>
    </>
  );
}

interface StallProps {
  track: Track;
  space: Space;
  pit: number;
  crew?: { livery: Livery; label: number };
}

/** The stall, and beside it the crew's awning with the number of their car. */
function Stall({ track, space, pit, crew }: StallProps): JSX.Element {
  const pose = poseOn(track, space);
  const side = track.extents[space].ref[1] === 0 ? -1 : 1;
  const [x, y] = pointIn(track, space, 0.5, 0.5 + side * 1.12);
  return (
    <>
      <g transform={placedAt(pose)}>
        <rect
          x="-0.68"
          y="-0.4"
          width="1.36"
          height="0.8"
          rx="0.08"
          fill="none"
          stroke={crew?.livery.paint ?? '#999'}
          stroke-width="0.1"
        />
        <rect
          x="-0.68"
          y={side * 1.12 - 0.42}
          width="1.36"
          height="0.84"
          rx="0.08"
          fill={crew?.livery.paint ?? '#7d8490'}
          stroke="#15171b"
          stroke-width="0.04"
        />
      </g>
      <Lettering x={pose.x} y={pose.y} size={0.46} fill="#55534d">{`PIT ${pit}`}</Lettering>
      {crew && (
        <>
          <circle cx={x} cy={y} r="0.28" fill="#fff" />
          <Lettering x={x} y={y} size={0.48} fill="#11141a">
            {crew.label}
          </Lettering>
        </>
      )}
    </>
  );
}

function Arrow({ track, arrow }: { track: Track; arrow: DropDown }): JSX.Element {
  const line = smoothed(
    smoothed([arrow.from, ...arrow.over, arrow.to].map((space) => pointIn(track, space, 0.5, 0.5))),
  );
  const [[fromX, fromY], [lastX, lastY], [x, y]] = [line[0], line[line.length - 2], line[line.length - 1]];
  return (
    <g fill="#ff8a2b">
      <path d={pathThrough(line)} fill="none" stroke="#ff8a2b" stroke-width="0.2" stroke-dasharray="0.34 0.14" />
      <path d="M.36 0L-.2.33V-.33Z" transform={placedAt({ x, y, heading: Math.atan2(y - lastY, x - lastX) })} />
      <rect x={fromX - 0.5} y={fromY - 0.24} width="1" height="0.48" rx="0.24" />
      <Lettering x={fromX} y={fromY} size={0.36} fill="#11141a">
        DROP
      </Lettering>
    </g>
  );
}
