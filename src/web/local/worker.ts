import { expose, proxy, type ProxyMarked } from 'comlink';
import { takeOver } from '../../coach/take-over.ts';
import { secureChance } from '../../engine/chance.ts';
import type { GameId, Seat } from '../../engine/game.ts';
import type { Driver, RaceRecord } from '../../engine/record.ts';
import { gameNamed } from '../../games/index.ts';
import { checkRecordSize, readRecord, writeRecord } from '../../table/record-file.ts';
import { Table } from '../../table/table.ts';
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
  create(game: GameId, options: object, drivers: readonly Driver[]): Promise<string> {
    return saveNew(Table.start(gameNamed(game).configure(options), drivers, secureChance()).record);
  },

  async takeOver(id: string, entries: number, seat: Seat): Promise<string> {
    return saveNew(takeOver(await loadRace(id), entries, seat, YOU));
  },

  async open(id: string): Promise<LocalRace & ProxyMarked> {
    return proxy(new LocalRace(id, await loadRace(id)));
  },

  async importFile(file: File): Promise<{ id: string; isOver: boolean }> {
    checkRecordSize(file.size);
    const { record } = readRecord(await file.text());
    return { id: await saveNew(record), isOver: record.result !== undefined };
  },

  async exportText(id: string): Promise<string> {
    return writeRecord(await loadRace(id));
  },
};

export type Garage = typeof garage;

expose(garage);
