import type { Seat } from '../../engine/game.ts';
import type { Table } from '../../table/table.ts';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Holder } from '../tokens.ts';
import type { Sitting } from './sitting.ts';

/** Whoever sent a request: the holder of a token, or nobody in particular. */
export type Caller = Holder | undefined;

const SPECTATORS = 'spectators';

export function checkToken(sitting: Sitting, caller: Caller): void {
  if (caller !== undefined && !sitting.knows(caller)) {
    throw new Refusal('bad-token', 'That token is not for this table. Leave it out to watch.');
  }
}

export function ownSeat(sitting: Sitting, caller: Caller): Seat {
  const seat = sitting.seatOf(caller);
  if (seat !== undefined) return seat;
  if (caller === sitting.charter.host) throw new Refusal('not-allowed', "That needs a seat's token, not the host's.");
  throw new Refusal('bad-token', 'That needs the token of a seat at this table.');
}

/** The caller's seat, unless a bot has it. */
export function drivenSeat(sitting: Sitting, caller: Caller): Seat {
  const seat = ownSeat(sitting, caller);
  checkNotAbandoned(sitting);
  const { left } = sitting.places[seat];
  if (left === 'resigned') throw new Refusal('not-allowed', 'You have resigned, and a bot has your seat.');
  if (left === 'replaced') throw new Refusal('not-allowed', 'A bot has your seat. Take it back first.');
  return seat;
}

export function checkHost(sitting: Sitting, caller: Caller): void {
  if (caller === sitting.charter.host) return;
  throw new Refusal(
    caller !== undefined && sitting.knows(caller) ? 'not-allowed' : 'bad-token',
    'Only the host can do that.',
  );
}

export function startedRace(sitting: Sitting): Table {
  if (!sitting.race) throw new Refusal('wrong-stage', 'The race has not started.');
  return sitting.race;
}

export function finishedRace(sitting: Sitting): Table {
  if (sitting.stage !== 'over') throw new Refusal('wrong-stage', 'That has to wait until the race is over.');
  return startedRace(sitting);
}

export function checkNotAbandoned(sitting: Sitting): void {
  if (sitting.stage === 'abandoned') throw new Refusal('wrong-stage', 'This race was called off.');
}

export function checkNotOver(sitting: Sitting): void {
  checkNotAbandoned(sitting);
  if (sitting.stage === 'over') throw new Refusal('wrong-stage', 'The race is over.');
}

/** Counts a step that could be asked for without end, so that nobody can make a table too long to open. */
export function spendAside(sitting: Sitting, caller: Caller): void {
  const isMember = caller !== undefined && sitting.knows(caller);
  const [aside, limit] = isMember ? [caller, LIMITS.asidesByAPlayer] : [SPECTATORS, LIMITS.linesBySpectators];
  if (sitting.asidesBy(aside) >= limit) {
    throw new Refusal('full', `This table has taken all ${limit} messages and changes that it allows from you.`);
  }
  sitting.note({ aside });
}
