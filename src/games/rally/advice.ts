import { type Advice, type Adviser, sentences } from '../../engine/advice.ts';
import { seededChance } from '../../engine/chance.ts';
import type { Rules, Seat } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { capitalised, listed } from '../../engine/words.ts';
import { rallyPolicies } from './bots/index.ts';
import { crewText, effectsText } from './card-text.ts';
import { type Card, STATS, type Stat, statIndex } from './card-types.ts';
import { crewNames, wordsFor } from './commentary.ts';
import { cardsAt } from './commit.ts';
import { conditionsOf, type Demand, demandOf, neededFromCrew } from './demand.ts';
import { PRICES } from './momentum.ts';
import { rallyOf } from './options.ts';
import { addUp, judge, suits } from './resolve.ts';
import { openQuestion } from './talk.ts';
import type { Action, Call, Rally, RallyGame, Saying, Spend, State } from './types.ts';
import { BAND_FLOORS, fitsWord, hintFor, rangeOf, wordOf } from './vocabulary.ts';

export function rallyAdviser(rules: Rules<RallyGame>): Adviser<RallyGame> {
  const rally = rallyOf(rules.options);
  const policy = rallyPolicies.pro(rules);

  /** The cards that a pro would commit if the talk ended here. */
  function intended(before: State, seat: Seat): Card[] {
    const chance = seededChance(0);
    const state = rules.clone(before);
    state.phase = 'commit';
    state.ready.fill(false);
    const commit = policy.choose(state, seat, rules.legal(state, seat), chance);
    return commit.type === 'commit' ? cardsAt(state.hands[seat], commit.places) : [];
  }

  return (state, seat, action, names) => {
    const hand = state.hands[seat];
    const say = (said: Saying): string => `“${wordsFor(rally, said)}”`;
    const playing = (label: string, cards: readonly Card[]): Advice => ({
      label,
      reason: commitReason(rally, state, seat, cards),
      cards,
    });
    const meaning = (label: string, remark?: Action, lead?: string): Advice => {
      if (state.draft.length > 0) return { label, reason: stagesFor(rally, state, seat, state.draft) };
      const next = rules.clone(state);
      if (remark) rules.apply(next, seat, remark, seededChance(0));
      const cards = intended(next, seat);
      return {
        label,
        reason: sentences(lead, `Plan on ${crewNames(rally, cards)}.`, commitReason(rally, next, seat, cards)),
        cards,
      };
    };
    switch (action.type) {
      case 'commit': {
        const cards = cardsAt(hand, action.places);
        return playing(`Commit ${crewNames(rally, cards)}`, cards);
      }
      case 'offer': {
        const cards = cardsAt(hand, action.places);
        return playing(say({ type: 'offer', cards }), cards);
      }
      case 'propose': {
        const cards = action.places.map((places, each) => cardsAt(state.hands[each], places));
        const reason = verdict(rally, demandOf(rally, conditionsOf(state)), cards.flat());
        return { label: say({ type: 'propose', cards }), reason, cards: cards[seat] };
      }
      case 'ready':
        return meaning('Say no more');
      case 'answer':
        return meaning(say({ type: 'answer', question: openQuestion(state), yes: action.yes }), action);
      case 'hint':
        return meaning(say(action), action);
      case 'show':
        return { label: 'Show your hand', reason: 'The crew can then plan with your cards as well as their own.' };
      case 'call':
        return meaning(say(action), undefined, priceOfCall(state, action.call));
      case 'cover':
        return { label: say(action), reason: gapIn(rally, state, seat, action.stat, intended(state, seat)) };
      case 'ask':
        return {
          label: `Ask ${names[action.to]}: ${say(action)}`,
          reason: sentences(
            state.draft.length === 0 && gapIn(rally, state, seat, action.stat, intended(state, seat)),
            `A yes means ${BAND_FLOORS[action.band]} or more.`,
          ),
        };
      case 'ask-specialist':
        return {
          label: `Ask ${names[action.to]}: ${say(action)}`,
          reason: stagesFor(rally, state, seat, [action.stage]),
        };
      case 'prefer':
        return { label: say(action), reason: stagesFor(rally, state, seat, [action.stage]) };
      case 'order':
        return {
          label: action.stages.map((stage) => rally.cards.stages[stage].name).join(', then '),
          reason: `First up: ${stagesFor(rally, state, seat, action.stages.slice(0, 1))}`,
        };
      case 'redraw':
        return redrawAdvice(rally, state, cardsAt(hand, action.places), hand);
      case 'repair':
        return repairAdvice(rally, action.fault);
      default:
        return spendAdvice(rally, state, action);
    }
  };
}

/** "4 Speed and 2 Grip". */
function points(stats: readonly number[]): string {
  return listed(STATS.flatMap((stat, at) => (stats[at] > 0 ? `${stats[at]} ${capitalised(stat)}` : []))) || 'nothing';
}

function given(rally: Rally, demand: Demand, cards: readonly Card[]): number[] {
  return addUp(rally, demand, cards).totals.map((total, stat) => total - demand.modifiers[stat]);
}

function verdict(rally: Rally, demand: Demand, set: readonly Card[]): string {
  const { outcome, totals } = judge(rally, demand, set);
  if (outcome === 'failed')
    return `Together they fall ${points(totals.map((total, at) => demand.required[at] - total))} short.`;
  return outcome === 'exact' ? 'Together they match the Stage exactly.' : 'Together they clear the Stage.';
}

