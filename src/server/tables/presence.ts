import { sameJson } from '../../engine/json.ts';
import type { Connected, ServerMessage } from '../protocol.ts';
import type { Room } from './room.ts';
import type { Watcher } from './watcher.ts';

/** Another process repeats its report more often than this, so silence means that it has gone. */
const REPORT_LASTS = 12_000;
/** Telling each of a crowd about each arrival would take its size squared, so a crowd hears of them together. */
const CROWD = 20;
const CROWD_TOLD_AFTER = 1000;

interface Reports {
  own?: Connected;
  others: Map<string, { connected: Connected; heardAt: number }>;
  told: WeakMap<Watcher, string>;
  later?: NodeJS.Timeout;
}

/** Who is connected to each table, through this process and through others. It is never stored. */
export class Presence {
  private readonly reports = new WeakMap<Room, Reports>();
  private readonly report: (tableId: string, connected: Connected) => void;

  constructor(report: (tableId: string, connected: Connected) => void) {
    this.report = report;
  }

  /** Counts the room's watchers again, and tells whoever has yet to hear. */
  recount(room: Room, { mayWait } = { mayWait: room.audience.watchers.size > CROWD }): void {
    const reports = this.reportsOn(room);
    const own = together(
      [...room.audience.watchers].map(({ onlooker }) =>
        onlooker === 'spectator' ? { seats: [], spectators: 1 } : { seats: [onlooker], spectators: 0 },
      ),
    );
    if (!sameJson(own, reports.own)) this.report(room.id, own);
    reports.own = own;
    for (const [process, { heardAt }] of reports.others) {
      if (heardAt < Date.now() - REPORT_LASTS) reports.others.delete(process);
    }
    const everyone = together([own, ...[...reports.others.values()].map(({ connected }) => connected)]);
    const message = JSON.stringify({ type: 'connected', ...everyone } satisfies ServerMessage);
    for (const watcher of room.audience.watchers) {
      const told = reports.told.get(watcher);
      if (told === message) continue;
      if (told && mayWait) this.recountLater(room, reports);
      else {
        watcher.send(message);
        reports.told.set(watcher, message);
      }
    }
  }

  repeat(room: Room): void {
    this.reportsOn(room).own = undefined;
    this.recount(room);
  }

  hear(room: Room, process: string, connected: Connected): void {
    const { others } = this.reportsOn(room);
    const isNewcomer = !others.has(process);
    others.set(process, { connected, heardAt: Date.now() });
    if (isNewcomer) this.repeat(room);
    else this.recount(room);
  }

  private recountLater(room: Room, reports: Reports): void {
    reports.later ??= setTimeout(() => {
      reports.later = undefined;
      this.recount(room, { mayWait: false });
    }, CROWD_TOLD_AFTER).unref();
  }

  private reportsOn(room: Room): Reports {
    const reports = this.reports.get(room) ?? { others: new Map(), told: new WeakMap() };
    this.reports.set(room, reports);
    return reports;
  }
}

function together(groups: readonly Connected[]): Connected {
  return {
    seats: [...new Set(groups.flatMap(({ seats }) => seats))].sort((a, b) => a - b),
    spectators: groups.reduce((total, { spectators }) => total + spectators, 0),
  };
}
