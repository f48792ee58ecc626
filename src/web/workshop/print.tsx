import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { designOf } from '../../games/designs.ts';
import type { TrackFile } from '../../track/file.ts';
import { slugOf } from '../../track/import/index.ts';
import { tile } from '../../track/tiles.ts';
import { download } from '../ui/download.ts';
import { ChoiceField, Switch } from '../ui/fields.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { BoardSheets, boxOfTiles, MARGIN, MOST_PAGES } from './board-sheets.tsx';
import './print.css';
import { laidOut } from './use-bench.ts';

// Lengths on paper are in millimetres.
const PAPERS = [
  { value: { id: 'a4', short: 210, long: 297 }, label: 'A4' },
  { value: { id: 'letter', short: 215.9, long: 279.4 }, label: 'Letter' },
];
/** The length of a space. A 1:64 die-cast car is about 75 by 30. */
const CARS = [
  { value: 78, label: 'Toy cars', suits: ', for 1:64' },
  { value: 50, label: 'Small cars', suits: ', for 1:87' },
  { value: 32, label: 'Game pieces', suits: '' },
];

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
  const { tiles, width, height } = tiling;
  const box = boxOfTiles(tiling);
  const size = [box.width, box.height].map((length) => Math.round((length * scale) / 10)).join(' × ');
  const isTooMany = tiles.length > MOST_PAGES;
  const savePicture = (): void =>
    task.run(async () =>
      download(`${slugOf(file.name)}.svg`, (await import('./picture.tsx')).pictureOf(track), 'image/svg+xml'),
    );

  return (
    <Page title={`Print ${file.name}`}>
      <div class="print-controls">
        <div class="page-heading">
          <h1>Print the board</h1>
          <a href={`#/workshop/track/${file.id}`}>Back to the editor</a>
        </div>
        <div class="panel">
          <ChoiceField label="Paper" choices={PAPERS} value={paper} onChange={setPaper} />
          <ChoiceField
            label="Size"
            hint={`Spaces of ${space} by ${Math.round(scale)} mm${CARS.find(({ value }) => value === space)?.suits}`}
            choices={CARS}
            value={space}
            onChange={setSpace}
          />
          <Switch label="Scenery" hint="It takes far more ink" checked={hasScenery} onChange={setScenery} />
          <Problem>{isTooMany ? `That is over ${MOST_PAGES} pages. Choose a smaller size.` : task.problem}</Problem>
          <div class="actions">
            <p role="status">
              {tiles.length} pages and a map. The board is {size}&nbsp;cm.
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
        <BoardSheets track={track} tiling={tiling} scale={scale} hasScenery={hasScenery} />
      </div>
    </Page>
  );
}
