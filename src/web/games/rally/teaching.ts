import { listed } from '../../../engine/words.ts';
import { MAX_DAMAGE } from '../../../games/rally/attempt.ts';
import { crewText, effectsText, eventText } from '../../../games/rally/card-text.ts';
import { dayOf } from '../../../games/rally/days.ts';
import { conditionsOf, currentTags, demandOf, eventOf, neededFromCrew } from '../../../games/rally/demand.ts';
import { rallyOf } from '../../../games/rally/options.ts';
import { suits } from '../../../games/rally/resolve.ts';
import type { RallyGame } from '../../../games/rally/types.ts';
import { offers } from '../prompts.ts';
import type { RaceProps, Tip } from '../screen.ts';
import { latestWords } from './crew.tsx';
import { BANDS, CO_DRIVER, DAMAGE, MOMENTUM, numbersText } from './explanations.ts';
import { handOf, hasStage } from './selection.ts';
import { isSpend } from './sheets.tsx';

type Race = RaceProps<RallyGame>;

const isPicking = (race: Race): boolean =>
  race.prompt !== undefined && hasStage(race.view) && (race.view.phase === 'talk' || race.view.phase === 'commit');

function holdsIdleSpecialist(race: Race): boolean {
  const rally = rallyOf(race.rules.options);
  return handOf(race.view).some((card) => !suits(rally.cards.crew[card], currentTags(rally, race.view)));
}

export const TIPS: readonly Tip<RallyGame>[] = [
  {
    id: 'goal',
    text: 'You all drive one car. The crew commits four cards in secret, and between them they must cover all three gauges.',
    when: isPicking,
  },
  {
    id: 'order',
    text: 'Put first the Stages that the crew’s hands suit now. The cards you use are replaced as you go.',
    when: ({ prompt, view }) => prompt !== undefined && view.draft.length > 0,
  },
  {
    id: 'answer',
    text: 'Only the Co-driver may ask. Pick the card you mean to commit first, and the true answer is marked.',
    when: (race) => offers(race, 'answer'),
  },
  {
    id: 'ask',
    text: 'Partners speak only when you ask, and questions are few. Ask about the stat that your own hand lacks.',
    when: (race) => offers(race, 'ask'),
  },
  {
    id: 'bands',
    text: `Nobody may name a number. ${BANDS} The gauges count the least that a hint can mean.`,
    when: (race) => offers(race, 'hint') && race.rules.options.talk === 'medium',
  },
  {
    id: 'show',
    text: 'Show your hand, and your partners can work out a set for the whole crew.',
    when: (race) => offers(race, 'show'),
  },
  {
    id: 'damage',
    text: `${DAMAGE} A failure also brings a Fault.`,
    when: ({ prompt, view }) => prompt !== undefined && view.damage > 0,
  },
  { id: 'momentum', text: MOMENTUM, when: (race) => offers(race, isSpend) },
  {
    id: 'faults',
    text: 'The Event lasts a Day, and a Fault ▲ until it is repaired. The gauges allow for both: tap a Fault to see the sum.',
    when: (race) => isPicking(race) && race.view.attempts.length > 0 && race.view.faults.length > 0,
  },
  {
    id: 'specialist',
    text: 'A dimmed card is a Specialist, kept for a Stage with its tag.',
    when: (race) => isPicking(race) && race.view.attempts.length > 0 && holdsIdleSpecialist(race),
  },
  {
    id: 'co-driver',
    text: CO_DRIVER,
    when: (race) => isPicking(race) && race.view.attempts.length > 0 && race.view.coDriver === race.view.viewer,
  },
  {
    id: 'exact',
    text: 'Hit all three numbers on the nose for the Stage’s bonus. Big cards are scarce, so spend no more than you must.',
    when: (race) => isPicking(race) && race.view.leg > 2,
  },
];

export function describePosition(race: Race): string[] {
  const { view, names } = race;
  const rally = rallyOf(race.rules.options);
  const { crew, events, faults, stages } = rally.cards;
  const event = events[eventOf(view)];
  const lines = [
    `Day ${dayOf(rally, view.leg) + 1}, Stage ${view.leg + 1} of ${rally.stageCount}. Damage ${view.damage} of ${MAX_DAMAGE}, Momentum ${view.momentum}. Co-driver: ${names[view.coDriver]}.`,
  ];
  if (hasStage(race.view)) {
    const [speed, control, grip] = neededFromCrew(demandOf(rally, conditionsOf(view)));
    const where = `${stages[view.route[view.leg]].name}, ${listed(currentTags(rally, view))}`;
    lines.push(`${where}. The crew must find ${numbersText({ speed, control, grip })}.`);
  }
  const hand = handOf(race.view).map((card) => crew[card]);
  return [
    ...lines,
    ...view.draft.map((stage) => `To be put in order: ${stages[stage].name}, ${numbersText(stages[stage])}.`),
    `Event: ${event.name}. ${eventText(event)}`,
    ...view.faults.map((fault) => `Fault: ${faults[fault].name}. ${effectsText(faults[fault].effects)}`),
    ...names.flatMap((name, seat) => {
      const words = latestWords(rally, view, seat, names);
      return words ? [`${name}: “${words.trim()}”`] : [];
    }),
    ...hand.map((card) => `You hold ${card.name}: ${numbersText(card)}. ${crewText(card)}`.trim()),
  ];
}
