// Requests made during a race. Each checks everything before it changes anything.
import { MoveError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { sameJson } from '../../engine/json.ts';
import type { TakeBack } from '../../engine/record.ts';
import type { Orders } from '../../engine/standing-order.ts';
import { limitsTalk, standingOrdersOf } from '../../games/index.ts';
import { Refusal } from '../refusal.ts';
import { type Caller, checkNotOver, drivenSeat, ownSeat, spendAside, startedRace } from './permissions.ts';
import type { Sitting } from './sitting.ts';

export function play(sitting: Sitting, caller: Caller, prompt: number, action: unknown): void {
  const seat = drivenSeat(sitting, caller);
  startedRace(sitting).play(seat, prompt, action);
}

export function takeBack(sitting: Sitting, caller: Caller, kind: TakeBack['kind'], id?: number): void {
  const seat = drivenSeat(sitting, caller);
  const race = startedRace(sitting);
  if (id !== undefined && id !== race.promptId(seat)) {
    throw new MoveError('stale', 'The race has moved on since that could be taken back.');
  }
  const possible = race.canTakeBack(seat);
  if (kind === 'withdraw' && possible !== 'withdraw') {
    throw new MoveError('cannot-undo', 'You have no sealed choice to withdraw.');
  }
  if (possible) spendAside(sitting, caller);
  race.takeBack(seat);
}

export function giveOrders(sitting: Sitting, caller: Caller, orders: Orders): void {
  const seat = ownSeat(sitting, caller);
  checkNotOver(sitting);
  const known = standingOrdersOf(sitting.charter.game);
  for (const [id, answer] of Object.entries(orders)) {
    const order = known.find((candidate) => candidate.id === id);
    if (!order) throw new Refusal('malformed', `This game has no standing order "${id}".`);
    if (!Object.hasOwn(order.answers, answer)) {
      throw new Refusal('malformed', `The order "${id}" takes one of: ${Object.keys(order.answers).join(', ')}.`);
    }
  }
  const place = sitting.places[seat];
  if (sameJson(place.orders ?? {}, orders)) return;
  spendAside(sitting, caller);
  sitting.put(seat, { ...place, orders });
}

/** Where the rules limit talk, the seats neither write nor read free chat while the race is on. */
export function canChat(sitting: Sitting, seat: Seat | undefined): boolean {
  return seat === undefined || sitting.stage !== 'racing' || !limitsTalk(sitting.rules);
}

export function say(sitting: Sitting, caller: Caller, text: string, spectatorName = 'Spectator'): void {
  const seat = sitting.seatOf(caller);
  if (!canChat(sitting, seat)) {
    throw new Refusal('not-allowed', 'At this level the crew cannot chat freely until the rally is over.');
  }
  spendAside(sitting, caller);
  const name = seat === undefined ? spectatorName : sitting.places[seat].name;
  const number = (sitting.chat.at(-1)?.number ?? 0) + 1;
  sitting.note({ chat: { number, at: Date.now(), name, seat, text } });
}
