import type { Seat } from '../../../engine/game.ts';
import { capitalised, listed } from '../../../engine/words.ts';
import { STATS } from '../../../games/rally/card-types.ts';
import { demandOf } from '../../../games/rally/demand.ts';
import { talkAfterRedraw } from '../../../games/rally/momentum.ts';
import { addUp, suits } from '../../../games/rally/resolve.ts';
import type { Attempt, Event, Rally, Remark } from '../../../games/rally/types.ts';
import { forecastOf } from './forecast.ts';

/** What stood said when the cards of the reveal at this place in the story were committed. */
export function talkBefore(story: readonly Event[], revealAt: number): Remark[] {
  const before = story.slice(0, revealAt);
  let talk: Remark[] = [];
  for (const event of before.slice(before.findLastIndex(({ type }) => type === 'stage') + 1)) {
    if (event.type === 'remark') talk.push(event);
    else if (event.type === 'redrawn') talk = talkAfterRedraw(talk, event.discards);
  }
  return talk;
}

/**
 * A seat's case for the cards that it committed, from what a bot weighs: the gaps that its partners' words left, and
 * what the cards earn besides. It draws only on what was said and shown, so it gives away nothing of the hand.
 */
export function reasonFor(rally: Rally, attempt: Attempt, talk: Remark[], seat: Seat): string {
  const cards = attempt.played[seat];
  const demand = demandOf(rally, attempt);
  const { readings } = forecastOf(rally, { viewer: seat, talk }, demand, cards, false);
  const gaps = readings
    .map(({ needed, least, mine }, at) => ({ stat: capitalised(STATS[at]), open: needed - least, mine }))
    .filter(({ open }) => open > 0);
  const amounts = (some: typeof gaps): string => listed(some.map(({ open, stat }) => `${open} ${stat}`));
  const helped = gaps.filter(({ mine }) => mine > 0);
  const effects = cards
    .map((card) => rally.cards.crew[card])
    .flatMap((design) => (suits(design, demand.tags) ? design.effects : []));
  const aims = [
    helped.length > 0 && `brought ${listed(helped.map(({ mine, stat }) => `${mine} ${stat}`))}`,
    gaps.length > 0 && addUp(rally, demand, cards).free > 0 && 'played points that go anywhere',
    attempt.faults.length > 0 && effects.some(({ kind }) => kind === 'repair') && 'went for a repair',
    effects.some((effect) => effect.kind === 'momentum' && effect.amount > 0) && 'went for Momentum',
  ].filter((aim) => aim !== false);

  if (gaps.length === 0) {
    return `The rest of you had it covered, so ${aims.length > 0 ? `I ${listed(aims)}` : 'I could spare this'}.`;
  }
  const open = `I saw ${amounts(gaps)} still to find`;
  return aims.length > 0 ? `${open}, so I ${listed(aims)}.` : `${open}, and left that to you.`;
}
