import type { Study } from '../../engine/study.ts';
import { MAX_DAMAGE } from './attempt.ts';
import type { Card, Design } from './card-types.ts';
import type { RallyGame } from './types.ts';

function namesOf(designs: readonly Design[], cards: readonly Card[]): Set<string> {
  return new Set(cards.map((card) => designs[card].name));
}

export const rallyStudy: Study<
  RallyGame,
  'stage' | 'card' | 'event' | 'fault',
  'length' | 'margin' | 'cleared' | 'exact'
> = {
  breakdowns: {
    stage: { title: 'Clears by Stage', note: 'Attempts that cleared it.' },
    card: { title: 'Clears by Crew card', note: 'Attempts that cleared the Stage when it was played.' },
    event: { title: 'Clears by Event', note: 'Attempts that cleared the Stage on its Day.' },
    fault: { title: 'Clears by Fault', note: 'Attempts that cleared the Stage while the car had it.' },
  },
  measures: {
    length: { title: 'Rally length', unit: 'attempts' },
    margin: { title: 'Winning margin', unit: 'Damage to spare' },
    cleared: { title: 'Stages cleared', unit: 'a rally' },
    exact: { title: 'Exact matches', unit: 'a rally' },
  },
  incidents: {},
  observe: ({ options: { cards } }, state, notes) => ({
    finish({ winners }) {
      const { attempts } = state;
      for (const { stage, event, faults, played, outcome } of attempts) {
        const cleared = outcome !== 'failed';
        notes.entrant('stage', cards.stages[stage].name, cleared);
        notes.entrant('event', cards.events[event].name, cleared);
        for (const name of namesOf(cards.crew, played.flat())) notes.entrant('card', name, cleared);
        for (const name of namesOf(cards.faults, faults)) notes.entrant('fault', name, cleared);
      }
      notes.measure('length', attempts.length);
      if (winners.length > 0) notes.measure('margin', MAX_DAMAGE - state.damage);
      notes.measure('cleared', attempts.filter(({ outcome }) => outcome !== 'failed').length);
      notes.measure('exact', attempts.filter(({ outcome }) => outcome === 'exact').length);
    },
  }),
};
