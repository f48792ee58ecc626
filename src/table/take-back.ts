import { NO_CHANCE } from '../engine/chance.ts';
import type { GameTypes, Rules, Seat } from '../engine/game.ts';
import { type Move, type RaceRecord, refereeViewAfter, type TakeBack } from '../engine/record.ts';

type Plan = Pick<TakeBack, 'kind' | 'cancels'>;
type Numbered<T extends GameTypes> = { index: number; move: Move<T> };

/** What taking back the seat's last decision would cancel, or undefined if something since has made it final. */
export function planTakeBack<T extends GameTypes>(
  rules: Rules<T>,
  record: RaceRecord<T>,
  now: T['state'],
  seat: Seat,
): Plan | undefined {
  if (record.result) return undefined;
  const since = movesSinceDecision(record, seat);
  if (!since || since.some(({ move }) => rules.isFinal?.(move.action))) return undefined;
  if (rules.isSealed(now) && since.every(({ move }) => move.sealed)) {
    return { kind: 'withdraw', cancels: since.filter(({ move }) => move.seat === seat).map(({ index }) => index) };
  }
  const byAnotherPerson = ({ move }: Numbered<T>): boolean =>
    move.seat !== seat && !move.forced && record.drivers[move.seat].kind === 'person';
  return since.some(byAnotherPerson) ? undefined : { kind: 'undo', cancels: since.map(({ index }) => index) };
}

/** The state as it would be had these moves not been made. The moves that stand among them drew on no chance. */
export function stateWithout<T extends GameTypes>(
  rules: Rules<T>,
  record: RaceRecord<T>,
  cancels: readonly number[],
): T['state'] {
  const later = movesAfterRewind(record, cancels[0]);
  const state = rules.fromView(refereeViewAfter(record, later.from), NO_CHANCE);
  for (const { index, move } of later.moves) {
    if (!cancels.includes(index)) rules.apply(state, move.seat, move.action, NO_CHANCE);
  }
  return state;
}

/** The moves that still stand, in order, from the last for which `isFirst` holds, or else from the start. */
function standingFrom<T extends GameTypes>(
  { entries }: RaceRecord<T>,
  isFirst: (move: Move<T>, index: number) => boolean,
): Numbered<T>[] {
  const moves: Numbered<T>[] = [];
  let cancelled: Set<number> | undefined;
  for (let index = entries.length - 1; index >= 0; index--) {
    const entry = entries[index];
    if (entry.kind !== 'move') {
      cancelled ??= new Set();
      for (const move of entry.cancels) cancelled.add(move);
    } else if (!cancelled?.has(index)) {
      moves.push({ index, move: entry });
      if (isFirst(entry, index)) break;
    }
  }
  return moves.reverse();
}

/** The seat's last decision and the moves after it, unless the seat has learnt something from any of them. */
function movesSinceDecision<T extends GameTypes>(record: RaceRecord<T>, seat: Seat): Numbered<T>[] | undefined {
  const since = standingFrom(record, (move) => teaches(move, seat) || isDecisionOf(move, seat));
  const first = since.at(0)?.move;
  return first && isDecisionOf(first, seat) && first.by !== 'clock' && !teaches(first, seat) ? since : undefined;
}

function teaches({ chance, events }: Move, seat: Seat): boolean {
  return chance.length > 0 || events.some(({ reveals }) => reveals?.some((owner) => owner !== seat));
}

function isDecisionOf(move: Move, seat: Seat): boolean {
  return move.seat === seat && !move.forced && move.by !== 'order';
}

/**
 * Where to wind the patches back to, and the moves that stand from there. That is before `index` when an earlier
 * choice has since been withdrawn, because the view at `index` still holds it.
 */
function movesAfterRewind<T extends GameTypes>(
  record: RaceRecord<T>,
  index: number,
): { from: number; moves: Numbered<T>[] } {
  let from = index;
  for (let at = record.entries.length - 1; at > from; at--) {
    const entry = record.entries[at];
    if (entry.kind !== 'move') from = Math.min(from, entry.cancels[0]);
  }
  return { from, moves: standingFrom(record, (_, at) => at <= from).filter((move) => move.index >= from) };
}
