import { NO_CHANCE } from '../../engine/chance.ts';
import { messageOf, PaddockError } from '../../engine/errors.ts';
import type { Log } from '../log.ts';
import { databaseFailed, Refusal } from '../refusal.ts';
import type { Store, Write } from '../storage/store.ts';
import type { Holder } from '../tokens.ts';
import { Audience } from './audience.ts';
import { storedCardOf } from './showing.ts';
import { Sitting } from './sitting.ts';
import { type Step, STEPS_VERSION } from './step.ts';

export interface RoomServices {
  store: Store;
  log: Log;
  /** Whether other processes write to the same tables, so that a copy in memory may be behind. */
  isShared: boolean;
  /** Called whenever a table has changed and its watchers have been told. `isOwn` if this process changed it. */
  onChange(room: Room, sitting: Sitting, isOwn: boolean): void;
}

/** How long a bot's turn is left to the process that brought it about, before any process may take it. */
const BOT_RESCUE_AFTER = 2000;
const MAX_ATTEMPTS = 50;

/** The only way to a table. Requests take turns, and none sees or announces a change until that change is stored. */
export class Room {
  readonly id: string;
  readonly audience = new Audience();
  usedAt = Date.now();
  private readonly services: RoomServices;
  private sitting?: Sitting;
  /** The due time last stored, if this copy stored it. */
  private dueAt?: number | null;
  private lastInLine: Promise<unknown> = Promise.resolve();
  private inLine = 0;

  constructor(id: string, services: RoomServices) {
    this.id = id;
    this.services = services;
  }

  get isInUse(): boolean {
    return this.inLine > 0 || this.audience.watchers.size > 0;
  }

  /** How many steps this copy has. */
  get steps(): number {
    return this.sitting?.steps ?? 0;
  }

  get isUnderWay(): boolean {
    return this.sitting?.stage === 'lobby' || this.sitting?.stage === 'racing';
  }

  knows(holder: Holder): boolean {
    return this.sitting?.knows(holder) ?? false;
  }

  /** Stores a new table, unless one with its id exists. */
  found(sitting: Sitting): Promise<void> {
    return this.inTurn(async () => {
      if (!this.sitting) await this.commit(sitting);
    });
  }

  read<Answer>(look: (sitting: Sitting) => Answer): Promise<Answer> {
    return this.inTurn(async () => look(this.sitting && !this.services.isShared ? this.sitting : await this.catchUp()));
  }

  /** Takes in whatever other processes have stored. */
  refresh(look?: (sitting: Sitting) => void): Promise<void> {
    return this.inTurn(() => this.catchUp().then((sitting) => look?.(sitting)));
  }

