import { scriptedChance } from '../engine/chance.ts';
import { messageOf } from '../engine/errors.ts';
import type { GameTypes, Rules } from '../engine/game.ts';
import { difference, sameJson } from '../engine/json.ts';
import type { Entry, RaceRecord } from '../engine/record.ts';
import { Table } from './table.ts';

/** Re-runs a record's actions under today's rules. Returns the first difference in words, or undefined if none. */
export function firstDifference<T extends GameTypes>(rules: Rules<T>, record: RaceRecord<T>): string | undefined {
  let dice = scriptedChance(record.opening.chance);
  let where = 'At the start';
  try {
    const table = Table.start(rules, record.drivers, { below: (n) => dice.below(n) });
    expectSame(record.opening, table.record.opening);
    for (const [index, entry] of record.entries.entries()) {
      where = `At move ${index + 1} (${record.drivers[entry.seat].name})`;
      if (entry.kind === 'move') dice = scriptedChance(entry.chance);
      expectSame(outcomeOf(entry), outcomeOf(rerun(table, entry)));
    }
    where = 'At the finish';
    expectSame({ result: record.result }, { result: table.result() });
    return undefined;
  } catch (error) {
    return `${where}: ${messageOf(error)}`;
  }
}

function rerun<T extends GameTypes>(table: Table<T>, entry: Entry<T>): Entry<T> {
  if (entry.kind !== 'move') {
    // Who is a person may have changed since, so the record's word on what was cancelled is taken.
    return table.cancel(entry.seat, entry);
  }
  const prompt = table.prompt(entry.seat);
  if (!prompt) throw new Error('it is not their turn.');
  const isLegal = prompt.legal.some((action) => sameJson(action, entry.action));
  const move = isLegal ? table.play(entry.seat, prompt.id, entry.action) : undefined;
  if (!move) throw new Error(`the action ${JSON.stringify(entry.action)} is not legal.`);
  return move;
}

/** Patches are compared by what they set, since the order of their operations means nothing. */
function outcomeOf(entry: Entry): object {
  const changes = Object.fromEntries(
    entry.patch.map((change) => [change.path.slice(1).replaceAll('/', '.'), 'value' in change ? change.value : null]),
  );
  return entry.kind === 'move' ? { chance: entry.chance, events: entry.events, view: changes } : { view: changes };
}

function expectSame(recorded: object, today: object): void {
  if (sameJson(recorded, today)) return;
  const [change] = difference(recorded, today);
  const value = 'value' in change ? JSON.stringify(change.value) : 'nothing';
  throw new Error(`today's rules give ${value} for ${change.path.slice(1).replaceAll('/', '.')}, unlike the record.`);
}
