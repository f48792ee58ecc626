import { chancesOf } from '../../../bots/forecast.ts';
import { byScore, type Candidate, favouring, type Strategy } from '../../../bots/strategy.ts';
import type { Policy } from '../../../engine/bot.ts';
import type { Rules, Seat } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { READY } from '../actions.ts';
import { cardsAt } from '../commit.ts';
import { currentTags } from '../demand.ts';
import { PRICES } from '../momentum.ts';
import { rallyOf } from '../options.ts';
import type { Action, Rally, RallyGame, State } from '../types.ts';
import { hintFor, keepsWord, wordOf } from '../vocabulary.ts';
import { crewmate } from './crewmate.ts';
import { winnerForecast } from './evaluation.ts';
import { bestReply, type Choice, choicesOf, faithfulChoices, type Scene, sceneOf } from './plan.ts';

/** In Stages cleared: a commit that the pro rates this far behind its best is not tried. */
const TOLERANCE = 0.3;

function isStartOfAttempt({ phase, draft, talk, spoken, ready, boosts, coDriver }: State): boolean {
  if (phase !== 'talk' || draft.length > 0 || talk.length > 0 || ready[coDriver]) return false;
  return [...spoken, ...boosts].every((count) => count === 0);
}

function hasHeardNews({ talk }: State, seat: Seat): boolean {
  return talk.findLast(({ said }) => said.type === 'hint')?.seat !== seat;
}

function hasLastWord({ coDriver, ready }: State, seat: Seat): boolean {
  return seat === coDriver && ready.every((isReady, each) => isReady || each === seat);
}

/** Plays as a pro, but does not take back a hint until a partner has said something new. */
function steadyPolicy(rally: Rally): Policy<RallyGame> {
  const open = crewmate(rally, { plans: true, stubbornness: 0.03, thrift: 1 });
  const firm = crewmate(rally, { plans: true, stubbornness: Infinity, thrift: 1 });
  return { choose: (state, seat, ...rest) => (hasHeardNews(state, seat) ? open : firm).choose(state, seat, ...rest) };
}

/** Skips the thinking where it seldom changes anything: a seat that has spoken, or has only one way to keep its word. */
function playoutOf(rally: Rally, steady: Policy<RallyGame>): Policy<RallyGame> {
  return {
    choose(state, seat, legal, chance) {
      if (state.phase === 'commit') {
        const word = wordOf(state, seat);
        const tags = currentTags(rally, state);
        const kept = legal.filter(
          (action) =>
            action.type === 'commit' && keepsWord(rally, cardsAt(state.hands[seat], action.places), tags, word),
        );
        if (kept.length === 1) return kept[0];
      }
      const hasSpoken =
        state.phase === 'talk' && state.talk.some((each) => each.seat === seat && each.said.type === 'hint');
      if (hasSpoken && !(hasLastWord(state, seat) && state.momentum > 0)) return READY;
      return steady.choose(state, seat, legal, chance);
    },
  };
}

/** The legal actions that stand for these commits, each once, by what the pro makes of the commit. */
function byCommit(
  scene: Scene,
  choices: readonly Choice[],
  legal: readonly Action[],
  actionFor: (choice: Choice) => Action,
): Candidate<Action>[] {
  const found: Candidate<Action>[] = [];
  for (const { action: choice, doubt } of byScore(choices, (each) => bestReply(scene, [each]).value, TOLERANCE)) {
    const wanted = actionFor(choice);
    const action = legal.find((each) => each.type === wanted.type && sameJson(each, wanted));
    if (action && !found.some((each) => each.action === action)) found.push({ action, doubt });
  }
  return found;
}

/** A champion, like any bot, says only what it means and commits only what it has said. */
function shortlist(
  rally: Rally,
  state: State,
  seat: Seat,
  legal: readonly Action[],
  usual: Action,
): Candidate<Action>[] {
  if (state.phase === 'commit') {
    const scene = sceneOf(rally, state, seat);
    return byCommit(scene, faithfulChoices(scene, seat), legal, ({ places }) => ({ type: 'commit', places }));
  }
  if (state.phase !== 'talk') return favouring(usual, legal, state.phase === 'order' ? 1 : 0.3);
  if (usual.type === 'hint') {
    const scene = sceneOf(rally, state, seat);
    return byCommit(scene, choicesOf(scene, seat), legal, ({ cards }) => hintFor(rally, cards, scene.demand.tags));
  }
  const isAboutMomentum = (action: Action): boolean => action.type === 'ready' || action.type in PRICES;
  if (isAboutMomentum(usual) && hasLastWord(state, seat)) return favouring(usual, legal.filter(isAboutMomentum), 0.2);
  return favouring(
    usual,
    legal.filter(({ type }) => type === usual.type),
    1,
  );
}

export function rallyStrategy(rules: Rules<RallyGame>): Strategy<RallyGame> {
  const rally = rallyOf(rules.options);
  const winner = winnerForecast(rally);
  const steady = steadyPolicy(rally);
  const playout = playoutOf(rally, steady);
  return {
    shortlist: (state, seat, legal, chance) =>
      shortlist(rally, state, seat, legal, steady.choose(state, seat, legal, chance)),
    lookahead: (from, seat) => ({
      playout,
      isFarEnough: ({ attempts }) => attempts.length > from.attempts.length,
      secondGuess(dealt) {
        if (!rules.isSealed(dealt)) return;
        dealt.ready = dealt.ready.map((isReady, each) => isReady && each === seat);
        dealt.picks = dealt.picks.map((places, each) => (each === seat ? places : null));
      },
    }),
    isQuiet: isStartOfAttempt,
    evaluate(state) {
      const [chance] = chancesOf(winner, state);
      return state.hands.map(() => chance);
    },
    forecasts: { winner },
  };
}
