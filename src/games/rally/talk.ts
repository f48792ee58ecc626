import type { Seat } from '../../engine/game.ts';
import { copyJson } from '../../engine/json.ts';
import { upTo } from '../../engine/lists.ts';
import { addCard, without } from '../../engine/piles.ts';
import { STATS } from './card-types.ts';
import { cardsAt, commitsOf, PLACES } from './commit.ts';
import { PLAYERS } from './options.ts';
import {
  type Action,
  type Band,
  CALLS,
  type Call,
  type Emit,
  type Open,
  type Question,
  type Rally,
  type Saying,
  type State,
  type TalkAction,
} from './types.ts';
import { fitsWord, gives, hintsOf, holdsSpecialist, truthOf, wordOf } from './vocabulary.ts';

/** For one seat in one discussion, so that talk comes to an end. */
export const MAX_REMARKS = 12;
/** On Medium a seat may describe only so many commits: any more would be reading its hand aloud. */
export const MAX_HINTS = 3;

const SHOW: Action = { type: 'show' };
const OFFERS: readonly Action[] = PLACES.map((places) => ({ type: 'offer', places }));
const COVERS: readonly Action[] = STATS.map((stat) => ({ type: 'cover', stat }));
const CALL_ACTIONS: readonly (Action & { call: Call })[] = CALLS.map((call) => ({ type: 'call', call }));
const ASKED_BANDS: readonly Band[] = [1, 2, 3];
const QUESTIONS: readonly (readonly Question[])[] = upTo(PLAYERS.max).map((to) =>
  (['intent', 'hand'] as const).flatMap((about) =>
    STATS.flatMap((stat) => ASKED_BANDS.map((band): Question => ({ type: 'ask', to, about, stat, band }))),
  ),
);
/** Made when first needed, by the number of players and then the bits of all their places. */
const PROPOSALS = upTo(PLAYERS.max + 1).map(() => new Map<number, Action>());

export function openDiscussion({ options }: Rally, state: State): void {
  state.phase = 'talk';
  state.talk = [];
  state.spoken.fill(0);
  state.floor = (state.coDriver + 1) % options.players;
}

/** Anything new is put to everyone again, so each seat can answer what was said after it was ready. */
export function reopen({ options }: Rally, state: State): void {
  for (let seat = 0; seat < options.players; seat++) {
    state.ready[seat] = options.talk === 'hard' && seat !== state.coDriver;
  }
}

/** Returns whether the discussion is over. The Co-driver always has the last word. */
export function sayReady(state: State, seat: Seat): boolean {
  state.ready[seat] = true;
  state.floor = (seat + 1) % state.ready.length;
  if (state.ready.includes(false)) return false;
  state.ready[state.coDriver] = seat === state.coDriver;
  return seat === state.coDriver;
}

export function isHandOpen(state: State, seat: Seat): boolean {
  return state.shown[seat].length === state.hands[seat].length;
}

export function timesSaid({ talk }: Open, seat: Seat, type: Saying['type']): number {
  let times = 0;
  for (const remark of talk) if (remark.seat === seat && remark.said.type === type) times++;
  return times;
}

/** Adds all that the seat may say. No remark by another seat takes anything off this list. */
export function addTalk(rally: Rally, state: State, seat: Seat, actions: Action[]): void {
  const level = rally.options.talk;
  if (level === 'hard') return addQuestions(rally, state, actions);
  if (state.spoken[seat] >= MAX_REMARKS) return;
  if (level === 'easy' && !isHandOpen(state, seat)) actions.push(SHOW);
  if (state.draft.length > 0) {
    for (const stage of new Set(state.draft)) actions.push({ type: 'prefer', stage });
    return;
  }
  if (level === 'easy') {
    for (const bits of commitsOf(rally, state, seat)) actions.push(OFFERS[bits]);
    addProposals(rally, state, seat, actions);
  } else if (timesSaid(state, seat, 'hint') < MAX_HINTS) {
    for (const hint of hintsOf(rally, state, seat)) if (!actions.includes(hint)) actions.push(hint);
  }
  for (const cover of COVERS) actions.push(cover);
  for (const action of CALL_ACTIONS) if (mayCall(rally, state, seat, action.call)) actions.push(action);
}

