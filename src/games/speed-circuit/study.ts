import { leadCounter, type Study } from '../../engine/study.ts';
import { capitalised, counted } from '../../engine/words.ts';
import { stepsCovered } from '../../track/distance.ts';
import { ATTRIBUTES } from './charts.ts';
import { rating } from './garage.ts';
import { raceOf } from './options.ts';
import { runningOrder } from './scoring.ts';
import type { SpeedCircuit } from './types.ts';

export const speedCircuitStudy: Study<
  SpeedCircuit,
  'grid' | 'build' | 'entry',
  'length' | 'leadChanges' | 'margin' | 'retirements'
> = {
  breakdowns: {
    grid: { title: 'Wins by grid place', note: 'Cars that were first home from each place.', isOrdered: true },
    build: {
      title: 'Wins by build',
      note: 'Cars that were first home, by start speed / acceleration / deceleration / top speed / wear a lap, and downforce.',
    },
    entry: { title: 'Wins by team size', note: 'Teams that scored most points.', isOrdered: true },
  },
  measures: {
    length: { title: 'Race length', unit: 'turns' },
    leadChanges: { title: 'Lead changes', unit: 'a race' },
    margin: { title: 'Winning margin', unit: 'spaces' },
    retirements: { title: 'Retirements', unit: 'cars a race' },
  },
  incidents: {
    blocks: 'Where a car was stopped behind others with movement left.',
    passes: 'Where a move ended that left a rival behind.',
    spins: 'Where a car spun.',
    crashes: 'Where a car crashed out.',
  },
  observe({ options }, state, notes) {
    const race = raceOf(options);
    const lead = leadCounter();
    let turn = 0;
    let isDecided = false;
    return {
      event(event) {
        if (event.type === 'blocked') notes.incident('blocks', event.space);
        else if (event.type === 'overtake') event.rivals.forEach(() => notes.incident('passes', event.space));
        else if (event.type === 'spin') notes.incident('spins', event.space);
        else if (event.type === 'retire' && event.cause === 'crash') notes.incident('crashes', event.space);
      },
      // The lead and the margin are read between turns, when every car has moved as often as the others.
      step() {
        if (isDecided || (state.turn === turn && state.phase !== 'over')) return;
        const hasStarted = turn > 0;
        turn = state.turn;
        if (!hasStarted) return;
        const order = runningOrder(race, state);
        lead.see(order.map((_, car) => -order.indexOf(car)));
        const [first, second] = order.map((car) => state.cars[car]);
        isDecided = first.status === 'finished';
        if (!isDecided || !second || second.status === 'out') return;
        const [ahead, behind] = [first, second].map(({ lap, space }) => stepsCovered(race.board.track, lap, space));
        notes.measure('margin', Math.max(0, ahead - behind));
      },
      finish({ winners }) {
        const [firstHome] = state.lapOrders[options.laps - 1];
        state.cars.forEach(({ build, gridPlace }, car) => {
          notes.entrant('grid', `Place ${gridPlace}`, car === firstHome);
          if (!build) return;
          const ratings = ATTRIBUTES.map((attribute) => rating(race.charts, build, attribute));
          notes.entrant('build', `${ratings.join('/')} ${capitalised(build.downforce)}`, car === firstHome);
        });
        state.teams.forEach(({ entry }, seat) => notes.entrant('entry', counted(entry, 'car'), winners.includes(seat)));
        notes.measure('length', state.turn);
        notes.measure('leadChanges', lead.changes());
        notes.measure('retirements', state.cars.filter(({ status }) => status === 'out').length);
      },
    };
  },
};
