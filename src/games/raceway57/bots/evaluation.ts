import { type Features, type Forecast, networkOf } from '../../../bots/forecast.ts';
import { resultOf } from '../finish.ts';
import { bandOf, HIGHEST_CARD } from '../position.ts';
import { isLimping } from '../resources.ts';
import type { Car, Race, State } from '../types.ts';
import type { Judge } from './pro.ts';
import { WEIGHTS } from './weights.ts';

/** Cards and the Red Line take about this many turns to use up. */
const TURNS_TO_SPEND = 6;
/** In turns: any further behind is all the same. */
const FAR_BEHIND = 12;
const AVERAGE_ROLL = 3.5;

/** Who will win, from the start of a turn. A team is judged by its better car, and by how close the other is. */
export function winnerForecast(race: Race, judge: Judge): Forecast<State> {
  return {
    network: networkOf(WEIGHTS.winner),
    rows(state) {
      const { cars, starter, mover } = state;
      const inRound = (car: number): number => (car - starter + cars.length) % cars.length;
      // A race ends only with a round, so turns are counted from the start of this one.
      const turns = cars.map((car, index) =>
        car.wreck ? Infinity : judge.turnsLeft(car) + Number(inRound(index) < inRound(mover)),
      );
      const fewest = Math.min(...turns);
      return state.hands.map((_, seat) => {
        let better = -1;
        cars.forEach((car, index) => {
          if (car.seat === seat && !car.wreck && (better < 0 || turns[index] < turns[better])) better = index;
        });
        if (better < 0) return null;
        const wait = ((better - mover + cars.length) % cars.length) / cars.length;
        const behind = (index: number): number => Math.min(FAR_BEHIND, turns[index] - fewest);
        const other = cars.findIndex((car, index) => car.seat === seat && index !== better);
        const partner = other < 0 ? FAR_BEHIND : behind(other);
        return featuresOf(race, state, cars[better], { behind: behind(better), partner, turnsLeft: fewest, wait });
      });
    },
    outcome: (end) => resultOf(race, end)?.winners ?? [],
  };
}

interface Standing {
  /** The turns by which the car trails the leader, and its team's other car does. */
  readonly behind: number;
  readonly partner: number;
  /** The leader's. */
  readonly turnsLeft: number;
  /** The share of a round until the car moves. */
  readonly wait: number;
}

function featuresOf(race: Race, state: State, car: Car, { behind, partner, turnsLeft, wait }: Standing): Features {
  // Luck grows with the square root of the turns to go, and every advantage is measured against it.
  const scale = 1 / Math.sqrt(Math.max(1, turnsLeft));
  const late = scale * scale * scale;
  const kept = scale * Math.min(1, turnsLeft / TURNS_TO_SPEND);
  const band = bandOf(race, state.cars, car);
  const held = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let wilds = 0;
  let highest = AVERAGE_ROLL;
  let playable = AVERAGE_ROLL;
  for (const card of state.hands[car.seat]) {
    if (card === 'wild') wilds++;
    else {
      held[card]++;
      highest = Math.max(highest, card);
      if (card <= HIGHEST_CARD[band] && !isLimping(car)) playable = Math.max(playable, card);
    }
  }
  const high = held[8] + held[9] + held[10];
  const lowestGauge = Math.min(car.fuel, car.suspension, car.tires);
  const spare = Math.min(1, (car.fuel + car.suspension + car.tires) / (2 * turnsLeft + 4));
  return {
    behind: behind * scale,
    behindLate: behind * late,
    behindAtAll: Math.min(1, behind) * scale,
    farBehind: Math.max(0, behind * scale - 1),
    wait: wait * scale,
    waitLate: wait * late,
    first: band === 'first' ? scale : 0,
    last: band === 'last' ? scale : 0,
    twos: held[2] * kept,
    threes: held[3] * kept,
    fours: held[4] * kept,
    fives: held[5] * kept,
    sixes: held[6] * kept,
    sevens: held[7] * kept,
    eights: held[8] * kept,
    nines: held[9] * kept,
    tens: held[10] * kept,
    furtherHighCards: Math.max(0, high - 1) * kept,
    wilds: wilds * kept,
    wildsLate: wilds * late,
    highest: (highest - AVERAGE_ROLL) * scale * spare,
    playable: (playable - AVERAGE_ROLL) * scale,
    playableLate: (playable - AVERAGE_ROLL) * late * spare,
    redLine: car.hasRedLine ? kept : 0,
    redLineLate: car.hasRedLine ? late : 0,
    chassis: car.chassis * kept,
    fragile: car.chassis <= 2 ? kept : 0,
    spare: spare * scale,
    lowestGauge: Math.min(3, lowestGauge) * kept,
    limping: isLimping(car) ? kept : 0,
    partner: partner === FAR_BEHIND ? 0 : Math.exp(-(partner - behind) * scale),
    partnerClose: partner === FAR_BEHIND ? 0 : Math.exp(-3 * (partner - behind) * scale),
    scale,
    cars: state.cars.length / 2 - 2,
    fuel: Math.min(2, car.fuel / Math.max(1, turnsLeft)),
    suspension: Math.min(2, car.suspension / Math.max(1, turnsLeft)),
    tires: Math.min(2, car.tires / Math.max(1, turnsLeft)),
    cards: (state.hands[car.seat].length - wilds) * kept,
  };
}
