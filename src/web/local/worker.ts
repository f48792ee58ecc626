import { expose, proxy, type ProxyMarked } from 'comlink';
import { takeOver } from '../../coach/take-over.ts';
import { secureChance } from '../../engine/chance.ts';
import { GAME_IDS, type GameId, type Seat } from '../../engine/game.ts';
import type { Driver, RaceRecord } from '../../engine/record.ts';
import { checkRecordSize, readRecord, writeRecord } from '../../table/record-file.ts';
import { Table } from '../../table/table.ts';
import { fetchBox } from '../shelf.ts';
import { loadRace, newId, saveRace } from '../storage/saves.ts';
import { YOU } from './drivers.ts';
import { LocalRace } from './local-race.ts';

async function saveNew(record: RaceRecord): Promise<string> {
  const id = newId();
  await saveRace(id, record, 0);
  return id;
}

/** Local tables and their bots live here, off the page's thread. */
const garage = {
  async create(id: GameId, options: object, drivers: readonly Driver[]): Promise<string> {
    const { game } = await fetchBox(id);
    return saveNew(Table.start(game.configure(options), drivers, secureChance()).record);
  },

  async takeOver(id: string, entries: number, seat: Seat): Promise<string> {
    return saveNew(takeOver(await loadRace(id), entries, seat, YOU));
  },

  async open(id: string): Promise<LocalRace & ProxyMarked> {
    const record = await loadRace(id);
    await fetchBox(record.game);
    return proxy(new LocalRace(id, record));
  },

  async importFile(file: File): Promise<{ id: string; isOver: boolean }> {
    checkRecordSize(file.size);
    // The file may be of any game.
    await Promise.all(GAME_IDS.map(fetchBox));
    const { record } = readRecord(await file.text());
    return { id: await saveNew(record), isOver: record.result !== undefined };
  },

  async exportText(id: string): Promise<string> {
    return writeRecord(await loadRace(id));
  },
};

export type Garage = typeof garage;

expose(garage);
