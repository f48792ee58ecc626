import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import type { Board } from '../../../games/downforce/board.ts';
import { distanceBetween } from '../../../track/centreline.ts';
import { lineAlong, pointIn, poseOn } from '../../../track/shapes.ts';
import { marksOf, type Space, type Track } from '../../../track/track.ts';
import { Lettering } from '../../board/lettering.tsx';
import { pathThrough, placedAt, spacesPath } from '../../board/paths.ts';
import { Road, spanOf } from '../../board/road.tsx';
import { landscapeOf } from './landscape.tsx';

const GOLD = '#ffd23f';
const ARROW = 'M-.42-.06H.08V-.22L.44 0L.08.22V.06H-.42Z';
const SIGN_GAP = 1.15;

/** Everything on a Downforce board that does not move. */
export function Circuit({ board }: { board: Board }): JSX.Element {
  const { track } = board;
  const { Scenery, verge } = landscapeOf(track.file.id);
  return (
    <>
      <Scenery track={track} />
      <Road
        track={track}
        look={{ asphalt: '#59606d', seams: '#c3c9d4', edge: '#f4f2ec', verge }}
        surface={(spaces) => <Surface board={board} spaces={spaces} />}
      />
      <RumbleStrips track={track} />
      <ShortCuts track={track} />
      {board.bettingLines.map((progress, bet) => (
        <BettingLine key={bet} track={track} space={track.progress.indexOf(progress)} bet={bet} />
      ))}
      {board.grid.map((space, slot) => (
        <g key={space} transform={placedAt(poseOn(track, space))}>
          <path d="M.3-.38h.34v.76H.3" fill="none" stroke="#fff" stroke-width="0.06" />
          <g transform="rotate(90)" opacity="0.6">
            <Lettering size={0.55} fill="#fff">
              {slot + 1}
            </Lettering>
          </g>
        </g>
      ))}
    </>
  );
}

/** Curved spaces are a shade darker, for Determined's sake. */
function Surface({ board, spaces }: { board: Board; spaces: readonly Space[] }): JSX.Element {
  const { track, rectangular, dangerous } = board;
  const curved = spaces.filter((space) => !rectangular[space]);
  return (
    <>
      <path d={spacesPath(track, curved)} fill="#4b515d" />
      <Junctions track={track} spaces={spaces} />
      {spaces.map((space) => dangerous[space] === 1 && <BrokenRoad key={space} track={track} space={space} />)}
    </>
  );
}

/** A level crossing is a yellow box, with arrows before it to say that the way is straight on. */
function Junctions({ track, spaces }: { track: Track; spaces: readonly Space[] }): JSX.Element {
  const isCrossing = (space: Space): boolean => track.crossing[space].length > 0;
  const approaches = spaces.filter((space) => !isCrossing(space) && track.ahead[space].some(isCrossing));
  return (
    <>
      <path d={spacesPath(track, spaces.filter(isCrossing))} fill="#8a7a3a" />
      {approaches.map((space) => (
        <path key={space} d={ARROW} transform={placedAt(poseOn(track, space))} fill={GOLD} opacity="0.85" />
      ))}
    </>
  );
}

/** Arrows down the shorter branch of each split, and a sign for what it saves. */
function ShortCuts({ track }: { track: Track }): JSX.Element {
  return (
    <>
      {track.file.sections.map(({ wall, lanes }, section) => {
        if (!wall) return null;
        const branches = [lanes.slice(0, wall.after + 1), lanes.slice(wall.after + 1)].map((counts) =>
          Math.min(...counts),
        );
        const saving = Math.abs(branches[0] - branches[1]);
        const lane = track.sections[section][lanes.indexOf(Math.min(...lanes))];
        const [x, y] = pointIn(
          track,
          lane[lane.length >> 1],
          lane.length % 2 ? 0.5 : 0,
          branches[0] < branches[1] ? -0.55 : 1.55,
        );
        return (
          saving > 0 && (
            <g key={section}>
              {lane.map((space) => (
                <path key={space} d={ARROW} transform={placedAt(poseOn(track, space))} fill="#7fe3ff" opacity="0.7" />
              ))}
              <circle cx={x} cy={y} r="0.42" fill="#7fe3ff" />
              <Lettering x={x} y={y} size={0.56} fill="#11141a">
                −{saving}
              </Lettering>
            </g>
          )
        );
      })}
    </>
  );
}

