import { useMemo, useState } from 'preact/hooks';
import { messageOf, PaddockError, TrackError } from '../../engine/errors.ts';
import { designOf } from '../../games/designs.ts';
import { checkTrack, type Problem } from '../../track/check.ts';
import type { TrackDesign } from '../../track/design.ts';
import { parseTrack, type SpaceRef, type TrackFile } from '../../track/file.ts';
import type { Space, Track } from '../../track/track.ts';
import { saveDraft } from './drafts.ts';

/** A track on the workbench. */
export interface Bench {
  file: TrackFile;
  design: TrackDesign;
  track: Track;
  problems: readonly Problem[];
  /** The chosen space, whose section the road panel edits. */
  cursor: Space;
  /** Why the last change was refused, or was not saved. */
  notice?: string;
  select(space: Space): void;
  /** Makes a change that can be undone, saves it, and may move the cursor. */
  edit(change: () => TrackFile, cursor?: SpaceRef): void;
  undo?: () => void;
  redo?: () => void;
}

const MOST_UNDOS = 300;

export function useBench(draft: TrackFile): Bench {
  const design = designOf(draft.game);
  const [{ files, at }, setHistory] = useState({ files: [draft], at: 0 });
  const [[section, lane, index], setCursor] = useState<SpaceRef>([0, 0, 0]);
  const [notice, setNotice] = useState<string>();
  const file = files[at];
  const { track, problems } = useMemo(() => laidOut(file, design), [file]);
  const nearest = <Item>(items: readonly Item[], wanted: number): Item => items[Math.min(wanted, items.length - 1)];

  function show(next: TrackFile[], place: number): void {
    setHistory({ files: next, at: place });
    setNotice(undefined);
    saveDraft(next[place]).catch((error) => setNotice(`This change is not saved: ${messageOf(error)}`));
  }

  return {
    file,
    design,
    track,
    problems,
    notice,
    cursor: nearest(nearest(nearest(track.sections, section), lane), index),
    select: (space) => setCursor(track.extents[space].ref),
    edit(change, cursor) {
      try {
        const changed = parseTrack(change());
        laidOut(changed, design);
        const next = [...files.slice(0, at + 1), changed].slice(-MOST_UNDOS);
        show(next, next.length - 1);
        if (cursor) setCursor(cursor);
      } catch (error) {
        if (!(error instanceof PaddockError)) throw error;
        setNotice(error.message);
      }
    },
    undo: at > 0 ? () => show(files, at - 1) : undefined,
    redo: at < files.length - 1 ? () => show(files, at + 1) : undefined,
  };
}

const checked = new WeakMap<TrackFile, Pick<Bench, 'track' | 'problems'>>();

export function laidOut(file: TrackFile, design: TrackDesign): Pick<Bench, 'track' | 'problems'> {
  const { track, problems } = checked.get(file) ?? checkTrack(file, design);
  if (!track) throw new TrackError(problems[0].message);
  checked.set(file, { track, problems });
  return { track, problems };
}
