import type { Bot } from '../../engine/bot.ts';
import { secureChance } from '../../engine/chance.ts';
import { MoveError, messageOf, PaddockError } from '../../engine/errors.ts';
import { type GameEvent, maySee, type Seat, type Viewer } from '../../engine/game.ts';
import { sameJson } from '../../engine/json.ts';
import type { Move, RaceRecord } from '../../engine/record.ts';
import { createBot, gameNamed } from '../../games/index.ts';
import { eventsOf } from '../../table/replay.ts';
import { Table } from '../../table/table.ts';
import type { Frame } from '../race/link.ts';
import { loadRace, saveRace } from '../storage/saves.ts';

/** A bot that has nobody watching thinks no longer than this. */
const HURRIED = { ms: 5 };
/** For this long, moves with nothing to show, such as sealed plots, are gathered into one frame. */
const GATHERING_MS = 40;

interface Decision {
  seat: Seat;
  promptId: number;
  action: unknown;
}

function tableOf(record: RaceRecord): Table {
  return new Table(gameNamed(record.game).configure(record.options), record, secureChance());
}

/** A race on this device. Each move is saved before it is shown, so a reload neither loses nor rerolls it. */
export class LocalRace {
  private readonly id: string;
  private readonly people: readonly Seat[];
  private readonly bots = new Map<Seat, Bot>();
  private table: Table;
  private saved: number;
  /** What the next bot will do, if it has decided while the record had this many entries. */
  private pondered: { table: Table; entries: number; decision: Decision | undefined } | undefined;
  /** On a shared screen: who has the device, and who last moved. */
  private holder: Seat | undefined;
  private lastMover: Seat | undefined;

  constructor(id: string, record: RaceRecord) {
    this.id = id;
    this.table = tableOf(record);
    this.saved = record.entries.length;
    this.people = record.drivers.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
    this.lastMover = record.entries.findLast(({ seat }) => this.people.includes(seat))?.seat;
  }

  setting(): Pick<RaceRecord, 'game' | 'options' | 'drivers'> {
    const { game, options, drivers } = this.table.record;
    return { game, options, drivers };
  }

  /** The whole story so far. */
  present(): Frame {
    const { opening, entries } = this.table.record;
    if (entries.length === 0) return { ...this.frame(opening.events), history: [] };
    return { ...this.frame([]), history: this.visible(eventsOf(this.table.record)) };
  }

  play(promptId: number, action: unknown): Promise<Frame> {
    const seat = this.viewer();
    if (typeof seat !== 'number') throw new MoveError('stale', 'It is not your turn.');
    const move = this.table.play(seat, promptId, action);
    this.lastMover = seat;
    return this.saveThen(() => this.frame(move?.events ?? []));
  }

  playFor(seat: Seat, action: unknown): Promise<Frame> {
    const move = this.table.play(seat, this.table.promptId(seat), action);
    return this.saveThen(() => this.frame(move?.events ?? []));
  }

  takeBack(): Promise<Frame> {
    if (this.lastMover !== undefined) this.table.takeBack(this.lastMover);
    return this.saveThen(() => this.present());
  }

  takeSeat(seat: Seat): Frame {
    this.holder = seat;
    return this.frame([]);
  }

  /** Makes the next move that needs no person, if there is one. */
  async advance(): Promise<Frame | undefined> {
    const until = performance.now() + GATHERING_MS;
    let move = this.moveUnaided();
    if (!move) return undefined;
    while (move.sealed && this.visible(move.events).length === 0 && performance.now() < until) {
      const next = this.moveUnaided();
      if (!next) break;
      move = next;
    }
    const { events } = move;
    return this.saveThen(() => this.frame(events));
  }

  /** Lets the next bot think while the screen is busy with an earlier move. Nothing is played until `advance`. */
  ponder(): void {
    if (!this.table.waitingOn().some((seat) => this.table.isForced(seat))) this.nextDecision();
  }

  skipAhead(): Promise<Frame> {
    while (this.moveUnaided(HURRIED));
    return this.saveThen(() => this.present());
  }

  private moveUnaided(budget?: typeof HURRIED): Move | undefined {
    const { table } = this;
    const forced = table.playForced();
    if (forced) return forced;
    const decision = this.nextDecision(budget);
    return decision && table.play(decision.seat, decision.promptId, decision.action);
  }

  private nextDecision(budget?: typeof HURRIED): Decision | undefined {
    const { table } = this;
    const entries = table.record.entries.length;
    if (this.pondered?.table !== table || this.pondered.entries !== entries) {
      this.pondered = { table, entries, decision: this.decide(budget) };
    }
    return this.pondered.decision;
  }

  private decide(budget?: typeof HURRIED): Decision | undefined {
    const { table } = this;
    const [seat] = table.botsToPlay();
    const kind = table.record.drivers[seat]?.kind;
    if (kind === undefined || kind === 'person') return undefined;
    const bot = this.bots.get(seat) ?? createBot(table.rules, kind, secureChance());
    this.bots.set(seat, bot);
    return { seat, promptId: table.promptId(seat), action: bot.choose(table.view(seat), budget) };
  }

  private async saveThen(show: () => Frame): Promise<Frame> {
    try {
      await saveRace(this.id, this.table.record, this.saved);
      this.saved = this.table.record.entries.length;
      return show();
    } catch (error) {
      this.table = tableOf(await loadRace(this.id));
      this.saved = this.table.record.entries.length;
      // The race has moved on in another tab, so this one catches up.
      if (error instanceof DOMException && error.name === 'ConstraintError') return this.present();
      throw new PaddockError(`The move was not made, because this browser could not save it: ${messageOf(error)}`);
    }
  }

  private viewer(): Viewer {
    return this.people.length === 1 ? this.people[0] : (this.holder ?? 'spectator');
  }

  /** The commentary stays on a shared screen, so there it holds nobody's secrets. */
  private visible(events: readonly GameEvent[]): GameEvent[] {
    return events.filter((event) => maySee(this.people.length === 1 ? this.people[0] : 'spectator', event));
  }

  private frame(events: readonly GameEvent[]): Frame {
    const { table } = this;
    const waitingOn = [...table.waitingOn()];
    const asked = this.people.filter((seat) => waitingOn.includes(seat) && !table.isForced(seat));
    if (this.holder !== undefined && !waitingOn.includes(this.holder)) this.holder = undefined;
    if (this.holder === undefined && asked.length > 0 && !this.hasSecrets(asked[0])) this.holder = asked[0];
    const viewer = this.viewer();
    return {
      view: table.view(viewer),
      events: this.visible(events),
      waitingOn,
      prompt: typeof viewer === 'number' && asked.includes(viewer) ? table.prompt(viewer) : undefined,
      takeBack: this.lastMover === undefined ? undefined : table.canTakeBack(this.lastMover),
      handOver: viewer === 'spectator' ? asked[0] : undefined,
      result: table.result(),
    };
  }

  private hasSecrets(seat: Seat): boolean {
    return (
      this.table.isSealed() ||
      !sameJson({ ...this.table.view(seat), viewer: 'spectator' }, this.table.view('spectator'))
    );
  }
}
