import type { GameEvent, GameId, GameTypes } from '../../engine/game.ts';
import { applyPatch, copyJson, sameJson } from '../../engine/json.ts';
import type { Driver } from '../../engine/record.ts';
import type { History, Info, LogLine, OrderChoices, Turn } from '../../server/protocol.ts';
import type { Frame, RaceLink } from '../race/link.ts';
import type { OnlineTable } from './online-table.ts';

/** With more frames than this waiting to be shown, the player is offered a way past them. */
const LONG_QUEUE = 6;

interface RaceRules {
  options: GameTypes['options'];
  orders: OrderChoices;
}

export async function openOnlineLink(table: OnlineTable): Promise<OnlineLink> {
  const { seat, stage, clock } = table.info;
  // On a live clock there is no time for a replay.
  const isReturning = seat !== undefined && stage === 'racing' && !(clock && 'seconds' in clock);
  const [rules, history] = await Promise.all([
    table.call<RaceRules>('GET', 'rules'),
    isReturning ? table.call<History>('GET', 'log') : undefined,
  ]);
  return new OnlineLink(table, rules, history?.replay);
}

/** Turns an online table's changes into the race screen's frames. */
export class OnlineLink implements RaceLink {
  readonly game: GameId;
  readonly options: GameTypes['options'];
  readonly orders: OrderChoices;
  /** Why the screen is behind the race, if it is. */
  behind?: 'replay' | 'queue';
  private readonly table: OnlineTable;
  private readonly listeners = new Set<() => void>();
  private replay?: History['replay'];
  private seated?: { seats: Info['seats']; drivers: Driver[] };
  private show?: (frame: Frame) => void;
  private sent?: { turn: Turn; frame: Frame; lines: number };
  private queued = 0;

  constructor(table: OnlineTable, { options, orders }: RaceRules, replay?: History['replay']) {
    this.table = table;
    this.game = table.info.game;
    this.options = options;
    this.orders = orders;
    this.replay = replay;
  }

  get drivers(): readonly Driver[] {
    const { seats } = this.table.info;
    if (!this.seated || !sameJson(this.seated.seats, seats)) {
      this.seated = { seats, drivers: seats.flatMap(({ name, kind }) => (kind === 'open' ? [] : { name, kind })) };
    }
    return this.seated.drivers;
  }

  watch(listener: (frame: Frame) => void): () => void {
    this.show = listener;
    if (!this.sendReplay()) this.skip();
    return this.table.subscribe(() => this.sendChange());
  }

  play(promptId: number, action: unknown): Promise<void> {
    return this.table.play(promptId, action);
  }

  async takeBack(): Promise<void> {
    const { takeBack } = this.table.turn;
    if (takeBack) await this.table.call('POST', takeBack.kind, { id: takeBack.id });
  }

  /** The screen has shown every frame so far. */
  async advance(): Promise<void> {
    this.queued = 0;
    this.fallBehind(undefined);
  }

  /** Jumps to the present. */
  skip(): void {
    this.sendPresent({ history: eventsIn(this.table.lines), events: [] });
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private sendReplay(): boolean {
    const { replay, table } = this;
    this.replay = undefined;
    const frames = replay?.frames.filter(({ moves }) => moves <= table.turn.moves) ?? [];
    if (!replay || frames.length === 0) return false;
    const view = copyJson(replay.view);
    let at = replay.moves;
    this.show?.({ view: copyJson(view), events: [], history: eventsIn(table.lines, -1, at), waitingOn: [] });
    for (const { moves, patch } of frames.slice(0, -1)) {
      applyPatch(view, patch);
      this.show?.({ view: copyJson(view), events: eventsIn(table.lines, at, moves), waitingOn: [] });
      at = moves;
    }
    this.fallBehind('replay');
    this.sendPresent({ events: eventsIn(table.lines, at) });
    return true;
  }

  private sendChange(): void {
    const { sent } = this;
    const { turn, lines, view } = this.table;
    if (!sent || turn === sent.turn || (turn.moves === sent.turn.moves && sameJson(turn.prompt, sent.turn.prompt)))
      return;
    const earlier = lines.filter(({ moves }) => moves <= sent.turn.moves);
    const isRewound = earlier.length !== sent.lines || view?.viewer !== sent.frame.view.viewer;
    if (++this.queued > LONG_QUEUE) this.fallBehind(this.behind ?? 'queue');
    this.sendPresent({ events: eventsIn(lines, sent.turn.moves), history: isRewound ? eventsIn(earlier) : undefined });
  }

  private sendPresent(story: Pick<Frame, 'events' | 'history'>): void {
    const { turn, view, lines } = this.table;
    if (!view) return;
    const { waitingOn, takeBack, result } = turn;
    // The same question stays the same object, so that a rival's sealed choice does not reset a half-made answer.
    const prompt = sameJson(turn.prompt, this.sent?.frame.prompt) ? this.sent?.frame.prompt : turn.prompt;
    const frame = { ...story, view, waitingOn, prompt, takeBack: takeBack?.kind, result };
    this.sent = { turn, frame, lines: lines.length };
    this.show?.(frame);
  }

  private fallBehind(behind: OnlineLink['behind']): void {
    if (behind === this.behind) return;
    this.behind = behind;
    for (const listener of this.listeners) listener();
  }
}

/** The events of the moves after one count, up to another. */
function eventsIn(lines: readonly LogLine[], after = -1, upTo = Infinity): GameEvent[] {
  return lines.flatMap(({ moves, events }) => (moves > after && moves <= upTo ? events : []));
}
