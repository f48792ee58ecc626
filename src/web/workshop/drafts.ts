import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { PaddockError } from '../../engine/errors.ts';
import type { GameId } from '../../engine/game.ts';
import type { TrackFile } from '../../track/file.ts';
import { newId } from '../storage/saves.ts';

interface Workshop extends DBSchema {
  /** By the track's id. A draft is saved as it stands, so it may have problems that stop it being raced. */
  drafts: { key: string; value: { track: TrackFile; savedAt: number } };
}

const VERSION = 1;
let connection: Promise<IDBPDatabase<Workshop>> | undefined;

function database(): Promise<IDBPDatabase<Workshop>> {
  connection ??= openDB<Workshop>('paddock-tracks', VERSION, {
    upgrade: (created) => void created.createObjectStore('drafts'),
  });
  return connection;
}

/** The tracks saved in this browser, for one game or for all. Latest first. */
export async function listDrafts(game?: GameId): Promise<TrackFile[]> {
  const drafts = await (await database()).getAll('drafts');
  return drafts
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ track }) => track)
    .filter((track) => game === undefined || track.game === game);
}

export async function loadDraft(id: string): Promise<TrackFile> {
  const draft = await (await database()).get('drafts', id);
  if (!draft) throw new PaddockError('This track is not saved in this browser.');
  return draft.track;
}

export async function saveDraft(track: TrackFile): Promise<void> {
  await (await database()).put('drafts', { track, savedAt: Date.now() }, track.id);
}

/** Saves a copy under an id of its own, so that it replaces no other draft. */
export async function addDraft(track: TrackFile): Promise<TrackFile> {
  const draft = { ...track, id: `own-${newId()}` };
  await saveDraft(draft);
  return draft;
}

export async function deleteDraft(id: string): Promise<void> {
  await (await database()).delete('drafts', id);
}