function BrokenRoad({ track, space }: { track: Track; space: Space }): JSX.Element {
  return (
    <>
      <path d={spacesPath(track, [space])} fill="#b08a5c" />
      <g transform={`${placedAt(poseOn(track, space))} scale(${space % 2 ? -1 : 1} 1)`}>
        <path
          d="M-.7-.1l.25.12.14-.2.2.1M-.31-.18l-.05-.28M.7.15L.45.05.33.26.1.3M.45.05l.08-.4M-.45.02l-.06.4"
          fill="none"
          stroke="#3d2b18"
          stroke-width="0.05"
        />
        <path
          d="M-.62-.4l.14-.04.07.12-.15.07zM.5.3l.15-.03.05.13-.17.05zM.2-.42l.13.02v.12l-.14-.02z"
          fill="#5d4a35"
        />
      </g>
      <g transform={`translate(${pointIn(track, space, 0.5, 0.5).join(' ')})`}>
        <path d="M0-.3L.31.24H-.31Z" fill={GOLD} stroke="#23180c" stroke-width="0.05" stroke-linejoin="round" />
        <path d="M0-.11v.17M0 .11v.06" stroke="#23180c" stroke-width="0.07" />
      </g>
    </>
  );
}

function RumbleStrips({ track }: { track: Track }): JSX.Element {
  const strips = marksOf(track, 'rumble').flatMap(({ spaces, value }) =>
    spaces.map((space) => {
      const isOnLeft = value === undefined ? track.extents[space].ref[1] === 0 : value < 0;
      return lineAlong(track, space, isOnLeft ? -0.2 : 1.2);
    }),
  );
  return (
    <g fill="none" stroke-width="0.42">
      <path d={strips.map(pathThrough).join('')} stroke="#fff" />
      {strips.map((strip, at) => (
        <path key={at} d={pathThrough(strip)} pathLength={6} stroke="#e0242f" stroke-dasharray="1" />
      ))}
    </g>
  );
}

function BettingLine({ track, space, bet }: { track: Track; space: Space; bet: number }): JSX.Element {
  const { ref, front } = track.extents[space];
  const { left, right } = spanOf(track, ref[0]);
  // The sign stands on whichever side has more room.
  const spaces = upTo(track.size).map((other) => pointIn(track, other, 0.5, 0.5));
  const crowding = (across: number): number => {
    const { x, y } = track.centreline.poseAt(front, across);
    return spaces.filter((centre) => distanceBetween(centre, [x, y]) < 2.6).length;
  };
  const isOnLeft = crowding(left - SIGN_GAP) <= crowding(right + SIGN_GAP);
  const sign = track.centreline.poseAt(front, isOnLeft ? left - SIGN_GAP : right + SIGN_GAP);
  const end = track.centreline.poseAt(front, isOnLeft ? right : left);
  const line = `M${sign.x} ${sign.y}L${end.x} ${end.y}`;
  return (
    <>
      <path d={line} stroke="#23180c" stroke-width="0.32" />
      <path d={line} stroke={GOLD} stroke-width="0.22" />
      <circle cx={sign.x} cy={sign.y} r="0.66" fill={GOLD} stroke="#23180c" stroke-width="0.07" />
      <Lettering x={sign.x} y={sign.y - 0.27} size={0.36} fill="#23180c">
        BET
      </Lettering>
      <Lettering x={sign.x} y={sign.y + 0.2} size={0.66} fill="#23180c">
        {bet + 1}
      </Lettering>
    </>
  );
}
