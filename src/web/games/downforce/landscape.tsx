import type { ComponentType, JSX } from 'preact';
import { seededChance } from '../../../engine/chance.ts';
import { upTo } from '../../../engine/lists.ts';
import { distanceBetween } from '../../../track/centreline.ts';
import type { Point } from '../../../track/file.ts';
import { pointIn } from '../../../track/shapes.ts';
import type { Track } from '../../../track/track.ts';
import { boundsOf, pathThrough } from '../../board/paths.ts';
import { Grandstand, scatter, Trees } from '../../board/scenery.tsx';

type Props = { track: Track };

/** The country that a track runs through. */
interface Landscape {
  ground: string;
  verge: string;
  Scenery: ComponentType<Props>;
}

function lapPath({ file }: Track): string {
  return `${pathThrough(file.centreline)}Z`;
}

function MainStand({ track, side }: Props & { side: 1 | -1 }): JSX.Element {
  return <Grandstand track={track} from={-6} to={4} across={side * 2.3} rows={3} />;
}

/** The middles of the squares of a grid that lie clear of the road. */
function plots(track: Track, size: number, clearance: number): Point[] {
  const spaces = upTo(track.size).map((space) => pointIn(track, space, 0.5, 0.5));
  const box = boundsOf(spaces, 16);
  return upTo(Math.ceil(box.width / size))
    .flatMap((column) =>
      upTo(Math.ceil(box.height / size)).map((row): Point => [box.x + column * size, box.y + row * size]),
    )
    .filter((plot) => spaces.every((space) => distanceBetween(plot, space) > clearance));
}

function Park({ track }: Props): JSX.Element {
  return (
    <>
      <path d={lapPath(track)} fill="#58a257" stroke="#58a257" stroke-width="7" stroke-linejoin="round" />
      <Trees at={scatter(track, 3, 80)} />
      <MainStand track={track} side={1} />
    </>
  );
}

const ROOFS = ['#c9744f', '#d9a066', '#b65a45', '#e3d3b4'];

function Harbour({ track }: Props): JSX.Element {
  const chance = seededChance(7);
  const boats = plots(track, 3.4, 5.6).filter(() => chance.below(4) === 0);
  return (
    <g stroke-linejoin="round">
      <path d={lapPath(track)} fill="none" stroke="#2a8bab" stroke-width="10" />
      {boats.map(([x, y], at) => (
        <g key={at} transform={`translate(${x} ${y}) rotate(${chance.below(50) - 40})`}>
          <path d="M-.9-.25L-2.4-.5M-.9.25L-2.4.5" stroke="#fff" stroke-opacity="0.3" stroke-width="0.1" />
          <path d="M-.9-.34H.3Q.9-.25 1.15 0Q.9.25.3.34H-.9Z" fill="#f5f6f8" />
          <path d="M-.5-.2H.25L.45 0L.25.2H-.5Z" fill={at % 3 ? '#27425c' : ROOFS[at % 4]} />
        </g>
      ))}
      <path d={lapPath(track)} fill="none" stroke="#8d8168" stroke-width="7.5" />
      <path d={lapPath(track)} fill="none" stroke="#dccfae" stroke-width="7.2" />
      <MainStand track={track} side={-1} />
    </g>
  );
}

function City({ track }: Props): JSX.Element {
  const chance = seededChance(3);
  const shades = ['#1f263b', '#242c45', '#282741', '#1c2e40'];
  return (
    <>
      {plots(track, 2.9, 2.5).map(([x, y], at) => {
        const [width, height] = [1.9 + chance.below(7) / 10, 1.9 + chance.below(7) / 10];
        return (
          <g key={at} transform={`translate(${x - width / 2} ${y - height / 2})`}>
            <rect x="0.2" y="0.25" width={width} height={height} fill="#0b0e18" />
            <rect width={width} height={height} fill={shades[chance.below(4)]} stroke="#323b59" stroke-width="0.07" />
            <path
              d={`M.35 .45h${width - 0.7}M.35 ${height - 0.45}h${(width - 0.7) * (chance.below(3) / 2)}`}
              stroke={['#ffd98a', '#7fe3ff', '#59668f', '#59668f'][chance.below(4)]}
              stroke-opacity="0.45"
              stroke-width="0.16"
              stroke-dasharray="0.2 0.16"
            />
          </g>
        );
      })}
    </>
  );
}

function Mountain({ track }: Props): JSX.Element {
  const contours = ['#6f8468', '#7f8f72', '#94997e', '#a9a48b', '#bcb39b'];
  return (
    <g stroke-linejoin="round">
      {contours.map((shade, level) => (
        <path
          key={shade}
          d={lapPath(track)}
          fill={level < 2 ? shade : 'none'}
          stroke={shade}
          stroke-width={19 - level * 3.3}
        />
      ))}
      {scatter(track, 2.7, 90).map(([x, y], at) => (
        <g key={at} transform={`translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${0.7 + (at % 4) * 0.13})`}>
          {at % 6 === 0 ? (
            <>
              <path d="M-.8.4L-.4-.4L.2-.55L.8.1L.5.5Z" fill="#75757a" />
              <path d="M-.8.4L-.4-.4L.2-.55L0 .1Z" fill="#a2a2a6" />
            </>
          ) : (
            <>
              <path d="M0-1L.42-.25H.24L.62.45H-.62L-.24-.25H-.42Z" fill="#1f4a38" />
              <path d="M0-1V.45H-.62L-.24-.25H-.42Z" fill="#2e6549" />
            </>
          )}
        </g>
      ))}
    </g>
  );
}

const PARK: Landscape = { ground: '#478c4c', verge: '#6db567', Scenery: Park };

const LANDSCAPES = new Map<string, Landscape>([
  ['harbour', { ground: '#1d7496', verge: '#bfb08c', Scenery: Harbour }],
  ['crosstown', { ground: '#121623', verge: '#2f3750', Scenery: City }],
  ['switchback', { ground: '#607a5f', verge: '#8a8270', Scenery: Mountain }],
]);

export function landscapeOf(trackId: string): Landscape {
  return LANDSCAPES.get(trackId) ?? PARK;
}