function stillToFind(gaps: readonly number[], free: number): string {
  if (sum(gaps) <= free) return 'Nothing is left to find.';
  return `That leaves ${points(gaps)} to find${free > 0 ? `, less the ${free} that can go anywhere` : ''}.`;
}

function commitReason(rally: Rally, state: State, seat: Seat, cards: readonly Card[]): string {
  const demand = demandOf(rally, conditionsOf(state));
  const needed = neededFromCrew(demand);
  const own = given(rally, demand, cards);
  const { free } = addUp(rally, demand, cards);
  const words = state.hands.flatMap((_, partner) => (partner === seat ? [] : [wordOf(state, partner)]));
  const named = words.flatMap((word) => word.cards ?? []);
  const promised = given(rally, demand, named).map(
    (total, stat) => total + sum(words.map((word) => (word.cards ? 0 : rangeOf(word, stat)[0]))),
  );
  const partners = promised.some((each) => each > 0) ? `, and your partners have promised ${points(promised)}` : '';
  const gaps = needed.map((need, stat) => Math.max(0, need - own[stat] - promised[stat]));
  const anywhere = `${free} wherever it is needed`;
  const printed = points(own) + (free > 0 ? `, and ${anywhere}` : '');
  const gives = `That gives ${free > 0 && own.every((stat) => stat <= 0) ? anywhere : printed}`;
  return sentences(
    words.every((word) => word.cards)
      ? `${gives}, and your partners have named ${crewNames(rally, named)}. ${verdict(rally, demand, [...cards, ...named])}`
      : `${gives}${partners}. ${stillToFind(gaps, addUp(rally, demand, [...cards, ...named]).free)}`,
    !fitsWord(hintFor(rally, cards, demand.tags), wordOf(state, seat)) && 'It is not what you told them to expect.',
  );
}

function gapIn(rally: Rally, state: State, seat: Seat, stat: Stat, cards: readonly Card[]): string {
  const demand = demandOf(rally, conditionsOf(state));
  const at = statIndex(stat);
  const most = Math.max(...state.hands[seat].map((card) => given(rally, demand, [card])[at]));
  return `The crew needs ${Math.max(0, neededFromCrew(demand)[at])} ${capitalised(stat)}. ${crewNames(rally, cards)} would give ${given(rally, demand, cards)[at]}, and your best card for it has ${most}.`;
}

function stagesFor(rally: Rally, state: State, seat: Seat, stages: readonly Card[]): string {
  const lines = stages.map((stage) => {
    const demand = demandOf(rally, conditionsOf(state, stage));
    const specialists = state.hands[seat].filter((card) => {
      const design = rally.cards.crew[card];
      return design.tag !== undefined && suits(design, demand.tags);
    });
    const suited = specialists.length > 0 ? `, and suits your ${crewNames(rally, specialists)}` : '';
    return `${demand.stage.name} needs ${points(neededFromCrew(demand))}${suited}.`;
  });
  return lines.join(' ');
}

function redrawAdvice(rally: Rally, state: State, cards: readonly Card[], hand: readonly Card[]): Advice {
  const demand = demandOf(rally, conditionsOf(state));
  const needs = `The crew needs ${points(neededFromCrew(demand))}`;
  if (cards.length === 0) {
    return { label: 'Keep your hand', reason: `${needs}, and your hand holds ${points(given(rally, demand, hand))}.` };
  }
  return {
    label: `Swap ${crewNames(rally, cards)}`,
    reason: sentences(
      `${needs}, and here it gives ${points(given(rally, demand, cards))}.`,
      crewText(rally.cards.crew[cards[0]]),
    ),
    cards,
  };
}

function repairAdvice({ cards, stageCount }: Rally, fault: Card, leg?: number): Advice {
  const { name, effects } = cards.faults[fault];
  const from = leg === undefined ? '' : ` from Stage ${leg + 1} of ${stageCount}`;
  return { label: `Repair ${name}`, reason: `Rids the car of this${from}: ${effectsText(effects)}` };
}

function priceOf(state: State, spend: Spend['type']): string {
  return `It costs ${PRICES[spend]} of the crew's ${state.momentum} Momentum.`;
}

function priceOfCall(state: State, call: Call): string | undefined {
  return call === 'specialist' || call === 'can-repair' ? undefined : priceOf(state, `buy-${call}`);
}

function spendAdvice(rally: Rally, state: State, spend: Spend): Advice {
  const price = priceOf(state, spend.type);
  const needed = neededFromCrew(demandOf(rally, conditionsOf(state)));
  if (spend.type === 'buy-redraw') {
    return { label: 'Buy a redraw', reason: `Everyone may swap a card, in search of ${points(needed)}. ${price}` };
  }
  if (spend.type === 'buy-repair') {
    const { label, reason } = repairAdvice(rally, spend.fault, state.leg);
    return { label, reason: `${reason} ${price}` };
  }
  const stat = capitalised(spend.stat);
  const left = Math.max(0, needed[statIndex(spend.stat)] - 1);
  return { label: `Boost ${stat}`, reason: `The cards then need only ${left} ${stat} on this attempt. ${price}` };
}