/** A claim about a hand must be true, and only the others need ask the Co-driver to spend. */
function mayCall(rally: Rally, state: State, seat: Seat, call: Call): boolean {
  if (call === 'specialist') return holdsSpecialist(rally, state, seat, state.route[state.leg]);
  if (call !== 'can-repair') return seat !== state.coDriver;
  return state.hands[seat].some((card) => rally.cards.crew[card].effects.some(({ kind }) => kind === 'repair'));
}

/** A whole set can be proposed once every other hand is on the table. */
function addProposals(rally: Rally, state: State, proposer: Seat, actions: Action[]): void {
  const { players } = rally.options;
  for (let seat = 0; seat < players; seat++) if (seat !== proposer && !isHandOpen(state, seat)) return;
  const commits = state.hands.map((_, seat) => commitsOf(rally, state, seat));
  const add = (seat: Seat, key: number): void => {
    for (const bits of commits[seat]) {
      const longer = key | (bits << (seat * rally.handSize));
      if (seat + 1 < players) add(seat + 1, longer);
      else actions.push(PROPOSALS[players].get(longer) ?? proposalFor(rally, longer));
    }
  };
  add(0, 0);
}

function proposalFor({ options, handSize }: Rally, key: number): Action {
  const places = upTo(options.players).map((seat) => PLACES[(key >> (seat * handSize)) & ((1 << handSize) - 1)]);
  const action: Action = { type: 'propose', places };
  PROPOSALS[options.players].set(key, action);
  return action;
}

function addQuestions({ options }: Rally, state: State, actions: Action[]): void {
  for (let to = 0; to < options.players; to++) {
    if (to === state.coDriver || state.spoken[to] >= options.questions) continue;
    if (state.draft.length > 0) {
      for (const stage of new Set(state.draft)) actions.push({ type: 'ask-specialist', to, stage });
    } else {
      for (const question of QUESTIONS[to]) actions.push(question);
      actions.push({ type: 'ask-specialist', to, stage: state.route[state.leg] });
    }
  }
}

export function speak(rally: Rally, state: State, seat: Seat, action: TalkAction, emit?: Emit): void {
  const said = sayingFor(state, seat, action);
  if (said.type === 'show') state.shown[seat] = state.hands[seat].slice();
  if (said.type === 'offer') show(state, seat, said.cards);
  if (said.type === 'propose') show(state, seat, said.cards[seat]);
  remark(state, seat, said, emit);
  if (said.type === 'ask' || said.type === 'ask-specialist') {
    state.spoken[said.to]++;
    if (said.type === 'ask' && said.about === 'intent') state.phase = 'answer';
    else remark(state, said.to, { type: 'answer', question: said, yes: truthOf(rally, state, said) }, emit);
  } else {
    state.spoken[seat]++;
    state.floor = (seat + 1) % rally.options.players;
    reopen(rally, state);
  }
}

function sayingFor({ hands }: State, seat: Seat, action: TalkAction): Saying {
  if (action.type === 'offer') return { type: 'offer', cards: cardsAt(hands[seat], action.places) };
  if (action.type !== 'propose') return action;
  return { type: 'propose', cards: action.places.map((places, owner) => cardsAt(hands[owner], places)) };
}

function show(state: State, seat: Seat, cards: readonly number[]): void {
  for (const card of without(cards, state.shown[seat])) addCard(state.shown[seat], card);
}

function remark(state: State, seat: Seat, said: Saying, emit?: Emit): void {
  state.talk.push({ seat, said });
  emit?.({ type: 'remark', seat, said: copyJson(said), reveals: [seat] });
}

export function openQuestion({ talk }: Open): Question {
  return talk[talk.length - 1].said as Question;
}

/** An answer about intent must be one that the seat can live up to, along with its earlier answers. */
export function possibleAnswers(rally: Rally, state: State): Action[] {
  const question = openQuestion(state);
  const word = wordOf(state, question.to);
  const hints = hintsOf(rally, state, question.to);
  const kept = hints.filter((hint) => fitsWord(hint, word));
  const open = kept.length > 0 ? kept : hints;
  const answers: Action[] = [];
  if (open.some((hint) => gives(hint, question))) answers.push({ type: 'answer', yes: true });
  if (open.some((hint) => !gives(hint, question))) answers.push({ type: 'answer', yes: false });
  return answers;
}

export function answer(state: State, yes: boolean, emit?: Emit): void {
  const question = openQuestion(state);
  remark(state, question.to, { type: 'answer', question, yes }, emit);
  state.phase = 'talk';
}
