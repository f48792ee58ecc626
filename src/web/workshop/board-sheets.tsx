import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { upTo } from '../../engine/lists.ts';
import type { Point } from '../../track/file.ts';
import { pointIn } from '../../track/shapes.ts';
import type { Tile, Tiling } from '../../track/tiles.ts';
import type { Track } from '../../track/track.ts';
import { Lettering } from '../board/lettering.tsx';
import { type Box, boundsOf } from '../board/paths.ts';
import { backdropOf } from './backdrop.tsx';
import { type Cutter, cutterOf, overlaps } from './cut-out.ts';

// Lengths on paper are in millimetres.
/** What a home printer cannot reach, and room for the labels. */
export const MARGIN = 12;
/** The picture runs past the cutting line, so that a wandering cut leaves no white. */
const BLEED = 2;
export const MOST_PAGES = 300;
/** In lanes: from a space to the signs and pit crews beside the road. */
const ROADSIDE = 2.35;

const nameOf = ({ row, column }: Tile): string => `${row + 1}-${column + 1}`;

interface Props {
  track: Track;
  tiling: Tiling;
  /** Millimetres to a lane. */
  scale: number;
  hasScenery: boolean;
}

export function boxOfTiles({ tiles, width, height }: Tiling): Box {
  return boundsOf(
    tiles.flatMap(({ x, y }) => [[x, y] as const, [x + width, y + height] as const]),
    0,
  );
}

/** A map of the pages, and then the pages. */
export function BoardSheets({ track, tiling, scale, hasScenery }: Props): JSX.Element {
  const { ground, drawing } = useMemo(() => backdropOf(track), [track]);
  const centres = useMemo(() => upTo(track.size).map((space) => pointIn(track, space, 0.5, 0.5)), [track]);
  const board = useRef<SVGGElement>(null);
  const [cutter, setCutter] = useState<Cutter>();
  useLayoutEffect(() => setCutter(() => (board.current ? cutterOf(board.current) : undefined)), [track]);
  const { tiles, width, height } = tiling;
  const box = boxOfTiles(tiling);
  const [across, down] = [width, height].map((length) => length * scale + 2 * MARGIN);
  // A sheet as tall as its page would spill on to another.
  const size = { width: `${across}mm`, height: `${down - 0.5}mm`, viewBox: `0 0 ${across} ${down - 0.5}` };
  const setting = { ground: hasScenery ? ground : undefined, centres };

  return (
    <>
      <svg class="board-sheet" {...size}>
        <text x={MARGIN} y={MARGIN + 6} font-size="8" font-weight="700">
          {track.file.name}
        </text>
        <text x={MARGIN} y={MARGIN + 13} font-size="3.6">
          Print at 100%, with no margins. Trim each page along its marks and tape it to its neighbours.
        </text>
        <path d={`M${MARGIN} ${MARGIN + 18}v3h100v-3`} fill="none" stroke="#000" stroke-width="0.3" />
        <text x={MARGIN + 103} y={MARGIN + 21} font-size="3.6">
          This should measure 100 mm.
        </text>
        <svg
          x={MARGIN}
          y={MARGIN + 28}
          width={across - 2 * MARGIN}
          height={down - 2 * MARGIN - 28}
          viewBox={`${box.x - 0.1} ${box.y - 0.1} ${box.width + 0.2} ${box.height + 0.2}`}
        >
          <g opacity="0.55">
            <Setting name="map" part={box} {...setting}>
              <g ref={board}>{drawing}</g>
            </Setting>
          </g>
          {tiles.map((each) => (
            <g key={nameOf(each)}>
              <rect x={each.x} y={each.y} width={width} height={height} fill="none" stroke="#000" stroke-width="0.05" />
              <Lettering x={each.x + width / 2} y={each.y + height / 2} size={Math.min(width, height) / 3} fill="#000">
                {nameOf(each)}
              </Lettering>
            </g>
          ))}
        </svg>
      </svg>
      {cutter &&
        tiles.length <= MOST_PAGES &&
        tiles.map((each) => (
          <svg key={nameOf(each)} class="board-sheet" {...size}>
            <Piece piece={each} tiling={tiling} scale={scale} cutter={cutter} {...setting} />
          </svg>
        ))}
    </>
  );
}

interface SettingProps {
  /** Absent where only the road and what stands beside it are printed. */
  ground?: string;
  /** Of every space. */
  centres: readonly Point[];
}

function Setting(props: SettingProps & { name: string; part: Box; children: ComponentChildren }): JSX.Element {
  const { ground, centres, name, part, children } = props;
  const discs = centres
    .filter((centre) => overlaps(boundsOf([centre], ROADSIDE), part))
    .map(([x, y]) => {
      const half = (by: number): string => `a${ROADSIDE} ${ROADSIDE} 0 0 0 ${by * ROADSIDE} 0`;
      return `M${(x - ROADSIDE).toFixed(2)} ${y.toFixed(2)}${half(2)}${half(-2)}`;
    });
  return (
    <g clip-path={`url(#printed-${name})`}>
      <clipPath id={`printed-${name}`}>{ground ? <rect {...part} /> : <path d={discs.join('')} />}</clipPath>
      <rect {...part} fill={ground ?? 'none'} />
      {children}
    </g>
  );
}

interface PieceProps extends SettingProps, Pick<Props, 'tiling' | 'scale'> {
  piece: Tile;
  cutter: Cutter;
}

function Piece({ piece, tiling, scale, cutter, ...setting }: PieceProps): JSX.Element {
  const [width, height, bleed] = [tiling.width * scale, tiling.height * scale, BLEED / scale];
  const part = {
    x: piece.x - bleed,
    y: piece.y - bleed,
    width: tiling.width + 2 * bleed,
    height: tiling.height + 2 * bleed,
  };
  const holder = useRef<SVGGElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(cutter(part) ?? ''), [cutter, piece]);
  const cuts = [
    ...[0, height].map((y) => `M-9 ${y}h6M${width + 3} ${y}h6`),
    ...[0, width].map((x) => `M${x} -9v6M${x} ${height + 3}v6`),
  ];
  const sides = [
    { row: -1, column: 0, at: `translate(${width / 2} -4)` },
    { row: 1, column: 0, at: `translate(${width / 2} ${height + 6})` },
    { row: 0, column: -1, at: `translate(-4 ${height / 2}) rotate(-90)` },
    { row: 0, column: 1, at: `translate(${width + 4} ${height / 2}) rotate(90)` },
  ];
  return (
    <g transform={`translate(${MARGIN} ${MARGIN})`} font-size="3.2">
      <svg
        x={-BLEED}
        y={-BLEED}
        width={width + 2 * BLEED}
        height={height + 2 * BLEED}
        viewBox={`${part.x} ${part.y} ${part.width} ${part.height}`}
      >
        <Setting name={nameOf(piece)} part={part} {...setting}>
          <g ref={holder} />
        </Setting>
      </svg>
      <path d={cuts.join('')} stroke="#000" stroke-width="0.25" />
      <text x="3" y="-4" font-size="4" font-weight="700">
        {nameOf(piece)}
      </text>
      {sides.map(({ row, column, at }) => {
        const next = tiling.tiles.find(
          (other) => other.row === piece.row + row && other.column === piece.column + column,
        );
        return next && <text key={at} transform={at} text-anchor="middle">{`joins ${nameOf(next)}`}</text>;
      })}
    </g>
  );
}
