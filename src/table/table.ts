import { type Chance, NO_CHANCE, notingChance } from '../engine/chance.ts';
import { MoveError, OptionsError } from '../engine/errors.ts';
import type { GameTypes, Result, Rules, Seat, Viewer } from '../engine/game.ts';
import { applyPatch, difference, sameJson } from '../engine/json.ts';
import {
  type Driver,
  type Entry,
  type Move,
  type RaceRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  refereeViewAfter,
  type TakeBack,
} from '../engine/record.ts';
import type { Orders, StandingOrder } from '../engine/standing-order.ts';
import { planTakeBack, stateWithout } from './take-back.ts';

/** A question to one seat. Its id changes when the seat answers or the race is wound back, and not as others act. */
export interface Prompt<T extends GameTypes = GameTypes> {
  id: number;
  legal: readonly T['action'][];
}

/** One race being played. It does no I/O: its owner stores each entry that it returns. */
export class Table<T extends GameTypes = GameTypes> {
  readonly rules: Rules<T>;
  readonly record: RaceRecord<T>;
  private readonly chance: Chance;
  private state: T['state'];
  private refereeView: T['view'];
  private readonly promptIds: number[];
  /** For each seat, the moves that answered its earlier prompts, by their ids. */
  private readonly answers: (Move<T> | undefined)[][];
  /** Each seat's legal actions, once asked for, until the next entry. */
  private offered: (readonly T['action'][] | undefined)[] = [];

  static start<T extends GameTypes>(rules: Rules<T>, drivers: readonly Driver[], chance: Chance): Table<T> {
    if (drivers.length !== rules.options.players) {
      throw new OptionsError(`The race is for ${rules.options.players} players, but ${drivers.length} are seated.`);
    }
    const results: number[] = [];
    const events: T['event'][] = [];
    const state = rules.start(notingChance(chance, results), (event) => events.push(event));
    const record: RaceRecord<T> = {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      game: rules.game,
      options: rules.options,
      drivers: [...drivers],
      opening: { view: rules.view(state, 'referee'), chance: results, events },
      entries: [],
    };
    return new Table(rules, record, chance);
  }

  /** Carries on from a record, which the table then owns and adds to. */
  constructor(rules: Rules<T>, record: RaceRecord<T>, chance: Chance) {
    this.rules = rules;
    this.record = record;
    this.chance = chance;
    this.refereeView = refereeViewAfter(record, record.entries.length);
    this.state = rules.fromView(this.refereeView, NO_CHANCE);
    this.promptIds = record.drivers.map(() => 0);
    this.answers = record.drivers.map(() => []);
    for (const entry of record.entries) this.closePrompts(entry);
  }

  view(viewer: Viewer): T['view'] {
    return this.rules.view(this.state, viewer);
  }

  waitingOn(): readonly Seat[] {
    return this.rules.waitingOn(this.state);
  }

  isSealed(): boolean {
    return this.rules.isSealed(this.state);
  }

  result(): Result | undefined {
    return this.rules.result(this.state);
  }

  prompt(seat: Seat): Prompt<T> | undefined {
    if (!this.waitingOn().includes(seat)) return undefined;
    return { id: this.promptIds[seat], legal: this.legal(seat) };
  }

  /** The id of the seat's prompt, or of its next one. A take-back changes it, so it tells a repeat from a new one. */
  promptId(seat: Seat): number {
    return this.promptIds[seat];
  }

  /** Answers a prompt. Repeating an answer that was already taken changes nothing and returns undefined. */
  play(seat: Seat, promptId: number, action: unknown, flags: Pick<Move, 'by'> = {}): Move<T> | undefined {
    const earlier = this.answers[seat]?.[promptId];
    if (earlier && sameJson(earlier.action, action)) return undefined;
    const prompt = this.prompt(seat);
    if (!prompt) throw new MoveError('stale', this.result() ? 'The race is over.' : 'It is not your turn.');
    if (prompt.id !== promptId) throw new MoveError('stale', 'The race has moved on since that question was asked.');
    const legal = prompt.legal.find((candidate) => sameJson(candidate, action));
    if (legal === undefined) throw new MoveError('illegal', 'That is not one of your legal moves.');
    return this.apply(seat, legal, flags);
  }

