import type { Forecast } from '../../../bots/forecast.ts';
import { isHome, powerOfCar, stepsLeft } from '../position.ts';
import { type Car, CARS, HOME, type Race, type State } from '../types.ts';
import { WEIGHTS } from './weights.ts';

const WILD = CARS.length;
const QUEUE_REACH = 5;

/** By seat, then by car with wilds last: the spaces on the cards in hand. */
function pointsHeld({ lines }: Race, { hands }: State): number[][] {
  return hands.map((hand) => {
    const points = [0, 0, 0, 0, 0, 0, 0];
    for (const card of hand) for (const { car, value } of lines[card]) points[car ?? WILD] += value;
    return points;
  });
}

/** The order in which the cars still racing will come home, from between two cards. */
export function finishForecast(race: Race, chokes: Float64Array): Forecast<State> {
  const { board } = race;
  const { players } = race.options;
  const dealt = CARS.map((car) =>
    race.deck.flatMap((card) => race.lines[card]).reduce((all, line) => all + (line.car === car ? line.value : 0), 0),
  );
  const chokeAt = (state: State, car: Car): number => (state.spaces[car] === HOME ? 0 : chokes[state.spaces[car]]);
  return {
    weights: Object.values(WEIGHTS.finish),
    rows(state) {
      const left = CARS.map((car) => stepsLeft(board, state, car));
      const held = pointsHeld(race, state);
      let nearest = board.lap;
      for (const steps of left) if (steps > 0 && steps < nearest) nearest = steps;
      let undrawn = 0;
      for (const pile of state.piles) undrawn += pile / race.deck.length;
      const scale = 3 / Math.sqrt(nearest + 6);
      const late = scale * scale * scale;
      return CARS.map((car) => {
        if (isHome(state, car)) return null;
        const owner = state.owners[car];
        const behind = (left[car] - nearest) / 5;
        const own = owner === null ? 0 : held[owner][car];
        const wilds = owner === null ? 0 : held[owner][WILD];
        let all = undrawn * dealt[car];
        for (let seat = 0; seat < players; seat++) {
          all += held[seat][car];
        }
        let queue = 0;
        let heldUp = 0;
        let ahead = 0;
        let crowd = 0;
        let stablemates = 0;
        for (const other of CARS) {
          if (other === car || left[other] === 0) continue;
          const gap = left[car] - left[other];
          if (gap > 0) ahead++;
          if (gap > 0 && gap < QUEUE_REACH) {
            queue += chokeAt(state, other) * (1 - gap / QUEUE_REACH);
            crowd += 1 - gap / QUEUE_REACH;
          }
          if (gap > 0 && gap < 2 * QUEUE_REACH) heldUp += chokeAt(state, other);
          if (owner !== null && state.owners[other] === owner) stablemates++;
        }
        let biggest = 0;
        for (const card of owner === null ? [] : state.hands[owner]) {
          for (const line of race.lines[card]) if ((line.car ?? car) === car) biggest = Math.max(biggest, line.value);
        }
        const wait = owner === null ? 1 : ((owner - state.active + players) % players) / players;
        const toGo = (scale * left[car]) / board.lap;
        const power = powerOfCar(state, car);
        return {
          behind: behind * scale,
          behindLate: behind * late,
          behindALittle: Math.min(1, behind) * scale,
          ahead: ahead * scale,
          leads: ahead === 0 ? toGo : 0,
          queue: queue * scale,
          heldUp: heldUp * scale,
          crowd: crowd * scale,
          inChokepoint: chokeAt(state, car) * scale,
          own: (Math.min(own, left[car]) / 10) * scale,
          ownShare: Math.min(1, (own + wilds) / left[car]) * scale,
          wilds: (Math.min(wilds, left[car]) / 10) * scale,
          biggest: (Math.min(biggest, left[car]) / 5) * scale,
          oneCardHome: biggest >= left[car] ? 1 - wait : 0,
          supply: Math.log((all + 3) / (left[car] + 3)),
          shortfall: Math.min(3, Math.max(0, left[car] - all - wilds) / 5),
          wait: wait * scale,
          waitLate: wait * late,
          unowned: owner === null ? scale : 0,
          stablemates: stablemates * toGo,
          aggressive: power === 'aggressive' ? toGo : 0,
          cunning: power === 'cunning' ? toGo : 0,
          determined: power === 'determined' ? toGo : 0,
          strategic: power === 'strategic' ? toGo : 0,
          tricky: power === 'tricky' ? toGo : 0,
          unpredictable: power === 'unpredictable' ? toGo : 0,
          ambitious: power === 'ambitious' ? toGo : 0,
          bold: power === 'bold' ? toGo : 0,
          defensive: power === 'defensive' ? toGo : 0,
          experienced: power === 'experienced' ? toGo : 0,
          reckless: power === 'reckless' ? toGo : 0,
          tough: power === 'tough' ? toGo : 0,
        };
      });
    },
    outcome: ({ finished }) => finished,
  };
}
