import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DESIGNS, designOf } from '../../games/designs.ts';
import { parseTrack, TRACK_FORMAT, type TrackFile } from '../../track/file.ts';
import { checkOutlineSize, type Outline, readOutline } from '../../track/import/outline.ts';
import { checkTrack } from '../../track/check.ts';
import { TrackError } from '../../engine/errors.ts';
import { parseJson } from '../../track/import/geojson.ts';
import { goTo } from '../navigation.ts';
import { TrackOutline } from '../setup/track-picker.tsx';
import { usePreference } from '../storage/preferences.ts';
import { DeleteDialog } from '../ui/delete-dialog.tsx';
import { ChoiceField } from '../ui/fields.tsx';
import { Glyph, Icon, IconButton } from '../ui/icon.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { addDraft, deleteDraft, listDrafts } from './drafts.ts';
import { GLYPHS } from './glyphs.ts';
import { ImportDialog } from './import-dialog.tsx';
import { Sketch } from './sketch.tsx';

async function open(track: TrackFile): Promise<void> {
  goTo(`workshop/track/${(await addDraft(track)).id}`);
}

export function Front({ initial }: { initial: TrackFile[] }): JSX.Element {
  const [game, setGame] = usePreference<string>('workshop.game', DESIGNS[0].game);
  const [drafts, setDrafts] = useState(initial);
  const [outline, setOutline] = useState<Outline>();
  const [isSketching, setSketching] = useState(false);
  const [doomed, setDoomed] = useState<TrackFile>();
  const task = useTask();
  const design = designOf(game);

  function read(file: File | undefined): void {
    if (!file) return;
    task.run(async () => {
      checkOutlineSize(file.size);
      const text = await file.text();
      if (!text.includes(`"${TRACK_FORMAT}"`)) return setOutline(readOutline(text, file.name));
      const track = parseTrack(parseJson(text));
      const checked = checkTrack(track, designOf(track.game));
      if (!checked.track) throw new TrackError(checked.problems[0].message);
      await open(track);
    });
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    read(event.dataTransfer?.files[0]);
  }

  function pick(input: HTMLInputElement): void {
    read(input.files?.[0]);
    // Cleared so that the same file can be picked again.
    input.value = '';
  }

  function remove({ id }: TrackFile): void {
    setDoomed(undefined);
    task.run(() =>
      deleteDraft(id)
        .then(() => listDrafts())
        .then(setDrafts),
    );
  }

  const copyOf = (track: TrackFile): TrackFile => ({
    ...track,
    name: `My ${track.name}`.slice(0, 60),
    about: undefined,
  });
  return (
    <Page title="Workshop">
      <div class="workshop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <div class="page-heading">
          <h1>Workshop</h1>
        </div>
        <section class="panel" aria-label="Make a track">
          <h2>Make a track</h2>
          <ChoiceField
            label="For"
            choices={DESIGNS.map(({ game: value, name }) => ({ value, label: name }))}
            value={game}
            onChange={setGame}
          />
          <Problem>{task.problem}</Problem>
          <div class="workshop-ways">
            <label class="workshop-way drop">
              <Icon name="upload" />
              <span class="caption">
                From a real circuit
                <small>Drop or choose a GeoJSON, GPX, SVG or CSV outline, or a Paddock track</small>
              </span>
              <input class="unseen" type="file" onChange={(event) => pick(event.currentTarget)} />
            </label>
            <button type="button" class="workshop-way" onClick={() => setSketching(true)}>
              <Glyph path={GLYPHS.pencil} />
              <span class="caption">
                Draw a loop
                <small>One stroke is enough. Cross it for a bridge</small>
              </span>
            </button>
          </div>
          <h3>Or change one of ours</h3>
          <div class="workshop-starts">
            {design.tracks.map((track) => (
              <button
                key={track.id}
                type="button"
                class="workshop-start"
                onClick={() => task.run(() => open(copyOf(track)))}
              >
                <TrackOutline track={track} />
                {track.name}
              </button>
            ))}
          </div>
        </section>
        <div class="workshop-side">
          <section class={drafts.length > 0 ? 'panel has-drafts' : 'panel'} aria-label="My tracks">
            <h2>My tracks</h2>
            {drafts.length === 0 && <p class="footnote">None yet. Tracks are saved in this browser as you work.</p>}
            {drafts.map((track) => (
              <div key={track.id} class="workshop-draft">
                <a href={`#/workshop/track/${track.id}`}>
                  <TrackOutline track={track} />
                  <span class="caption">
                    {track.name}
                    <small>{designOf(track.game).name}</small>
                  </span>
                </a>
                <IconButton icon="bin" label={`Delete ${track.name}`} onClick={() => setDoomed(track)} />
              </div>
            ))}
          </section>
          <a class="workshop-way" href={`#/cards/${game}`}>
            <Icon name="cards" />
            <span class="caption">
              Cards and house rules
              <small>Enter your own decks and charts, and print cards</small>
            </span>
          </a>
          <a class="workshop-way" href={`#/lab/${game}`}>
            <Glyph path={GLYPHS.flask} />
            <span class="caption">
              The lab
              <small>See what a thousand races make of a track or a rule</small>
            </span>
          </a>
        </div>
      </div>
      {isSketching && <Sketch onDrawn={setOutline} onClose={() => setSketching(false)} />}
      {outline && (
        <ImportDialog
          outline={outline}
          design={design}
          onClose={() => setOutline(undefined)}
          onAccept={(track) => task.run(() => open(track).finally(() => setOutline(undefined)))}
        />
      )}
      {doomed && (
        <DeleteDialog
          title={`Delete ${doomed.name}?`}
          onClose={() => setDoomed(undefined)}
          onDelete={() => remove(doomed)}
        >
          It is saved only in this browser. Races already run on it keep their own copy.
        </DeleteDialog>
      )}
    </Page>
  );
}
