import type { GameTypes } from '../../engine/game.ts';
import { difference, sameJson } from '../../engine/json.ts';
import type { Table } from '../../table/table.ts';
import type { Info, ServerMessage, Update } from '../protocol.ts';
import type { Caller } from './permissions.ts';
import { chatFor, infoFor, linesFor, type Onlooker, onlookerOf, turnFor } from './showing.ts';
import type { Sitting } from './sitting.ts';

/** One open connection to a table. It remembers what it has been told, so that it is told only what is new. */
export class Watcher {
  readonly caller: Caller;
  readonly send: (message: ServerMessage) => void;
  onlooker: Onlooker = 'spectator';
  private rearrangedAt = 0;
  private info?: Info;
  private view?: GameTypes['view'];
  private moves = 0;
  private chatLines = 0;

  constructor(caller: Caller, send: (message: ServerMessage) => void) {
    this.caller = caller;
    this.send = send;
  }

  /** To be called only with a sitting whose every step is stored. */
  bringUpToDate(sitting: Sitting): void {
    const update: Update = { type: 'update' };
    if (this.rearrangedAt !== sitting.rearrangedAt) this.addInfo(update, sitting);
    if (sitting.race && (!this.view || this.moves !== sitting.moves)) this.addRace(update, sitting.race);
    if (update.info || update.view || update.patch) update.turn = turnFor(sitting, this.onlooker);
    const chat = chatFor(sitting, this.caller, this.chatLines);
    if (chat.length > 0) {
      update.chat = chat;
      this.chatLines = chat[chat.length - 1].number;
    }
    if (update.turn || update.chat) this.send(update);
  }

  private addInfo(update: Update, sitting: Sitting): void {
    this.rearrangedAt = sitting.rearrangedAt;
    const info = infoFor(sitting, this.caller);
    // A rival's change of standing orders must not show even as an empty message.
    if (sameJson(info, this.info)) return;
    this.info = info;
    update.info = info;
    update.now = Date.now();
    const onlooker = onlookerOf(sitting, this.caller);
    if (onlooker !== this.onlooker) this.view = undefined;
    this.onlooker = onlooker;
  }

  private addRace(update: Update, race: Table): void {
    const { entries } = race.record;
    const view = race.view(this.onlooker);
    if (this.view) {
      update.patch = difference(this.view, view);
      update.lines = linesFor(race.record, this.onlooker, this.moves);
      const cancels = entries.slice(this.moves).flatMap((entry) => (entry.kind === 'move' ? [] : entry.cancels));
      if (cancels.length > 0) update.cancels = cancels.map((index) => index + 1);
    } else {
      update.view = view;
      update.lines = linesFor(race.record, this.onlooker);
    }
    this.view = view;
    this.moves = entries.length;
  }
}
