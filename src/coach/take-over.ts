import { PaddockError } from '../engine/errors.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import { copyJson } from '../engine/json.ts';
import { upTo } from '../engine/lists.ts';
import type { Driver, RaceRecord } from '../engine/record.ts';
import { botName } from '../table/bot-names.ts';

/**
 * A new race that shares a finished one's first entries, with one person in it. Other people's seats go to champions.
 * A record holds no future chance, so the dice and draws from here on are new.
 */
export function takeOver<T extends GameTypes>(
  { result, ...record }: RaceRecord<T>,
  entries: number,
  seat: Seat,
  name: string,
): RaceRecord<T> {
  if (!result) throw new PaddockError('A race can be taken over once it has finished.');
  if (!(Number.isInteger(entries) && entries >= 0 && entries < record.entries.length)) {
    throw new PaddockError('Choose a move before the finish to take over from.');
  }
  if (!record.drivers[seat]) throw new PaddockError(`This race has no seat ${seat + 1}.`);
  const taken = new Set(record.drivers.map((driver) => driver.name));
  const spare = upTo(record.drivers.length)
    .map((at) => botName(at + 1))
    .filter((each) => !taken.has(each));
  const drivers = record.drivers.map((driver, at): Driver => {
    if (at === seat) return { name: driver.kind === 'person' ? driver.name : name, kind: 'person' };
    return driver.kind === 'person' ? { name: spare.shift() ?? driver.name, kind: 'champion' } : driver;
  });
  return copyJson({ ...record, drivers, entries: record.entries.slice(0, entries) });
}
