import type { Chance } from '../../engine/chance.ts';
import { knowsSecretsOf, type Viewer } from '../../engine/game.ts';
import { without } from '../../engine/piles.ts';
import { type Card, copyStats } from './card-types.ts';
import { guessCommit, guessHand } from './guesses.ts';
import type { Attempt, Open, Rally, Remark, Saying, State, View } from './types.ts';
import { wordOf } from './vocabulary.ts';

const copyPiles = (piles: readonly (readonly Card[])[]): Card[][] => piles.map((pile) => pile.slice());

function copySaying(said: Saying): Saying {
  if (said.type === 'hint') return { type: 'hint', bands: said.bands.slice(), adapts: said.adapts };
  if (said.type === 'cover') return { type: 'cover', stat: said.stat };
  if (said.type === 'offer') return { type: 'offer', cards: said.cards.slice() };
  if (said.type === 'propose') return { type: 'propose', cards: copyPiles(said.cards) };
  return said.type === 'answer' ? { type: 'answer', question: { ...said.question }, yes: said.yes } : { ...said };
}

const copyRemark = ({ seat, said }: Remark): Remark => ({ seat, said: copySaying(said) });

export function copyAttempt(attempt: Attempt, withHands: boolean): Attempt {
  return {
    stage: attempt.stage,
    event: attempt.event,
    faults: attempt.faults.slice(),
    boosts: copyStats(attempt.boosts),
    easing: copyStats(attempt.easing),
    leg: attempt.leg,
    coDriver: attempt.coDriver,
    played: copyPiles(attempt.played),
    outcome: attempt.outcome,
    hands: withHands && attempt.hands ? copyPiles(attempt.hands) : null,
  };
}

/** Names everything that is open. The talk and the attempts come from the caller, who may share or copy them. */
function copyOpen(open: Open, talk: Remark[], attempts: Attempt[]): Open & Pick<State, 'attempts'> {
  return {
    phase: open.phase,
    leg: open.leg,
    route: open.route.slice(),
    draft: open.draft.slice(),
    events: open.events.slice(),
    faults: open.faults.slice(),
    damage: open.damage,
    momentum: open.momentum,
    coDriver: open.coDriver,
    boosts: copyStats(open.boosts),
    easing: copyStats(open.easing),
    discards: open.discards.slice(),
    shown: copyPiles(open.shown),
    talk,
    spoken: open.spoken.slice(),
    ready: open.ready.slice(),
    floor: open.floor,
    tasks: open.tasks.map(({ kind, amount }) => ({ kind, amount })),
    attempts,
  };
}

function stateOf(open: ReturnType<typeof copyOpen>, hands: Card[][], picks: State['picks'], deck: Card[]): State {
  const state = open as State;
  state.hands = hands;
  state.picks = picks;
  state.deck = deck;
  return state;
}

/** Remarks and attempts are never changed, so clones may share them. */
export function clone(state: State): State {
  const open = copyOpen(state, state.talk.slice(), state.attempts.slice());
  return stateOf(open, copyPiles(state.hands), state.picks.slice(), state.deck.slice());
}

export function viewOf(state: State, viewer: Viewer): View {
  const isDebrief = viewer === 'referee' || state.phase === 'won' || state.phase === 'lost';
  const attempts = state.attempts.map((attempt) => copyAttempt(attempt, isDebrief));
  return Object.assign(copyOpen(state, state.talk.map(copyRemark), attempts), {
    viewer,
    hands: state.hands.map((hand, seat) => {
      const isKnown = knowsSecretsOf(viewer, seat);
      const chosen = isKnown ? state.picks[seat] : null;
      return { size: hand.length, cards: isKnown ? hand.slice() : null, pick: chosen ? chosen.slice() : null };
    }),
    deckSize: state.deck.length,
  });
}

export function fromView(rally: Rally, view: View, chance: Chance): State {
  const attempts = view.attempts.map((attempt) => copyAttempt(attempt, true));
  const hands = view.hands.map(({ cards }, seat) => (cards ?? view.shown[seat]).slice());
  const picks = view.hands.map((hand) => hand.pick?.slice() ?? null);
  const unseen = without(rally.box.crew, view.discards.concat(...hands));
  const state = stateOf(copyOpen(view, view.talk.map(copyRemark), attempts), hands, picks, unseen);
  view.hands.forEach(({ size, cards }, seat) => {
    if (cards) return;
    const word = wordOf(state, seat);
    guessHand(rally, state, seat, size, word, chance);
    if (!state.ready[seat]) return;
    if (state.phase === 'redraw') picks[seat] = [];
    if (state.phase === 'commit') picks[seat] = guessCommit(rally, state, seat, word, chance).slice();
  });
  return state;
}
