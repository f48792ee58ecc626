import { messageOf } from '../../engine/errors.ts';
import { BotTurns } from '../bots/turns.ts';
import type { BotPool } from '../bots/pool.ts';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Listing } from '../protocol.ts';
import { databaseFailed, Refusal } from '../refusal.ts';
import type { Database } from '../storage/database.ts';
import { Store } from '../storage/store.ts';
import type { Holder } from '../tokens.ts';
import { type News, Peers } from './peers.ts';
import { Presence } from './presence.ts';
import { Room, type RoomServices } from './room.ts';
import { listingFor } from './showing.ts';
import type { Watcher } from './watcher.ts';

const ROUND_EVERY = 500;
/** Watched tables are compared with the database every so many rounds, in case a hint was lost. */
const ROUNDS_TO_A_CHECK = 6;
const TABLES_TO_A_QUERY = 500;
/** After a restart hundreds may be due, and people's requests must not queue behind them all. */
const WOKEN_AT_ONCE = 10;
const IDLE_AFTER = 120_000;
/** Long enough that asking for a race's result, log and record opens it only once. */
const FINISHED_IDLE_AFTER = 2000;
/** Beyond this many, the tables that have gone longest unused leave memory at once. */
const MAX_IDLE_ROOMS = 2000;
const RETRY_DAMAGED_AFTER = 600_000;

/** The tables in this process's memory, and the rounds that keep them moving: clocks, bots, catching up, leaving. */
export class Rooms {
  readonly store: Store;
  private readonly rooms = new Map<string, Room>();
  private readonly services: RoomServices;
  private readonly botTurns: BotTurns;
  private readonly presence: Presence;
  private readonly log: Log;
  private timer?: NodeJS.Timeout;
  private round: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(database: Database, bots: BotPool, log: Log) {
    this.log = log;
    this.store = new Store(database);
    this.botTurns = new BotTurns(bots, (id) => this.at(id), log);
    const peers = database.grapevine && new Peers(database.grapevine, (sender, news) => this.hear(sender, news));
    this.presence = new Presence((id, connected) => peers?.tell([id, connected]));
    this.store.onStored = (steps) => {
      for (const step of steps) peers?.tell([step.table_id, step.number + 1]);
    };
    this.services = {
      store: this.store,
      log,
      isShared: peers !== undefined,
      onChange: (room, sitting, isOwn) => {
        if (sitting.stage !== 'racing' || sitting.rearrangedAt === sitting.steps) this.presence.recount(room);
        if (isOwn) this.botTurns.attend(sitting);
      },
    };
    this.scheduleRound(0);
  }

  get size(): number {
    return this.rooms.size;
  }

  /** Use the room at once, and ask again next time: one that is not in use may leave memory. */
  at(id: string): Room {
    const room = this.rooms.get(id) ?? new Room(id, this.services);
    this.rooms.set(id, room);
    return room;
  }

  inMemory(id: string): Room | undefined {
    return this.rooms.get(id);
  }

  /** Resolves with the way to stop watching. */
  watch(id: string, watcher: Watcher): Promise<() => void> {
    const room = this.at(id);
    return room.read((sitting) => {
      const isMember = watcher.caller !== undefined && sitting.knows(watcher.caller);
      // Players have places of their own, so that a crowd cannot lock them out.
      const alike = [...room.audience.watchers].filter(({ caller }) => !isMember || caller === watcher.caller);
      if (alike.length >= LIMITS.socketsAtATable) throw new Refusal('full', 'Too many people are watching this table.');
      room.audience.admit(watcher, sitting);
      this.presence.recount(room);
      return () => {
        room.audience.dismiss(watcher);
        this.presence.recount(room);
      };
    });
  }

  async tablesOf(holder: Holder): Promise<Listing[]> {
    const rows = await this.store.tablesOf(holder, LIMITS.tablesListed).catch(databaseFailed(this.log));
    const listings = rows.flatMap(({ card, at, waiting }) => {
      try {
        return listingFor(JSON.parse(card), holder, at, JSON.parse(waiting));
      } catch {
        this.log.error('a damaged table was left out of a list');
        return [];
      }
    });
    return listings.filter(isWorthListing).sort((a, b) => b.movedAt - a.movedAt);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.botTurns.stop();
    await this.round;
    await Promise.all([...this.rooms.values()].map((room) => room.settled()));
  }

  private hear(sender: string, [id, news]: News): void {
    const room = this.rooms.get(id);
    if (!room || room.audience.watchers.size === 0 || this.isClosed) return;
    if (typeof news !== 'number') this.presence.hear(room, sender, news);
    else if (news > room.steps) room.refresh().catch(() => undefined);
  }

  private scheduleRound(count: number): void {
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      this.round = this.makeRound(count)
        .catch((error) => this.log.warn({ cause: messageOf(error) }, 'the clocks could not be checked'))
        .finally(() => this.scheduleRound(count + 1));
    }, ROUND_EVERY);
  }

  private async makeRound(count: number): Promise<void> {
    this.releaseIdle();
    // Tables whose bots are still waiting for a thread are due too, and must not hide those behind them.
    const due = await this.store.dueBy(Date.now(), TABLES_TO_A_QUERY + this.botTurns.tablesThinking);
    const asleep = due.filter((id) => !this.botTurns.isThinkingFor(id));
    while (asleep.length > 0 && !this.isClosed) {
      await Promise.all(asleep.splice(0, WOKEN_AT_ONCE).map((id) => this.wake(id)));
    }
    if (count % ROUNDS_TO_A_CHECK === 0) await this.checkWatched();
  }

  private async wake(id: string): Promise<void> {
    try {
      await this.at(id).refresh((sitting) => this.botTurns.attend(sitting));
    } catch (error) {
      const isLost = error instanceof Refusal && error.reason !== 'unavailable';
      if (isLost) await this.store.postpone(id, Date.now() + RETRY_DAMAGED_AFTER);
    }
  }

  private async checkWatched(): Promise<void> {
    const watched = [...this.rooms.values()].filter(({ audience }) => audience.watchers.size > 0);
    if (this.services.isShared) for (const room of watched) this.presence.repeat(room);
    for (let from = 0; from < watched.length; from += TABLES_TO_A_QUERY) {
      const ids = watched.slice(from, from + TABLES_TO_A_QUERY).map(({ id }) => id);
      for (const { id, last } of await this.store.lastSteps(ids)) this.hear('', [id, (last ?? 0) + 1]);
    }
  }

  private releaseIdle(): void {
    const idle = [...this.rooms.values()].filter((room) => !room.isInUse).sort((a, b) => b.usedAt - a.usedAt);
    idle.forEach((room, rank) => {
      const isRecent = room.usedAt > Date.now() - (room.isUnderWay ? IDLE_AFTER : FINISHED_IDLE_AFTER);
      if (!isRecent || rank >= MAX_IDLE_ROOMS) this.rooms.delete(room.id);
    });
  }
}

/** A race that its player has resigned comes back once it is over, for its result and its replay. */
function isWorthListing({ stage, seats, seat, isHost }: Listing): boolean {
  if (stage === 'abandoned') return false;
  return seat === undefined ? isHost : stage === 'over' || seats[seat].left !== 'resigned';
}
