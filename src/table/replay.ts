import { NO_CHANCE } from '../engine/chance.ts';
import type { GameTypes, Rules } from '../engine/game.ts';
import { applyPatch, copyJson } from '../engine/json.ts';
import { type RaceRecord, standingMoves } from '../engine/record.ts';

export interface Moment<T extends GameTypes = GameTypes> {
  /** How many entries of the record lead up to it. */
  entries: number;
  state: T['state'];
  events: readonly T['event'][];
}

/** The race after its opening and after each move that stands, from its patches and never by applying an action. */
export function* moments<T extends GameTypes>(rules: Rules<T>, record: RaceRecord<T>, from = 0): Generator<Moment<T>> {
  const standing = new Set(standingMoves(record.entries));
  const view = copyJson(record.opening.view);
  if (from === 0) yield { entries: 0, state: rules.fromView(view, NO_CHANCE), events: record.opening.events };
  for (const [index, entry] of record.entries.entries()) {
    applyPatch(view, entry.patch);
    if (entry.kind === 'move' && standing.has(index) && index + 1 >= from) {
      yield { entries: index + 1, state: rules.fromView(view, NO_CHANCE), events: entry.events };
    }
  }
}

/** The events of the opening and of every move that stands, in order. */
export function eventsOf<T extends GameTypes>(record: RaceRecord<T>): T['event'][] {
  const moves = standingMoves(record.entries).map((index) => record.entries[index]);
  return [...record.opening.events, ...moves.flatMap((entry) => (entry.kind === 'move' ? entry.events : []))];
}
