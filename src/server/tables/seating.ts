// Requests about who sits where. Each checks everything before it changes anything.
import { type BotLevel, STAND_IN } from '../../engine/bot.ts';
import { OptionsError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import { gameNamed } from '../../games/index.ts';
import { botName } from '../../table/bot-names.ts';
import type { NewTable, Vacancy } from '../protocol.ts';
import { Refusal } from '../refusal.ts';
import { type Holder, newToken } from '../tokens.ts';
import { type Caller, checkHost, checkNotAbandoned, checkNotOver, ownSeat, spendAside } from './permissions.ts';
import { Sitting } from './sitting.ts';
import { type Place, STEPS_VERSION } from './step.ts';

export function newSitting(id: string, host: Holder, table: NewTable, season?: string): Sitting {
  const { seats, clock, hints, autoStart } = table;
  const { game, options } = gameNamed(table.game).configure({ players: seats.length, ...table.options });
  if (options.players !== seats.length) {
    throw new OptionsError(`The race is for ${options.players} players, but has ${counted(seats.length, 'seat')}.`);
  }
  const secret = newToken();
  const sitting = new Sitting(id, {
    version: STEPS_VERSION,
    game,
    options,
    clock,
    hints,
    autoStart,
    host,
    secret,
    season,
  });
  seats.forEach((kind, seat) => sitting.put(seat, vacant(kind, seat)));
  return sitting;
}

/** Someone who is seated already keeps their seat, so joining twice is harmless. */
export function join(sitting: Sitting, holder: Holder, name: string, wanted?: Seat): Seat {
  checkNotAbandoned(sitting);
  const own = sitting.seatOf(holder);
  if (own !== undefined) return own;
  const seat = wanted ?? sitting.places.findIndex(({ kind }) => kind === 'open');
  if (sitting.places[seat]?.kind !== 'open') {
    throw new Refusal('full', wanted === undefined ? 'Every seat is taken.' : 'That seat is not open.');
  }
  sitting.put(seat, { name: unusedName(sitting, name), kind: 'person', holder });
  return seat;
}

export function start(sitting: Sitting, caller: Caller, bots: BotLevel): void {
  checkHost(sitting, caller);
  checkNotAbandoned(sitting);
  if (sitting.race) return;
  sitting.places.forEach(({ kind }, seat) => {
    if (kind === 'open') sitting.put(seat, vacant(bots, seat));
  });
  sitting.start();
}

/** Only before the start, so that a host cannot call off a race that they are losing. */
export function closeTable(sitting: Sitting, caller: Caller): void {
  checkHost(sitting, caller);
  if (sitting.stage === 'abandoned') return;
  if (sitting.race) throw new Refusal('wrong-stage', 'The race has started. To leave it, resign.');
  sitting.abandon();
}

/** The host arranges the seats before the start. After it they can only lend a seat to a bot until its owner returns. */
export function reseat(sitting: Sitting, caller: Caller, seat: Seat, kind: Vacancy): void {
  checkHost(sitting, caller);
  checkNotOver(sitting);
  const place = sitting.places.at(seat);
  if (!place) throw new Refusal('not-found', `There is no seat ${seat} at this table.`);
  if (place.kind === kind) return;
  if (sitting.race && (kind === 'open' || place.kind !== 'person')) {
    throw new Refusal('wrong-stage', "Once the race has started, the host can only hand a person's seat to a bot.");
  }
  spendAside(sitting, caller);
  sitting.put(seat, sitting.race ? { ...place, kind, left: 'replaced' } : vacant(kind, seat));
}

/** Before the start this opens the seat again. After it a bot has the seat for good. */
export function resign(sitting: Sitting, caller: Caller): void {
  const seat = ownSeat(sitting, caller);
  checkNotOver(sitting);
  const place = sitting.places[seat];
  if (place.left === 'resigned') return;
  if (sitting.race) return sitting.put(seat, { ...place, kind: STAND_IN, left: 'resigned' });
  // A newcomer has a new token each time, so leaving is counted against everyone without one.
  spendAside(sitting, undefined);
  sitting.put(seat, vacant('open', seat));
}

export function comeBack(sitting: Sitting, caller: Caller): void {
  const seat = ownSeat(sitting, caller);
  checkNotOver(sitting);
  const { left, ...place } = sitting.places[seat];
  if (left === 'resigned') throw new Refusal('not-allowed', 'You resigned, so the bot keeps your seat.');
  if (left) sitting.put(seat, { ...place, kind: 'person' });
}

/** The same race again, with the same bots and an open seat for each person. */
export function rematchOf({ charter, places }: Sitting, options: NewTable['options'] = charter.options): NewTable {
  const { game, clock, hints } = charter;
  const seats = places.map(({ kind, holder }) => (kind === 'person' || holder ? 'open' : kind));
  return { game, options, seats, clock, hints, autoStart: true };
}

function vacant(kind: Vacancy, seat: Seat): Place {
  return { name: kind === 'open' ? '' : botName(seat), kind };
}

function unusedName({ places }: Sitting, wanted: string): string {
  let name = wanted;
  for (let copy = 2; places.some((place) => place.name === name); copy++) name = `${wanted} ${copy}`;
  return name;
}
