import { leadCounter, type Study } from '../../engine/study.ts';
import { passingPlaces, stepsCovered } from '../../track/distance.ts';
import { crossesLine, type Space } from '../../track/track.ts';
import { positionOf } from './position.ts';
import { raceOf } from './race.ts';
import { searchMove } from './steps.ts';
import type { MovePhase, Race, Raceway57, State } from './types.ts';

/** The furthest space that the mover's allowance reaches, and how far round that is. */
function reach(race: Race, state: State, phase: MovePhase): { space: Space; covered: number } {
  const { track } = race.board;
  const from = state.cars[state.mover].space;
  const search = searchMove(race, state, phase);
  const furthest = { space: from, covered: -Infinity };
  for (let route = 0; route < search.count; route++) {
    const space = search.space[route];
    const covered = stepsCovered(track, Number(crossesLine(track, from, space)), space);
    if (covered > furthest.covered) Object.assign(furthest, { space, covered });
  }
  return furthest;
}

export const raceway57Study: Study<
  Raceway57,
  'grid' | 'card',
  'length' | 'leadChanges' | 'margin' | 'retirements' | 'pitStops'
> = {
  breakdowns: {
    grid: { title: 'Wins by grid place', note: 'Cars that won from each starting lane.', isOrdered: true },
    card: { title: 'Wins by card', note: 'Players who won after being dealt it at the start.', isOrdered: true },
  },
  measures: {
    length: { title: 'Race length', unit: 'rounds' },
    leadChanges: { title: 'Lead changes', unit: 'a race' },
    margin: { title: 'Winning margin', unit: 'spaces' },
    retirements: { title: 'Retirements', unit: 'cars a race' },
    pitStops: { title: 'Pit stops', unit: 'a race' },
  },
  incidents: {
    blocks: 'Where traffic stopped a car short of what its roll or card would reach.',
    passes: 'Where a car went from behind a rival to ahead of it.',
    challenges: 'Where a car stood when it challenged.',
    crashes: 'Where a car was wrecked.',
  },
  observe({ options }, state, notes) {
    const race = raceOf(options);
    const { track } = race.board;
    const { cars } = state;
    const dealt = state.hands.map((hand) => new Set(hand));
    const lead = leadCounter();
    const positions = (): number[] => cars.map((car) => (car.wreck ? -Infinity : positionOf(race, car)));
    let round = state.round;
    let pitStops = 0;
    return {
      event(event) {
        if (event.type === 'pit-in') pitStops++;
        else if (event.type === 'challenge') notes.incident('challenges', cars[event.car].space);
        else if (event.type === 'wreck') notes.incident('crashes', cars[event.car].space);
        else if (event.type === 'drive') {
          const { lap, space } = cars[event.car];
          const lapBefore = lap - Number(crossesLine(track, event.from, space));
          const rivals = positions().toSpliced(event.car, 1);
          for (const place of passingPlaces(track, lapBefore, event.from, event.path, rivals))
            notes.incident('passes', place);
        }
      },
      step() {
        const { phase, mover } = state;
        if (state.round > round || phase.step === 'over') lead.see(positions());
        round = state.round;
        if (phase.step !== 'move') return;
        const inTraffic = reach(race, state, phase);
        const alone = reach(race, { ...state, cars: [cars[mover]], mover: 0 }, phase);
        if (inTraffic.covered < alone.covered) notes.incident('blocks', inTraffic.space);
      },
      finish({ winners }) {
        if (state.phase.step !== 'over') return;
        const [first, second] = state.phase.order.map((car) => cars[car]);
        for (const car of cars) notes.entrant('grid', `Lane ${car.pit}`, car === first);
        dealt.forEach((hand, seat) => {
          for (const card of hand)
            notes.entrant('card', card === 'wild' ? 'Wild' : `Card ${card}`, winners.includes(seat));
        });
        notes.measure('length', state.round);
        notes.measure('leadChanges', lead.changes());
        const gap = stepsCovered(track, first.lap, first.space) - stepsCovered(track, second.lap, second.space);
        if (!second.wreck) notes.measure('margin', Math.max(0, gap));
        notes.measure('retirements', cars.filter((car) => car.wreck).length);
        notes.measure('pitStops', pitStops);
      },
    };
  },
};
