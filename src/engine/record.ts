import { BOT_LEVELS } from './bot.ts';
import type { GameId, GameTypes, Result, Seat } from './game.ts';
import { applyPatch, copyJson, type Patch } from './json.ts';

export const RECORD_FORMAT = 'paddock-race';
export const RECORD_VERSION = 1;

export const DRIVER_KINDS = ['person', ...BOT_LEVELS] as const;

/** Who sits in a seat. */
export interface Driver {
  name: string;
  kind: (typeof DRIVER_KINDS)[number];
}

export interface Move<T extends GameTypes = GameTypes> {
  kind: 'move';
  seat: Seat;
  action: T['action'];
  /** Taken for the seat because it had no other answer. */
  forced?: true;
  /** Taken for a person by their standing order, or by a bot when their clock ran out. */
  by?: 'order' | 'clock';
  /** A choice in a sealed phase after which nobody new was asked. */
  sealed?: true;
  chance: number[];
  events: T['event'][];
  /** The change to the referee's view. */
  patch: Patch;
}

/** An undo or, for a sealed choice, a withdrawal. The moves that it cancels stay in the record. */
export interface TakeBack {
  kind: 'undo' | 'withdraw';
  seat: Seat;
  /** The cancelled moves, by their index among the entries. */
  cancels: number[];
  patch: Patch;
}

export type Entry<T extends GameTypes = GameTypes> = Move<T> | TakeBack;

/** A whole race, secrets included. It is watched and resumed through its patches, so it outlives a change of rules. */
export interface RaceRecord<T extends GameTypes = GameTypes> {
  format: typeof RECORD_FORMAT;
  version: typeof RECORD_VERSION;
  game: GameId;
  options: T['options'];
  drivers: Driver[];
  opening: { view: T['view']; chance: number[]; events: T['event'][] };
  entries: Entry<T>[];
  result?: Result;
}

/** The referee's view after the first `count` entries. */
export function refereeViewAfter<T extends GameTypes>(record: RaceRecord<T>, count: number): T['view'] {
  const view = copyJson(record.opening.view);
  for (let index = 0; index < count; index++) applyPatch(view, record.entries[index].patch);
  return view;
}

/** The indexes of the moves that have not been taken back, from an index on. */
export function standingMoves(entries: readonly Entry[], from = 0): number[] {
  const standing = new Set<number>();
  for (let index = from; index < entries.length; index++) {
    const entry = entries[index];
    if (entry.kind === 'move') standing.add(index);
    else for (const cancelled of entry.cancels) standing.delete(cancelled);
  }
  return [...standing];
}