  /** Resolves once the change is durable. `request` runs again if another process changed the table first. */
  change<Answer>(request: (sitting: Sitting) => Answer): Promise<{ answer: Answer; moves: number }> {
    return this.inTurn(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const sitting = this.sitting ?? (await this.catchUp());
        const { steps } = sitting;
        let answer: Answer;
        try {
          answer = request(sitting);
        } catch (error) {
          // A refusal has changed nothing, but a fault may have left half a change.
          if (!(error instanceof PaddockError)) this.sitting = undefined;
          else if (await this.wasBehind(steps)) continue;
          throw error;
        }
        const outcome = await this.commit(sitting);
        if (outcome === 'lost' || (outcome === 'unchanged' && (await this.wasBehind(steps)))) continue;
        return { answer, moves: sitting.moves };
      }
      throw new Refusal('unavailable', 'The table is too busy. Try again.');
    });
  }

  /** A change with nothing to report but the count of moves. */
  async store(request: (sitting: Sitting) => void): Promise<{ moves: number }> {
    return { moves: (await this.change(request)).moves };
  }

  /** Resolves when every request so far has been answered. */
  settled(): Promise<unknown> {
    return this.lastInLine;
  }

  private inTurn<Answer>(task: () => Promise<Answer>): Promise<Answer> {
    this.inLine++;
    const leave = (): void => {
      this.inLine--;
      this.usedAt = Date.now();
    };
    const done = this.lastInLine.then(task);
    this.lastInLine = done.then(leave, leave);
    return done;
  }

  private async wasBehind(steps: number): Promise<boolean> {
    return this.services.isShared && (await this.catchUp()).steps > steps;
  }

  private async commit(sitting: Sitting): Promise<'stored' | 'unchanged' | 'lost'> {
    const now = Date.now();
    let isStored = false;
    try {
      const step = sitting.closeStep(now);
      if (!step) return 'unchanged';
      isStored = await this.services.store
        .append(this.writeOf(sitting, step, now))
        .catch(databaseFailed(this.services.log, this.id, 'The server could not save that. Try again.'));
    } catch (error) {
      this.sitting = undefined;
      throw error;
    }
    this.sitting = isStored ? sitting : undefined;
    if (isStored) this.announce(sitting, { isOwn: true });
    return isStored ? 'stored' : 'lost';
  }

  private writeOf(sitting: Sitting, step: Step, now: number): Write {
    const { id } = this;
    const waiting = JSON.stringify(sitting.peopleWaitedOn());
    const write: Write = {
      step: { table_id: id, number: sitting.steps - 1, at: now, waiting, body: JSON.stringify(step) },
    };
    const dueAt = this.nextDueAt(sitting, now);
    if (dueAt !== this.dueAt || sitting.rearrangedAt === sitting.steps) {
      write.table = { id, card: JSON.stringify(storedCardOf(sitting)), due_at: dueAt };
      this.dueAt = dueAt;
    }
    const holders = [step.charter?.host, step.host, ...Object.values(step.places ?? {}).map(({ holder }) => holder)];
    const members = holders.flatMap((holder) => (holder ? { holder, table_id: id, joined_at: now } : []));
    if (members.length > 0) write.members = members;
    return write;
  }

  private nextDueAt(sitting: Sitting, now: number): number | null {
    if (sitting.seatsForBots(now).length === 0) return sitting.timekeeper?.nextDeadline() ?? null;
    // Rounded up to a second, so that a run of bots' moves does not rewrite it each time.
    return Math.ceil((now + BOT_RESCUE_AFTER) / 1000) * 1000;
  }

  private async catchUp(): Promise<Sitting> {
    const from = this.steps;
    const rows = await this.services.store.stepsFrom(this.id, from).catch(databaseFailed(this.services.log, this.id));
    if (rows.length === 0) {
      if (this.sitting) return this.sitting;
      throw new Refusal('not-found', 'There is no such table. Check that the link is complete.');
    }
    this.dueAt = undefined;
    try {
      if (rows.some(({ number }, index) => number !== from + index)) throw new Error('a step is missing');
      this.sitting = withSteps(this.id, this.sitting, rows);
    } catch (error) {
      this.sitting = undefined;
      // The messages of parsers quote what they were given, which here holds secrets.
      const cause = error instanceof Error && error.name !== 'Error' ? error.name : messageOf(error);
      this.services.log.error({ table: this.id, cause }, 'a table is damaged');
      throw new Refusal('damaged', "This table's saved moves cannot be read. Its host can restore it from a backup.");
    }
    this.announce(this.sitting, { isOwn: false });
    return this.sitting;
  }

  private announce(sitting: Sitting, { isOwn }: { isOwn: boolean }): void {
    this.audience.tell(sitting);
    this.services.onChange(this, sitting, isOwn);
  }
}

function withSteps(id: string, earlier: Sitting | undefined, rows: readonly { body: string }[]): Sitting {
  const steps = rows.map(({ body }): Step => JSON.parse(body));
  const charter = earlier?.charter ?? steps[0].charter;
  if (charter?.version !== STEPS_VERSION) throw new Error('it is not in a format that this version reads');
  const sitting = earlier ?? new Sitting(id, charter);
  sitting.follow(steps);
  const { rules, race } = sitting;
  if (race && rules.audit(rules.fromView(race.view('referee'), NO_CHANCE)))
    throw new Error('its position breaks the rules');
  return sitting;
}
