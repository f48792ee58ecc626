import { secureChance } from '../../engine/chance.ts';
import type { Rules, Seat } from '../../engine/game.ts';
import { type Driver, type RaceRecord, RECORD_FORMAT, RECORD_VERSION } from '../../engine/record.ts';
import { standingOrdersOf } from '../../games/index.ts';
import { Timekeeper } from '../../table/clock.ts';
import { Table } from '../../table/table.ts';
import { LIMITS } from '../limits.ts';
import type { Card, ChatLine } from '../protocol.ts';
import { sharedRules } from '../rules.ts';
import type { Holder } from '../tokens.ts';
import type { Charter, Place, Step } from './step.ts';

const chance = secureChance();

/**
 * One online table in memory: the people at it, and their race. It is the sum of its stored steps. A request changes
 * it first and `closeStep` then says what to store, so a sitting whose step was not stored must be thrown away.
 */
export class Sitting {
  readonly id: string;
  readonly charter: Charter;
  readonly rules: Rules;
  readonly optionsText: string;
  readonly places: Place[] = [];
  readonly timekeeper?: Timekeeper;
  race?: Table;
  rematch?: string;
  /** The latest lines. */
  chat: ChatLine[] = [];
  steps = 0;
  /** The count of steps when the seats, the host, the stage or the rematch last changed. */
  rearrangedAt = 0;
  private readonly asides = new Map<Holder, number>();
  private isAbandoned = false;
  private entriesInSteps = 0;
  private draft: Step;

  constructor(id: string, charter: Charter) {
    this.id = id;
    ({ rules: this.rules, optionsText: this.optionsText } = sharedRules(charter.game, JSON.stringify(charter.options)));
    this.charter = { ...charter, options: this.rules.options };
    if (charter.clock) this.timekeeper = new Timekeeper(charter.clock, charter.options.players);
    this.draft = { charter };
  }

  get stage(): Card['stage'] {
    if (this.isAbandoned) return 'abandoned';
    if (!this.race) return 'lobby';
    return this.race.record.result ? 'over' : 'racing';
  }

  get moves(): number {
    return this.race?.record.entries.length ?? 0;
  }

  seatOf(holder: Holder | undefined): Seat | undefined {
    return seatAmong(this.places, holder);
  }

  knows(holder: Holder): boolean {
    return holder === this.charter.host || this.seatOf(holder) !== undefined;
  }

  asidesBy(holder: Holder): number {
    return this.asides.get(holder) ?? 0;
  }

  peopleWaitedOn(): Seat[] {
    return this.waitingOn().filter((seat) => this.places[seat].kind === 'person');
  }

  /** The seats that a bot should decide for now: its own, and those whose clocks have run out. */
  seatsForBots(now: number): Seat[] {
    const isDue = (seat: Seat): boolean =>
      this.places[seat].kind !== 'person' || !!this.timekeeper?.hasRunOut(seat, now);
    return this.waitingOn().filter(isDue);
  }

  put(seat: Seat, place: Place): void {
    this.draft.places = { ...this.draft.places, [seat]: place };
    this.seat(seat, place);
  }

  start(): void {
    this.race = Table.start(this.rules, this.places.map(driverOf), chance);
    this.draft.opening = this.race.record.opening;
  }

  abandon(): void {
    this.isAbandoned = this.draft.isAbandoned = true;
  }

  /** Adds to the step being made something that takes effect when it closes. */
  note(change: Pick<Step, 'chat' | 'rematch' | 'aside' | 'host'>): void {
    Object.assign(this.draft, change);
  }

  /** Plays whatever now needs no asking, and returns all that has changed since the last step, if anything has. */
  closeStep(now: number): Step | undefined {
    if (Object.keys(this.draft).length === 0 && this.moves === this.entriesInSteps) return undefined;
    if (!this.race && this.charter.autoStart && this.places.every(({ kind }) => kind !== 'open')) this.start();
    const step = this.draft;
    if (this.race) {
      while (this.race.playForced() ?? this.playOrdered(this.race));
      const entries = this.race.record.entries.slice(this.entriesInSteps);
      if (entries.length > 0) step.entries = entries;
      step.deadlines = this.timekeeper?.after(entries, this.peopleWaitedOn(), now);
    }
    this.count(step);
    this.countEntries();
    return step;
  }

  /** Takes in steps that are already stored. */
  follow(steps: readonly Step[]): void {
    for (const step of steps) {
      for (const [seat, place] of Object.entries(step.places ?? {})) this.seat(Number(seat), place);
      if (step.opening) this.race = new Table(this.rules, this.recordOpening(step.opening), chance);
      this.count(step);
    }
    // All at once, because rebuilding the state after each step would make a long race slow to open.
    const entries = steps.flatMap((step) => step.entries ?? []);
    if (entries.length > 0) this.race?.follow(entries);
    this.countEntries();
  }

  private waitingOn(): readonly Seat[] {
    return this.race && !this.isAbandoned ? this.race.waitingOn() : [];
  }

  private playOrdered(race: Table): boolean {
    return this.peopleWaitedOn().some((seat) => {
      const { orders } = this.places[seat];
      return orders && race.playOrdered(seat, standingOrdersOf(this.charter.game), orders);
    });
  }

  private seat(seat: Seat, place: Place): void {
    this.places[seat] = place;
    if (this.race) this.race.record.drivers[seat] = driverOf(place);
  }

  private count(step: Step): void {
    this.steps++;
    this.draft = {};
    if (step.deadlines) this.timekeeper?.advance(step.entries ?? [], step.deadlines);
    if (step.chat) this.chat = [...this.chat, step.chat].slice(-LIMITS.chatLinesShown);
    if (step.aside) this.asides.set(step.aside, this.asidesBy(step.aside) + 1);
    this.rematch ??= step.rematch;
    if (step.host) this.charter.host = step.host;
    if (step.isAbandoned) this.isAbandoned = true;
    if (step.places || step.opening || step.rematch || step.host || step.isAbandoned) this.rearrangedAt = this.steps;
  }

  private countEntries(): void {
    if (this.moves > this.entriesInSteps && this.stage === 'over') this.rearrangedAt = this.steps;
    this.entriesInSteps = this.moves;
  }

  private recordOpening(opening: RaceRecord['opening']): RaceRecord {
    const { game, options } = this.charter;
    const drivers = this.places.map(driverOf);
    return { format: RECORD_FORMAT, version: RECORD_VERSION, game, options, drivers, opening, entries: [] };
  }
}

export function seatAmong(places: readonly Place[], holder: Holder | undefined): Seat | undefined {
  const seat = holder === undefined ? -1 : places.findIndex((place) => place.holder === holder);
  return seat < 0 ? undefined : seat;
}

function driverOf({ name, kind }: Place): Driver {
  if (kind === 'open') throw new Error('a race cannot have an open seat');
  return { name, kind };
}
