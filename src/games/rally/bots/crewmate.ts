import type { Policy } from '../../../engine/bot.ts';
import { type Chance, pick } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { best } from '../../../engine/lists.ts';
import { READY } from '../actions.ts';
import { PLACES } from '../commit.ts';
import { suits } from '../resolve.ts';
import { isHandOpen, MAX_HINTS, MAX_REMARKS, openQuestion, timesSaid } from '../talk.ts';
import type { Action, Call, Rally, RallyGame, Spend, State } from '../types.ts';
import { gives, hintFor } from '../vocabulary.ts';
import { bestOrder, draftTalk } from './drafting.ts';
import { easyTalk } from './open-hands.ts';
import { bestReply, choicesOf, faithfulChoices, ownPart, type Plan, type Scene, sceneOf } from './plan.ts';
import { bestQuestion, nextQuestions } from './questions.ts';
import { bestSpend, wasCalled, worstFault } from './spending.ts';
import { promiseOf } from './worth.ts';

/** Every bot tells the truth and keeps its word. They differ in how far they think. */
export interface Temperament {
  /** Whether it plans for the whole crew, picks its questions with care and mends the worst Fault. */
  readonly plans: boolean;
  /** How much better another commit must look before it changes what it has said. */
  readonly stubbornness: number;
  /** How dear it holds Momentum. */
  readonly thrift: number;
}

const CALL_FOR: Record<Spend['type'], Call> = { 'buy-redraw': 'redraw', 'buy-boost': 'boost', 'buy-repair': 'repair' };

function promised(scene: Scene): Plan {
  return bestReply(scene, faithfulChoices(scene, scene.seat));
}

/** Says what it means to commit, and says so again if what it has heard since calls for something else. */
function announce(scene: Scene, { stubbornness }: Temperament): Action | undefined {
  const { rally, state, seat, demand, words } = scene;
  const isEasy = rally.options.talk === 'easy';
  if (!isEasy && timesSaid(state, seat, 'hint') === MAX_HINTS) return undefined;
  const plan = bestReply(scene, choicesOf(scene, seat));
  const hasSpoken = words[seat].hint ?? words[seat].cards;
  if (hasSpoken && plan.value <= promised(scene).value + stubbornness) return undefined;
  const { places, cards } = ownPart(plan, scene);
  return isEasy ? { type: 'offer', places } : hintFor(rally, cards, demand.tags);
}

function remarkOnCards(scene: Scene, legal: readonly Action[], style: Temperament, chance: Chance): Action | undefined {
  const { rally, state, seat } = scene;
  if (rally.options.talk === 'hard') {
    const questions = nextQuestions(scene, legal);
    if (questions.length === 0) return undefined;
    return style.plans
      ? bestQuestion(scene, questions)
      : pick(
          questions.filter(({ band }) => band === 2),
          chance,
        );
  }
  if (state.spoken[seat] >= MAX_REMARKS) return undefined;
  return rally.options.talk === 'easy' && style.plans ? easyTalk(scene) : announce(scene, style);
}

/** The Co-driver spends once it has heard everyone out, or when asked. The others ask for what they would buy. */
function remarkOnMomentum(scene: Scene, { thrift }: Temperament): Action | undefined {
  const { state, seat, words } = scene;
  if (state.momentum === 0) return undefined;
  const isRequested = Object.values(CALL_FOR).some((call) => wasCalled(state, call));
  if (seat === state.coDriver) {
    const hasLastWord = state.ready.every((isReady, each) => isReady || each === seat);
    const spend = hasLastWord || isRequested ? bestSpend(scene, promised(scene), thrift) : undefined;
    // A redraw breaks off the talk, so it waits until nobody is about to speak.
    return hasLastWord || spend?.type !== 'buy-redraw' ? spend : undefined;
  }
  if (isRequested || state.spoken[seat] >= MAX_REMARKS || !words.every(({ hint, cards }) => hint ?? cards)) {
    return undefined;
  }
  const wanted = bestSpend(scene, promised(scene), thrift * 1.5);
  return wanted && { type: 'call', call: CALL_FOR[wanted.type] };
}

/** Swaps the card that it would miss least, now and later. */
function redraw(scene: Scene): Action {
  const { rally, state, seat, demand } = scene;
  const hand = state.hands[seat];
  const wanted = ownPart(bestReply(scene, choicesOf(scene, seat)), scene).cards;
  const spare = best(hand, (card) => {
    const isDead = !suits(rally.cards.crew[card], demand.tags);
    return (isDead ? 4 : 0) - promiseOf(rally, card) - (wanted.includes(card) && !isDead ? 10 : 0);
  });
  return { type: 'redraw', places: PLACES[1 << hand.indexOf(spare)] };
}

export function crewmate(rally: Rally, style: Temperament): Policy<RallyGame> {
  const talk = (state: State, seat: Seat, legal: readonly Action[], chance: Chance): Action => {
    if (state.draft.length > 0) return draftTalk(rally, state, seat, legal);
    const mayShow = rally.options.talk === 'easy' && state.spoken[seat] < MAX_REMARKS;
    if (mayShow && !isHandOpen(state, seat)) return { type: 'show' };
    const scene = sceneOf(rally, state, seat);
    if (rally.options.talk === 'hard' && state.talk.length === 0) {
      const beforeAsking = remarkOnMomentum(scene, style);
      if (beforeAsking?.type === 'buy-redraw') return beforeAsking;
    }
    return remarkOnCards(scene, legal, style, chance) ?? remarkOnMomentum(scene, style) ?? READY;
  };

  const decide = (state: State, seat: Seat, legal: readonly Action[], chance: Chance): Action => {
    if (state.phase === 'talk') return talk(state, seat, legal, chance);
    if (state.phase === 'order') return { type: 'order', stages: bestOrder(rally, state, seat) };
    if (state.phase === 'repair') {
      return style.plans ? { type: 'repair', fault: worstFault(rally, state.faults) } : pick(legal, chance);
    }
    const scene = sceneOf(rally, state, seat);
    if (state.phase === 'redraw') return redraw(scene);
    const { places, cards } = ownPart(promised(scene), scene);
    if (state.phase === 'commit') return { type: 'commit', places };
    return { type: 'answer', yes: gives(hintFor(rally, cards, scene.demand.tags), openQuestion(state)) };
  };

  return {
    choose(state, seat, legal, chance) {
      const action = decide(state, seat, legal, chance);
      return legal.find((each) => each.type === action.type && sameJson(each, action)) ?? legal[0];
    },
  };
}