  /** Whether the seat's decision has only one answer, and taking it for the seat gives no secret away. */
  isForced(seat: Seat): boolean {
    return this.legal(seat).length === 1 && !this.rules.mustAsk(this.state, seat);
  }

  /** Takes one forced decision, if there is one. */
  playForced(): Move<T> | undefined {
    const seat = this.waitingOn().find((waiting) => this.isForced(waiting));
    return seat === undefined ? undefined : this.apply(seat, this.legal(seat)[0], { forced: true });
  }

  /** Takes one decision for the seat, if one of its answers to the game's standing orders covers it. */
  playOrdered(seat: Seat, orders: readonly StandingOrder<T>[], answers: Orders): Move<T> | undefined {
    for (const order of orders) {
      const answer = answers[order.id];
      if (answer === undefined) continue;
      const action = order.follow(answer, { rules: this.rules, state: this.state, seat, legal: this.legal(seat) });
      if (action !== undefined) return this.apply(seat, action, { by: 'order' });
    }
    return undefined;
  }

  /** Adds entries that another copy of this table made, from their patches. */
  follow(entries: readonly Entry<T>[]): void {
    for (const entry of entries) applyPatch(this.refereeView, entry.patch);
    this.state = this.rules.fromView(this.refereeView, NO_CHANCE);
    for (const entry of entries) this.note(entry);
  }

  /** The seats of the bots that are waited on. */
  botsToPlay(): Seat[] {
    return this.waitingOn().filter((seat) => this.record.drivers[seat].kind !== 'person');
  }

  /** How the seat could take its last decision back now, if at all. */
  canTakeBack(seat: Seat): TakeBack['kind'] | undefined {
    return planTakeBack(this.rules, this.record, this.state, seat)?.kind;
  }

  /** Undoes the seat's last decision, or withdraws it if it is a sealed choice. */
  takeBack(seat: Seat): TakeBack {
    const plan = planTakeBack(this.rules, this.record, this.state, seat);
    if (!plan) {
      throw new MoveError('cannot-undo', "A roll, a draw, a reveal or another person's move cannot be undone.");
    }
    return this.cancel(seat, plan);
  }

  /** Cancels moves without asking whether the seat may. For re-running a record. */
  cancel(seat: Seat, { kind, cancels }: Pick<TakeBack, 'kind' | 'cancels'>): TakeBack {
    this.state = stateWithout(this.rules, this.record, cancels);
    return this.enter<TakeBack>({ kind, seat, cancels, patch: [] });
  }

  private legal(seat: Seat): readonly T['action'][] {
    this.offered[seat] ??= this.rules.legal(this.state, seat);
    return this.offered[seat];
  }

  private apply(seat: Seat, action: T['action'], flags: Pick<Move, 'forced' | 'by'>): Move<T> {
    const move: Move<T> = { kind: 'move', seat, action, ...flags, chance: [], events: [], patch: [] };
    const asked = this.isSealed() ? [...this.waitingOn()] : undefined;
    this.rules.apply(this.state, seat, action, notingChance(this.chance, move.chance), (event) => {
      move.events.push(event);
    });
    if (asked && this.waitingOn().every((other) => asked.includes(other))) move.sealed = true;
    return this.enter(move);
  }

  private enter<Kind extends Entry<T>>(entry: Kind): Kind {
    const view = this.view('referee');
    entry.patch = difference(this.refereeView, view);
    this.refereeView = view;
    this.note(entry);
    return entry;
  }

  private note(entry: Entry<T>): void {
    this.offered = [];
    this.record.entries.push(entry);
    this.closePrompts(entry);
    const result = this.result();
    if (result) this.record.result = result;
  }

  private closePrompts(entry: Entry<T>): void {
    if (entry.kind === 'move') this.answers[entry.seat][this.promptIds[entry.seat]] = entry;
    for (let seat = 0; seat < this.promptIds.length; seat++) {
      if (seat === entry.seat || entry.kind === 'undo') this.promptIds[seat]++;
    }
  }
}
