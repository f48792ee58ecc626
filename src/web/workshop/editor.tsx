import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../engine/words.ts';
import type { TrackFile } from '../../track/file.ts';
import { slugOf } from '../../track/import/index.ts';
import { trackText } from '../../track/text.ts';
import { lapLength, type Space } from '../../track/track.ts';
import { listingOf } from '../games/index.ts';
import { labAddress } from '../lab/address.ts';
import { youAndBots } from '../local/drivers.ts';
import { startRace } from '../local/garage.ts';
import { goTo, useTitle } from '../navigation.ts';
import { download } from '../ui/download.ts';
import { Glyph, Icon, IconButton } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { GLYPHS } from './glyphs.ts';
import { MarksPanel, useBrush } from './marks-panel.tsx';
import { RoadPanel } from './road-panel.tsx';
import { REACHES, ShapePanel } from './shape-panel.tsx';
import { type Mode, Stage } from './stage.tsx';
import { type Bench, useBench } from './use-bench.ts';

const MODES: readonly { mode: Mode; label: string }[] = [
  { mode: 'shape', label: 'Shape' },
  { mode: 'road', label: 'Lanes' },
  { mode: 'marks', label: 'Marks' },
];

export function Editor({ draft }: { draft: TrackFile }): JSX.Element {
  const bench = useBench(draft);
  const brush = useBrush(bench);
  const task = useTask();
  const [mode, setMode] = useState<Mode>('shape');
  const [reach, setReach] = useState(REACHES[1].value);
  const { file, track } = bench;
  const canRace = !bench.problems.some(({ stopsRacing }) => stopsRacing);
  useTitle(file.name);

  useEffect(() => {
    function shortcut(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
      if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? bench.redo : bench.undo)?.();
    }
    addEventListener('keydown', shortcut);
    return () => removeEventListener('keydown', shortcut);
  });

  function choose(space: Space): void {
    bench.select(space);
    if (mode === 'marks') brush.apply(space);
  }

  function rename(input: HTMLInputElement): void {
    const name = input.value.trim();
    if (name) bench.edit(() => ({ ...file, name }));
    else input.value = file.name;
  }

  const testDrive = (): void =>
    task.run(() => startRace(file.game, { track: file }, youAndBots(listingOf(file.game).rivals)));
  const affected = (space: Space): readonly Space[] => (mode === 'marks' ? brush.spacesAt(space) : [space]);
  return (
    <main class="editor">
      <header class="editor-top">
        <IconButton icon="back" label="Back to the workshop" onClick={() => goTo('workshop')} />
        <h1 class="unseen">Track editor</h1>
        <input
          key={file.name}
          type="text"
          aria-label="Track name"
          maxLength={60}
          defaultValue={file.name}
          onChange={(event) => rename(event.currentTarget)}
        />
        <IconButton icon="undo" label="Undo" disabled={!bench.undo} onClick={() => bench.undo?.()} />
        <button
          type="button"
          class="icon-button"
          aria-label="Redo"
          title="Redo"
          disabled={!bench.redo}
          onClick={bench.redo}
        >
          <Glyph path={GLYPHS.redo} />
        </button>
        <button type="button" class="button primary" disabled={!canRace || task.busy} onClick={testDrive}>
          Test drive
        </button>
      </header>
      <Stage bench={bench} mode={mode} reach={reach} affected={affected} onChoose={choose} />
      <aside class="editor-side" aria-label="Tools">
        <div class="segments" role="radiogroup" aria-label="What to edit">
          {MODES.map((each) => (
            <label key={each.mode}>
              <input type="radio" name="mode" checked={mode === each.mode} onChange={() => setMode(each.mode)} />
              {each.label}
            </label>
          ))}
        </div>
        <div class="editor-panel">
          <Problem>{bench.notice ?? task.problem}</Problem>
          {mode === 'shape' && <ShapePanel bench={bench} reach={reach} onReach={setReach} />}
          {mode === 'road' && <RoadPanel bench={bench} />}
          {mode === 'marks' && <MarksPanel bench={bench} brush={brush} />}
          <p class="footnote" id="editor-keys">
            On the board: arrow keys move as a driver would, Page Up and Down go by section, Enter marks, and Shift with
            an arrow bends the road.
          </p>
        </div>
        <Problems bench={bench} summary={canRace ? `${lapLength(track)} spaces a lap` : 'Not ready to race'} />
        <div class="editor-out">
          <button
            type="button"
            class="button"
            disabled={!canRace}
            onClick={() => goTo(labAddress(file.game, { track: file.id }))}
          >
            <Glyph path={GLYPHS.flask} />
            Lab
          </button>
          <a class="button" href={`#/workshop/print/${file.id}`}>
            <Glyph path={GLYPHS.printer} />
            Print
          </a>
          <button
            type="button"
            class="button"
            onClick={() =>
              download(
                `${slugOf(file.name)}.track.json`,
                trackText({ ...file, id: slugOf(file.name) }),
                'application/json',
              )
            }
          >
            <Icon name="download" />
            Export
          </button>
        </div>
      </aside>
    </main>
  );
}

/** Numbered as they are on the board. Choosing one goes to it. */
function Problems({ bench: { problems, select }, summary }: { bench: Bench; summary: string }): JSX.Element {
  return (
    <section class="editor-problems" aria-label="Problems">
      <p role="status" class={problems.length > 0 ? 'has-problems' : undefined}>
        {summary} · {problems.length > 0 ? counted(problems.length, 'problem') : 'no problems'}
      </p>
      {problems.map(({ message, spaces: [space] }, at) => (
        <button key={at} type="button" disabled={space === undefined} onClick={() => select(space)}>
          <b>{at + 1}</b>
          {message}
        </button>
      ))}
    </section>
  );
}
