import type { Chance } from '../../engine/chance.ts';
import type { Result, Seat } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { distinct } from '../../engine/piles.ts';
import { carryOn, MAX_DAMAGE, repair, reveal } from './attempt.ts';
import { drawCrew } from './bags.ts';
import { commitsOf, PLACES } from './commit.ts';
import { dawn, ordersOf, setOrder } from './days.ts';
import { addSpends, finishRedraw, redrawsFrom, spend } from './momentum.ts';
import { PLAYERS } from './options.ts';
import { addTalk, answer, openQuestion, possibleAnswers, sayReady, speak } from './talk.ts';
import type { Action, Emit, Open, Rally, State } from './types.ts';

export const READY: Action = { type: 'ready' };
const COMMITS: readonly Action[] = PLACES.map((places) => ({ type: 'commit', places }));
/** Any set of seats, by the first to list and then by bits. */
const SEATS = upTo(PLAYERS.max).map((first) =>
  upTo(1 << PLAYERS.max).map((bits) =>
    upTo(PLAYERS.max)
      .map((turn) => (first + turn) % PLAYERS.max)
      .filter((seat) => bits & (1 << seat)),
  ),
);

export function start(rally: Rally, chance: Chance, emit?: Emit): State {
  const seats = upTo(rally.options.players);
  const state: State = {
    phase: 'talk',
    leg: 0,
    route: [],
    draft: [],
    events: [],
    faults: [],
    damage: 0,
    momentum: 0,
    coDriver: chance.below(seats.length),
    boosts: [0, 0, 0],
    easing: [0, 0, 0],
    discards: [],
    shown: seats.map(() => []),
    talk: [],
    spoken: seats.map(() => 0),
    ready: seats.map(() => false),
    floor: 0,
    tasks: [],
    attempts: [],
    hands: seats.map(() => []),
    picks: seats.map(() => null),
    deck: rally.box.crew.slice(),
  };
  for (const seat of seats) while (state.hands[seat].length < rally.handSize) drawCrew(state, seat, chance);
  dawn(rally, state, chance, emit);
  carryOn(rally, state, chance, emit);
  return state;
}

export function isOver({ phase }: Open): boolean {
  return phase === 'won' || phase === 'lost';
}

export function isSealed({ phase }: Open): boolean {
  return phase === 'commit' || phase === 'redraw';
}

/** Listed round the table from the last speaker, so that bots who are asked in this order take turns to talk. */
export function waitingOn(open: Open): readonly Seat[] {
  let bits = 0;
  if (open.phase === 'answer') bits = 1 << openQuestion(open).to;
  else if (open.phase === 'order' || open.phase === 'repair') bits = 1 << open.coDriver;
  else if (!isOver(open)) for (let seat = 0; seat < open.ready.length; seat++) if (!open.ready[seat]) bits |= 1 << seat;
  return SEATS[open.floor][bits];
}

export function legal(rally: Rally, state: State, seat: Seat): readonly Action[] {
  if (!waitingOn(state).includes(seat)) return [];
  switch (state.phase) {
    case 'talk': {
      const actions = [READY];
      addTalk(rally, state, seat, actions);
      if (seat === state.coDriver && state.draft.length === 0) addSpends(rally, state, actions);
      return actions;
    }
    case 'answer':
      return possibleAnswers(rally, state);
    case 'order':
      return ordersOf(state.draft).map((stages) => ({ type: 'order', stages }));
    case 'redraw':
      return redrawsFrom(state.hands[seat]);
    case 'commit':
      return commitsOf(rally, state, seat).map((bits) => COMMITS[bits]);
    default:
      return distinct(state.faults).map((fault) => ({ type: 'repair', fault }));
  }
}

export function apply(rally: Rally, state: State, seat: Seat, action: Action, chance: Chance, emit?: Emit): void {
  switch (action.type) {
    case 'ready':
      if (!sayReady(state, seat)) return;
      state.phase = state.draft.length > 0 ? 'order' : 'commit';
      state.ready.fill(false);
      return;
    case 'answer':
      return answer(state, action.yes, emit);
    case 'order':
      return setOrder(rally, state, action.stages, chance, emit);
    case 'buy-redraw':
    case 'buy-boost':
    case 'buy-repair':
      return spend(rally, state, action, emit);
    case 'redraw':
    case 'commit':
      state.picks[seat] = action.places;
      state.ready[seat] = true;
      if (state.ready.includes(false)) return;
      return (action.type === 'commit' ? reveal : finishRedraw)(rally, state, chance, emit);
    case 'repair':
      return repair(rally, state, action.fault, chance, emit);
    default:
      return speak(rally, state, seat, action, emit);
  }
}

/** The crew wins or loses together. Its score is the Stages behind it and the Damage it could still take. */
export function resultOf({ options, stageCount }: Rally, state: State): Result | undefined {
  if (!isOver(state)) return undefined;
  const seats = upTo(options.players);
  const score = state.phase === 'won' ? stageCount + MAX_DAMAGE - state.damage : state.leg;
  return { winners: state.phase === 'won' ? seats : [], scores: seats.map(() => score) };
}
