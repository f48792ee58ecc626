import type { Chance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { distinct, removeCard } from '../../engine/piles.ts';
import { discard, drawCrew } from './bags.ts';
import { type Card, STATS, statIndex } from './card-types.ts';
import { cardsAt, PLACES } from './commit.ts';
import { limitsOn } from './demand.ts';
import { reopen } from './talk.ts';
import type { Action, Emit, Open, Rally, Remark, Spend, State } from './types.ts';

export const MAX_MOMENTUM = 5;
export const PRICES: Record<Spend['type'], number> = { 'buy-redraw': 1, 'buy-boost': 2, 'buy-repair': 2 };

const REDRAW: Action = { type: 'buy-redraw' };
const BOOSTS: readonly Action[] = STATS.map((stat) => ({ type: 'buy-boost', stat }));

export function momentumCap(rally: Rally, open: Open): number {
  return Math.min(MAX_MOMENTUM, ...limitsOn(rally, open, 'momentum'));
}

/** A lowered cap stops gains, and takes away nothing that the crew already has. */
export function changeMomentum(rally: Rally, state: State, amount: number, emit?: Emit): void {
  const most = Math.max(state.momentum, momentumCap(rally, state));
  const momentum = Math.max(0, Math.min(most, state.momentum + amount));
  if (momentum !== state.momentum) emit?.({ type: 'momentum', change: momentum - state.momentum, momentum });
  state.momentum = momentum;
}

export function addSpends(rally: Rally, state: State, actions: Action[]): void {
  const { momentum } = state;
  if (momentum >= PRICES['buy-redraw'] && limitsOn(rally, state, 'redraw').length === 0) actions.push(REDRAW);
  if (momentum >= PRICES['buy-boost']) actions.push(...BOOSTS);
  if (momentum >= PRICES['buy-repair']) {
    for (const fault of distinct(state.faults)) actions.push({ type: 'buy-repair', fault });
  }
}

export function spend(rally: Rally, state: State, action: Spend, emit?: Emit): void {
  state.momentum -= PRICES[action.type];
  emit?.({ type: 'spent', seat: state.coDriver, spend: { ...action } });
  state.talk = state.talk.filter(({ said }) => said.type !== 'call' || `buy-${said.call}` !== action.type);
  if (action.type === 'buy-redraw') {
    state.phase = 'redraw';
    state.ready.fill(false);
    return;
  }
  if (action.type === 'buy-boost') state.boosts[statIndex(action.stat)]++;
  else removeCard(state.faults, action.fault);
  reopen(rally, state);
}

/** Keep the hand, or swap any one card. */
export function redrawsFrom(hand: readonly Card[]): Action[] {
  const swaps = distinct(hand).map((card) => PLACES[1 << hand.indexOf(card)]);
  return [PLACES[0], ...swaps].map((places) => ({ type: 'redraw', places }));
}

/** What was said of a hand lapses when a card of it is swapped. */
export function talkAfterRedraw(talk: readonly Remark[], discards: readonly (readonly Card[])[]): Remark[] {
  return talk.filter(({ seat, said }) => {
    if (said.type === 'propose') return discards.every((cards) => cards.length === 0);
    return discards['to' in said ? said.to : seat].length === 0;
  });
}

/** The discards are shown together, and then replaced clockwise from the Co-driver. */
export function finishRedraw(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  const seats = upTo(rally.options.players);
  const discards = seats.map((seat) => cardsAt(state.hands[seat], state.picks[seat] ?? []));
  emit?.({ type: 'redrawn', discards, reveals: seats });
  for (const seat of seats) discard(state, seat, discards[seat]);
  for (const turn of seats) {
    const seat = (state.coDriver + turn) % seats.length;
    if (discards[seat].length > 0) drawCrew(state, seat, chance, emit);
  }
  state.talk = talkAfterRedraw(state.talk, discards);
  state.picks.fill(null);
  state.phase = 'talk';
  reopen(rally, state);
}
