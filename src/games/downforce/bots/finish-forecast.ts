import { type Forecast, networkOf } from '../../../bots/forecast.ts';
import type { Board } from '../board.ts';
import { isHome, powerOfCar, stepsLeft } from '../position.ts';
import { type Car, CARS, HOME, type Race, type State } from '../types.ts';
import { WEIGHTS } from './weights.ts';

const WILD = CARS.length;
const QUEUE_REACH = 5;
const BIG = 5;

/** By seat, then by car with wilds last: the spaces on the cards in hand. */
function pointsHeld({ lines }: Race, { hands }: State): number[][] {
  return hands.map((hand) => {
    const points = [0, 0, 0, 0, 0, 0, 0];
    for (const card of hand) for (const { car, value } of lines[card]) points[car ?? WILD] += value;
    return points;
  });
}

/** By the steps left to the flag: how far it is to the next single file, and how much single file there is to come. */
function narrowsAhead({ track, lap }: Board, chokes: Float64Array): { distance: number; length: number }[] {
  const ahead = [{ distance: lap, length: 0 }];
  for (let left = 1; left <= 2 * lap; left++) {
    const isNarrow = chokes.some((choke, space) => choke >= 0.5 && track.stepsToLine[space] === left - 1);
    const { distance, length } = ahead[left - 1];
    ahead.push(isNarrow ? { distance: 1, length: length + 1 } : { distance: distance + 1, length });
  }
  return ahead;
}

/** The order in which the cars still racing will come home, from between two cards. */
export function finishForecast(race: Race, chokes: Float64Array): Forecast<State> {
  const { board } = race;
  const { players } = race.options;
  const dealt = CARS.map((car) =>
    race.deck.flatMap((card) => race.lines[card]).reduce((all, line) => all + (line.car === car ? line.value : 0), 0),
  );
  const narrows = narrowsAhead(board, chokes);
  const chokeAt = (state: State, car: Car): number => (state.spaces[car] === HOME ? 0 : chokes[state.spaces[car]]);
  return {
    network: networkOf(WEIGHTS.finish),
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
        let thisRound = 0;
        for (let seat = 0; seat < players; seat++) {
          all += held[seat][car];
          if (seat !== owner) thisRound += held[seat][car] / (state.hands[seat].length || 1);
        }
        let backing = 0;
        for (const { picks } of state.bets) for (const pick of picks) if (pick === car) backing += 1 / players;
        let queue = 0;
        let heldUp = 0;
        let ahead = 0;
        let crowd = 0;
        let stablemates = 0;
        let road = 2 * QUEUE_REACH;
        let cushion = 2 * QUEUE_REACH;
        let next = 2 * QUEUE_REACH;
        for (const other of CARS) {
          if (other === car || left[other] === 0) continue;
          const gap = left[car] - left[other];
          if (gap > 0) ahead++;
          if (gap > 0) next = Math.min(next, gap);
          else cushion = Math.min(cushion, -gap);
          if (gap > 0 && chokeAt(state, other) >= 0.5) road = Math.min(road, gap - 1);
          if (gap > 0 && gap < QUEUE_REACH) {
            queue += chokeAt(state, other) * (1 - gap / QUEUE_REACH);
            crowd += 1 - gap / QUEUE_REACH;
          }
          if (gap > 0 && gap < 2 * QUEUE_REACH) heldUp += chokeAt(state, other);
          if (owner !== null && state.owners[other] === owner) stablemates++;
        }
        let biggest = 0;
        let second = 0;
        let bigCards = 0;
        for (const card of owner === null ? [] : state.hands[owner]) {
          for (const line of race.lines[card]) {
            if ((line.car ?? car) !== car) continue;
            second = Math.max(second, Math.min(biggest, line.value));
            biggest = Math.max(biggest, line.value);
            if (line.value >= BIG) bigCards++;
          }
        }
        const narrow = narrows[Math.min(left[car], narrows.length - 1)];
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
          scale,
          left: left[car] / 25,
          nearFlag: Math.min(15, left[car]) / 10,
          players: players / 2 - 2,
          road: road / 10,
          next: next / 10,
          cushion: cushion / 10,
          toNarrow: Math.min(12, narrow.distance) / 10,
          narrows: narrow.length / 5,
          second: Math.min(second, left[car]) / 5,
          bigCards: bigCards / 3,
          thisRound: thisRound / players / 2,
          spare: Math.tanh((all - left[car]) / 15),
          backing,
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
