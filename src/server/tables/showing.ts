// Everything that leaves the server about a race in progress is built here, from one viewer's views and events.
import { type GameEvent, maySee, type Seat } from '../../engine/game.ts';
import { difference } from '../../engine/json.ts';
import { type Move, type RaceRecord, standingMoves } from '../../engine/record.ts';
import { moments } from '../../table/replay.ts';
import { LIMITS } from '../limits.ts';
import type { Card, ChatLine, History, Info, Listing, LogLine, Snapshot, Turn } from '../protocol.ts';
import type { Holder } from '../tokens.ts';
import { type Caller, startedRace } from './permissions.ts';
import { canChat } from './playing.ts';
import { seatAmong, type Sitting } from './sitting.ts';
import type { Place } from './step.ts';

/** Never the referee. */
export type Onlooker = Seat | 'spectator';

/** What "My tables" needs of a table, stored beside it. */
export interface StoredCard extends Omit<Card, 'seats' | 'seat' | 'isHost'> {
  places: Place[];
  host: Holder;
  winners?: Seat[];
}

export function onlookerOf(sitting: Sitting, caller: Caller): Onlooker {
  return sitting.seatOf(caller) ?? 'spectator';
}

export function storedCardOf({ id, charter, stage, places, race }: Sitting): StoredCard {
  const { game, clock, host, options } = charter;
  const track = (options as { track?: { name?: string } }).track?.name;
  return { id, game, track, stage, clock, places, host, winners: race?.record.result?.winners };
}

function cardFor({ id, game, track, stage, clock, places, host }: StoredCard, caller: Caller): Card {
  const seats = places.map(({ name, kind, left }) => ({ name, kind, left }));
  return { id, game, track, stage, seats, clock, seat: seatAmong(places, caller), isHost: caller === host };
}

export function listingFor(stored: StoredCard, holder: Holder, movedAt: number, waitingOn: Seat[]): Listing {
  const card = cardFor(stored, holder);
  const isYourTurn = card.seat !== undefined && waitingOn.includes(card.seat);
  return { ...card, movedAt, waitingOn, isYourTurn, winners: stored.winners };
}

export function infoFor(sitting: Sitting, caller: Caller): Info {
  const card = cardFor(storedCardOf(sitting), caller);
  const { hints, autoStart } = sitting.charter;
  const info: Info = { ...card, hints, autoStart, canChat: canChat(sitting, card.seat) };
  if (card.seat !== undefined) info.orders = sitting.places[card.seat].orders ?? {};
  if (card.seat !== undefined || card.isHost) {
    info.rematch = sitting.rematch;
    info.season = sitting.charter.season;
  }
  return info;
}

export function turnFor({ race, stage, moves, places, timekeeper }: Sitting, onlooker: Onlooker): Turn {
  if (!race || stage === 'abandoned') return { moves, waitingOn: [], isSealed: false };
  const { result } = race.record;
  const deadlines = timekeeper?.deadlines;
  const turn: Turn = { moves, waitingOn: [...race.waitingOn()], isSealed: race.isSealed(), deadlines, result };
  if (onlooker === 'spectator' || places[onlooker].kind !== 'person') return turn;
  const kind = race.canTakeBack(onlooker);
  turn.prompt = race.prompt(onlooker);
  turn.takeBack = kind && { kind, id: race.promptId(onlooker) };
  return turn;
}

export function snapshotFor(sitting: Sitting, caller: Caller): Snapshot {
  const onlooker = onlookerOf(sitting, caller);
  return { ...infoFor(sitting, caller), ...turnFor(sitting, onlooker), view: sitting.race?.view(onlooker) ?? null };
}

export function chatFor(sitting: Sitting, caller: Caller, after = 0): ChatLine[] {
  if ((sitting.chat.at(-1)?.number ?? 0) <= after || !canChat(sitting, sitting.seatOf(caller))) return [];
  return sitting.chat.filter(({ number }) => number > after);
}

/** What the onlooker saw of the moves after the first `since`, or of the whole race. */
export function linesFor({ opening, entries }: RaceRecord, onlooker: Onlooker, since?: number): LogLine[] {
  const lines: LogLine[] = [];
  function add(moves: number, all: readonly GameEvent[]): void {
    const events = all.filter((event) => maySee(onlooker, event));
    if (events.length > 0) lines.push({ moves, events });
  }
  if (since === undefined) add(0, opening.events);
  for (const index of standingMoves(entries, since)) add(index + 1, (entries[index] as Move).events);
  return lines;
}

/** The log, and the onlooker's own views since a count of moves: by default, since their last decision. */
export function historyFor(sitting: Sitting, caller: Caller, since?: number): History {
  const { rules, record } = startedRace(sitting);
  const onlooker = onlookerOf(sitting, caller);
  const lastDecision = record.entries.findLastIndex(
    (entry) => entry.seat === onlooker && (entry.kind !== 'move' || !(entry.forced || entry.by)),
  );
  const wanted = Math.max(since ?? lastDecision + 1, sitting.moves - LIMITS.movesReplayed);
  const from = (standingMoves(record.entries).findLast((index) => index < wanted) ?? -1) + 1;
  const views = [...moments(rules, record, from)].map(({ entries, state }) => ({
    moves: entries,
    view: rules.view(state, onlooker),
  }));
  const frames = views.slice(1).map(({ moves, view }, at) => ({ moves, patch: difference(views[at].view, view) }));
  return { lines: linesFor(record, onlooker), replay: { ...views[0], frames } };
}
