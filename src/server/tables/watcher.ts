import { sameJson } from '../../engine/json.ts';
import type { Info, Update } from '../protocol.ts';
import type { News, Shown } from './news.ts';
import type { Caller } from './permissions.ts';
import { chatFor, infoFor, type Onlooker, onlookerOf, turnFor } from './showing.ts';
import type { Sitting } from './sitting.ts';

/** One open connection to a table. It remembers what it has been told, so that it is told only what is new. */
export class Watcher {
  readonly caller: Caller;
  /** Takes a message as JSON. */
  readonly send: (message: string) => void;
  onlooker: Onlooker = 'spectator';
  private rearrangedAt = 0;
  private info?: Info;
  private hasView = false;
  private chatLines = 0;

  constructor(caller: Caller, send: (message: string) => void) {
    this.caller = caller;
    this.send = send;
  }

  bringUpToDate(sitting: Sitting, shown?: Shown, news?: News): void {
    const update: Update = { type: 'update' };
    if (this.rearrangedAt !== sitting.rearrangedAt) this.addInfo(update, sitting);
    const { race } = sitting;
    const raceFields = this.hasView ? news?.fieldsFor(this.onlooker) : race && shown?.fieldsFor(race, this.onlooker);
    if (raceFields) this.hasView = true;
    if (update.info || raceFields) update.turn = turnFor(sitting, this.onlooker);
    const chat = chatFor(sitting, this.caller, this.chatLines);
    if (chat.length > 0) {
      update.chat = chat;
      this.chatLines = chat[chat.length - 1].number;
    }
    if (!update.turn && !update.chat) return;
    const message = JSON.stringify(update);
    this.send(raceFields ? `${message.slice(0, -1)},${raceFields}` : message);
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
    if (onlooker !== this.onlooker) this.hasView = false;
    this.onlooker = onlooker;
  }
}
