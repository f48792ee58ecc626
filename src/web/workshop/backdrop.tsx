import type { JSX } from 'preact';
import { readBoard as readDownforce } from '../../games/downforce/board.ts';
import { readBoard as readRaceway57 } from '../../games/raceway57/board.ts';
import { readBoard as readSpeedCircuit } from '../../games/speed-circuit/board.ts';
import { upTo } from '../../engine/lists.ts';
import { pointIn } from '../../track/shapes.ts';
import type { Track } from '../../track/track.ts';
import { type Box, boundsOf } from '../board/paths.ts';
import { Circuit as DownforceCircuit } from '../games/downforce/circuit.tsx';
import { landscapeOf as downforceLandscape } from '../games/downforce/landscape.tsx';
import { GRASS } from '../games/raceway57/looks.ts';
import { Speedway } from '../games/raceway57/speedway.tsx';
import { Circuit as SpeedCircuit } from '../games/speed-circuit/circuit.tsx';
import { landscapeOf as speedCircuitLandscape } from '../games/speed-circuit/looks.ts';

const carryOn = (): void => undefined;

/** A track as its own game draws it, faults and all. */
export function backdropOf(track: Track): { ground: string; drawing: JSX.Element } {
  const { game, id } = track.file;
  if (game === 'raceway57') return { ground: GRASS, drawing: <Speedway board={readRaceway57(track, carryOn)} /> };
  if (game === 'downforce') {
    return {
      ground: downforceLandscape(id).ground,
      drawing: <DownforceCircuit board={readDownforce(track, carryOn)} />,
    };
  }
  return {
    ground: speedCircuitLandscape(id).ground,
    drawing: <SpeedCircuit board={readSpeedCircuit(track, carryOn)} />,
  };
}

export function boxOf(track: Track, margin = 3): Box {
  return boundsOf(
    upTo(track.size).map((space) => pointIn(track, space, 0.5, 0.5)),
    margin,
  );
}

/** The whole board as one picture. */
export function BoardPicture({ track, children }: { track: Track; children?: JSX.Element }): JSX.Element {
  const { ground, drawing } = backdropOf(track);
  const [x, y, width, height] = Object.values(boxOf(track)).map((length) => Number(length.toFixed(2)));
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={`${x} ${y} ${width} ${height}`} role="img">
      <title>{track.file.name}</title>
      {children}
      <clipPath id="whole-board">
        <rect x={x} y={y} width={width} height={height} />
      </clipPath>
      <g clip-path="url(#whole-board)">
        <rect x={x} y={y} width={width} height={height} fill={ground} />
        {drawing}
      </g>
    </svg>
  );
}
