import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { upTo } from '../../engine/lists.ts';
import { designOf } from '../../games/designs.ts';
import type { TrackFile } from '../../track/file.ts';
import { slugOf } from '../../track/import/index.ts';
import { pointIn } from '../../track/shapes.ts';
import { type Tile, type Tiling, tile } from '../../track/tiles.ts';
import type { Track } from '../../track/track.ts';
import { Lettering } from '../board/lettering.tsx';
import { boundsOf } from '../board/paths.ts';
import { download } from '../ui/download.ts';
import { ChoiceField, Switch } from '../ui/fields.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { backdropOf } from './backdrop.tsx';
import './print.css';
import { laidOut } from './use-bench.ts';

// Lengths on paper are in millimetres.
const PAPERS = [
  { value: { id: 'a4', short: 210, long: 297 }, label: 'A4' },
  { value: { id: 'letter', short: 215.9, long: 279.4 }, label: 'Letter' },
];
/** The length of a space. A 1:64 die-cast car is about 75 by 30. */
const CARS = [
  { value: 78, label: 'Toy cars (1:64)' },
  { value: 50, label: 'Small (1:87)' },
  { value: 32, label: 'Game pieces' },
];
/** What a home printer cannot reach, and room for the labels. */
const MARGIN = 12;
/** The picture runs past the cutting line, so that a wandering cut leaves no white. */
const BLEED = 2;
const MOST_PAGES = 300;

const nameOf = ({ row, column }: Pick<Tile, 'row' | 'column'>): string => `${row + 1}-${column + 1}`;

export function PrintBoard({ file }: { file: TrackFile }): JSX.Element {
  const design = designOf(file.game);
  const { track } = laidOut(file, design);
  const [paper, setPaper] = useState(PAPERS[/-(US|CA|MX)$/.test(navigator.language) ? 1 : 0].value);
  const [space, setSpace] = useState(CARS[0].value);
  const [hasScenery, setScenery] = useState(false);
  const task = useTask();
  const scale = space / design.spaceLength;
  const tiling = useMemo(
    () => tile(track, (paper.short - 2 * MARGIN) / scale, (paper.long - 2 * MARGIN) / scale),
    [paper, scale],
  );
  const { ground, drawing } = useMemo(() => backdropOf(track), [track]);
  const { tiles, width, height } = tiling;
  const box = boundsOf(
    tiles.flatMap(({ x, y }) => [[x, y] as const, [x + width, y + height] as const]),
    0,
  );
  const size = [box.width, box.height].map((length) => Math.round((length * scale) / 10)).join(' × ');
  const [across, down] = [width, height].map((length) => length * scale + 2 * MARGIN);
  const isTooMany = tiles.length > MOST_PAGES;
  const sheet = {
    class: 'board-sheet',
    width: `${across}mm`,
    height: `${down - 0.5}mm`,
    viewBox: `0 0 ${across} ${down - 0.5}`,
  };
  const savePicture = (): void =>
    task.run(async () =>
      download(`${slugOf(file.name)}.svg`, (await import('./picture.tsx')).pictureOf(track), 'image/svg+xml'),
    );

  return (
    <Page title={`Print ${file.name}`}>
      <div class="print-controls">
        <div class="page-heading">
          <h1>Print {file.name}</h1>
          <a href={`#/workshop/track/${file.id}`}>Back to the editor</a>
        </div>
        <div class="panel">
          <ChoiceField label="Paper" choices={PAPERS} value={paper} onChange={setPaper} />
          <ChoiceField
            label="Size"
            hint={`Spaces of ${space} by ${Math.round(scale)} mm`}
            choices={CARS}
            value={space}
            onChange={setSpace}
          />
          <Switch label="Scenery" hint="It takes far more ink" checked={hasScenery} onChange={setScenery} />
          <Problem>{isTooMany ? `That is over ${MOST_PAGES} pages. Choose a smaller size.` : task.problem}</Problem>
          <div class="actions">
            <p role="status">
              {tiles.length} pages and a map. The board is {size} cm.
            </p>
            <button type="button" class="button" onClick={savePicture}>
              Save as one SVG
            </button>
            <button type="button" class="button primary" disabled={isTooMany} onClick={() => print()}>
              Print
            </button>
          </div>
        </div>
      </div>
      <div class={`board-sheets ${paper.id}-${width > height ? 'wide' : 'tall'}`} aria-hidden="true">
        <svg {...sheet}>
          <defs>
            <clipPath id="roadside">
              <path d={roadside(track)} />
            </clipPath>
            <g id="printed-board" clip-path={hasScenery ? undefined : 'url(#roadside)'}>
              {hasScenery && (
                <rect x={box.x - 1} y={box.y - 1} width={box.width + 2} height={box.height + 2} fill={ground} />
              )}
              {drawing}
            </g>
          </defs>
          <text x={MARGIN} y={MARGIN + 6} font-size="8" font-weight="700">
            {file.name}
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
            <use href="#printed-board" opacity="0.55" />
            {tiles.map((each) => (
              <g key={nameOf(each)}>
                <rect
                  x={each.x}
                  y={each.y}
                  width={width}
                  height={height}
                  fill="none"
                  stroke="#000"
                  stroke-width="0.05"
                />
                <Lettering
                  x={each.x + width / 2}
                  y={each.y + height / 2}
                  size={Math.min(width, height) / 3}
                  fill="#000"
                >
                  {nameOf(each)}
                </Lettering>
              </g>
            ))}
          </svg>
        </svg>
        {!isTooMany &&
          tiles.map((each) => (
            <svg key={nameOf(each)} {...sheet}>
              <Piece piece={each} tiling={tiling} scale={scale} />
            </svg>
          ))}
      </div>
    </Page>
  );
}

function Piece({ piece, tiling, scale }: { piece: Tile; tiling: Tiling; scale: number }): JSX.Element {
  const [width, height, bleed] = [tiling.width * scale, tiling.height * scale, BLEED / scale];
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
        viewBox={`${piece.x - bleed} ${piece.y - bleed} ${tiling.width + 2 * bleed} ${tiling.height + 2 * bleed}`}
      >
        <use href="#printed-board" />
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

/** Discs along every lane, which together reach the signs and pit crews beside the road. */
function roadside(track: Track): string {
  const reach = 2.35;
  return upTo(track.size)
    .map((space) => pointIn(track, space, 0.5, 0.5))
    .map(
      ([x, y]) =>
        `M${(x - reach).toFixed(2)} ${y.toFixed(2)}a${reach} ${reach} 0 0 0 ${2 * reach} 0a${reach} ${reach} 0 0 0 ${-2 * reach} 0`,
    )
    .join('');
}
