import type { RaceRecord } from '../../engine/record.ts';
import { listRaces, saveRace } from '../storage/saves.ts';
import { call } from './api.ts';

export function recordAt(table: string): Promise<RaceRecord> {
  return call('GET', `tables/${table}/record`);
}

/** Puts a finished table among this browser's races, under its own id so that it is there only once. */
export async function fetchReplay(table: string): Promise<void> {
  if ((await listRaces()).every(({ id }) => id !== table)) await saveRace(table, await recordAt(table), 0);
}
