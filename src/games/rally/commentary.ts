import { capitalised, listed } from '../../engine/words.ts';
import { MAX_DAMAGE } from './attempt.ts';
import { effectsText, eventText } from './card-text.ts';
import { type Card, STATS } from './card-types.ts';
import { demandOf } from './demand.ts';
import { PRICES } from './momentum.ts';
import { judge } from './resolve.ts';
import type { Attempt, Call, Event, Hint, Question, Rally, Saying, Spend, StageQuestion } from './types.ts';

export const BAND_NAMES = ['no', 'a little', 'solid', 'lots of'] as const;

const CALL_WORDS: Record<Call, string> = {
  specialist: 'I have a Specialist for this.',
  'can-repair': 'I can repair.',
  redraw: 'I need a redraw.',
  boost: 'Please spend on a boost.',
  repair: 'Please spend on a repair.',
};

export function crewNames({ cards }: Rally, set: readonly Card[]): string {
  return listed(set.map((card) => cards.crew[card].name));
}

function hintWords({ bands, adapts }: Hint): string {
  const parts = STATS.map((stat, at) => ({ stat, band: bands[at] }))
    .filter(({ band }) => band > 0)
    .sort((a, b) => b.band - a.band)
    .map(({ stat, band }) => `${BAND_NAMES[band]} ${capitalised(stat)}`);
  if (parts.length === 0) return adapts ? 'I can fill a gap anywhere.' : 'I’ll add nothing this time.';
  return `I’ll bring ${listed(parts)}${adapts ? ', and can fill a gap' : ''}.`;
}

function subjectOf({ cards }: Rally, question: Question | StageQuestion): string {
  if (question.type === 'ask-specialist') return `a Specialist for ${cards.stages[question.stage].name}`;
  return `${BAND_NAMES[question.band]} ${capitalised(question.stat)}`;
}

function verbOf(question: Question | StageQuestion): string {
  if (question.type === 'ask-specialist') return 'Do you hold';
  return question.about === 'hand' ? 'Can you give' : 'Will you give';
}

/** A remark as it would be spoken. */
export function wordsFor(rally: Rally, said: Saying): string {
  switch (said.type) {
    case 'show':
      return 'Here’s my hand.';
    case 'offer':
      return `I’ll play ${crewNames(rally, said.cards)}.`;
    case 'propose':
      return `Let’s play ${crewNames(rally, said.cards.flat())}.`;
    case 'hint':
      return hintWords(said);
    case 'call':
      return CALL_WORDS[said.call];
    case 'cover':
      return `Can someone cover ${capitalised(said.stat)}?`;
    case 'prefer':
      return `Let’s start with ${rally.cards.stages[said.stage].name}.`;
    case 'ask':
    case 'ask-specialist':
      return `${verbOf(said)} ${subjectOf(rally, said)}?`;
    case 'answer':
      return said.yes ? 'Yes.' : 'No.';
  }
}

function spendWords({ cards }: Rally, spend: Spend): string {
  if (spend.type === 'buy-redraw') return 'a redraw';
  if (spend.type === 'buy-boost') return `+1 ${capitalised(spend.stat)}`;
  return `repairing ${cards.faults[spend.fault].name}`;
}

function verdictWords(rally: Rally, attempt: Attempt): string {
  if (attempt.outcome !== 'failed') return attempt.outcome === 'exact' ? 'An exact match!' : 'Stage cleared.';
  const demand = demandOf(rally, attempt);
  const { totals } = judge(rally, demand, attempt.played.flat());
  const gaps = STATS.flatMap((stat, at) =>
    totals[at] < demand.required[at] ? [`${demand.required[at] - totals[at]} ${capitalised(stat)}`] : [],
  );
  return `Off the road, ${listed(gaps)} short.`;
}

/** In the past tense, which reads as well after "You" as after a name. */
export function comment(rally: Rally, event: Event, names: readonly string[]): string | undefined {
  const { cards } = rally;
  switch (event.type) {
    case 'dawn':
      return `Day ${event.day} dawned: ${cards.events[event.event].name}. ${eventText(cards.events[event.event])}`;
    case 'ordered':
      return `${names[event.seat]} set the order: ${listed(event.stages.map((stage) => cards.stages[stage].name))}.`;
    case 'stage': {
      const which = `Stage ${event.leg + 1}${event.isRetry ? ' again' : ''}: ${cards.stages[event.stage].name}`;
      return `${which}. ${names[event.coDriver]} took the Co-driver’s seat.`;
    }
    case 'remark': {
      const { seat, said } = event;
      const verb = 'to' in said ? `asked ${names[said.to]}` : said.type === 'answer' ? 'answered' : 'said';
      return `${names[seat]} ${verb}: “${wordsFor(rally, said)}”`;
    }
    case 'spent':
      return `${names[event.seat]} spent ${PRICES[event.spend.type]} Momentum on ${spendWords(rally, event.spend)}.`;
    case 'redrawn': {
      const swaps = event.discards.flatMap((set, seat) =>
        set.length > 0 ? [`${names[seat]} swapped ${crewNames(rally, set)}.`] : [],
      );
      return swaps.join(' ') || 'Nobody swapped a card.';
    }
    case 'reveal': {
      const plays = event.attempt.played.map((set, seat) => `${names[seat]} played ${crewNames(rally, set)}.`);
      return `${plays.join(' ')} ${verdictWords(rally, event.attempt)}`;
    }
    case 'momentum':
      return `Momentum ${event.change > 0 ? 'rose' : 'fell'} by ${Math.abs(event.change)}, to ${event.momentum}.`;
    case 'damage':
      return `The car took Damage: ${event.damage} of ${MAX_DAMAGE}.`;
    case 'fault':
      return `New Fault: ${cards.faults[event.fault].name}. ${effectsText(cards.faults[event.fault].effects)}`;
    case 'repaired':
      return `${names[event.seat]} repaired ${cards.faults[event.fault].name}.`;
    case 'reshuffle':
      return 'The discards were shuffled into a new Crew deck.';
    case 'finish':
      return event.won ? `The crew finished the rally, with ${event.damage} Damage!` : 'The car was wrecked.';
  }
}
