import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { PaddockError } from '../../engine/errors.ts';
import type { Season } from '../../season/season.ts';
import { newId } from '../storage/saves.ts';

export interface SavedSeason {
  id: string;
  season: Season;
  madeAt: number;
}

interface Saves extends DBSchema {
  seasons: { key: string; value: SavedSeason };
}

const VERSION = 1;
let connection: Promise<IDBPDatabase<Saves>> | undefined;

function database(): Promise<IDBPDatabase<Saves>> {
  connection ??= openDB<Saves>('paddock-seasons', VERSION, {
    upgrade: (created) => void created.createObjectStore('seasons', { keyPath: 'id' }),
    // A later version in another tab is waiting to upgrade the database.
    blocking(_current, _later, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
  });
  return connection;
}

export async function addSeason(season: Season): Promise<string> {
  return (await database()).add('seasons', { id: newId(), season, madeAt: Date.now() });
}

/** Reads, changes and stores in one transaction, so that two tabs cannot both count a race or start a round. */
export async function updateSeason(id: string, change: (season: Season) => unknown): Promise<Season> {
  const updating = (await database()).transaction('seasons', 'readwrite');
  const saved = await updating.store.get(id);
  if (!saved) throw new PaddockError('This season is not saved in this browser.');
  change(saved.season);
  await Promise.all([updating.store.put(saved), updating.done]);
  return saved.season;
}

/** Latest first. */
export async function listSeasons(): Promise<SavedSeason[]> {
  return (await (await database()).getAll('seasons')).sort((a, b) => b.madeAt - a.madeAt);
}

export async function seasonOfRace(race: string): Promise<string | undefined> {
  return (await listSeasons()).find(({ season }) => season.rounds.some((round) => round.race?.id === race))?.id;
}

export async function deleteSeason(id: string): Promise<void> {
  await (await database()).delete('seasons', id);
}
