import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { PaddockError } from '../../engine/errors.ts';
import type { GameId, Result } from '../../engine/game.ts';
import type { Driver, Entry, RaceRecord } from '../../engine/record.ts';

/** What a list of races shows of each. */
export interface RaceSummary {
  id: string;
  game: GameId;
  trackName?: string;
  drivers: Driver[];
  result?: Result;
  playedAt: number;
}

interface Saves extends DBSchema {
  summaries: { key: string; value: RaceSummary };
  /** Each record without its entries, which are added one at a time. */
  openings: { key: string; value: Omit<RaceRecord, 'entries' | 'result'> };
  entries: { key: [id: string, index: number]; value: Entry };
}

const VERSION = 1;
let connection: Promise<IDBPDatabase<Saves>> | undefined;

function database(): Promise<IDBPDatabase<Saves>> {
  connection ??= openDB<Saves>('paddock', VERSION, {
    upgrade(created) {
      for (const store of ['summaries', 'openings', 'entries'] as const) created.createObjectStore(store);
    },
    // A later version in another tab is waiting to upgrade the database.
    blocking(_current, _later, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
  });
  return connection;
}

const entriesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * Stores a record's entries from `from` on, all or none. It fails with a ConstraintError if another tab has
 * stored a move in the meantime.
 */
export async function saveRace(id: string, record: RaceRecord, from: number): Promise<void> {
  const { entries, result, ...opening } = record;
  const trackName = (record.options as { track?: { name: string } }).track?.name;
  const summary = { id, game: record.game, trackName, drivers: record.drivers, result, playedAt: Date.now() };
  const saving = (await database()).transaction(['summaries', 'openings', 'entries'], 'readwrite');
  await Promise.all([
    ...entries.slice(from).map((entry, at) => saving.objectStore('entries').add(entry, [id, from + at])),
    from === 0 && saving.objectStore('openings').put(opening, id),
    saving.objectStore('summaries').put(summary, id),
    saving.done,
  ]);
}

export async function loadRace(id: string): Promise<RaceRecord> {
  const reading = (await database()).transaction(['summaries', 'openings', 'entries']);
  const [summary, opening, entries] = await Promise.all([
    reading.objectStore('summaries').get(id),
    reading.objectStore('openings').get(id),
    reading.objectStore('entries').getAll(entriesOf(id)),
  ]);
  if (!summary || !opening) throw new PaddockError('This race is not saved in this browser.');
  return { ...opening, entries, ...(summary.result && { result: summary.result }) };
}

/** Latest first. */
export async function listRaces(): Promise<RaceSummary[]> {
  return (await (await database()).getAll('summaries')).sort((a, b) => b.playedAt - a.playedAt);
}

export async function deleteRace(id: string): Promise<void> {
  const deleting = (await database()).transaction(['summaries', 'openings', 'entries'], 'readwrite');
  await Promise.all([
    deleting.objectStore('summaries').delete(id),
    deleting.objectStore('openings').delete(id),
    deleting.objectStore('entries').delete(entriesOf(id)),
    deleting.done,
  ]);
}

/** `crypto.randomUUID` is withheld from pages served over plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}
