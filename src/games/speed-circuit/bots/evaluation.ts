import { type Forecast, networkOf, strengthsOf } from '../../../bots/forecast.ts';
import { sum } from '../../../engine/lists.ts';
import { lapLength } from '../../../track/track.ts';
import { STEP } from '../charts.ts';
import { isRacing } from '../plot.ts';
import { BONUS_LAPS, finishingPoints, pointsOf, positionOf, resultOf } from '../scoring.ts';
import type { Car, Race, State } from '../types.ts';
import type { JudgeOf } from './garage-plan.ts';
import type { Judge } from './judge.ts';
import { WEIGHTS } from './weights.ts';

/** About how far a car goes in a turn. */
const SPACES_A_TURN = 5;

function spacesLeft({ board, options }: Race, car: Car): number {
  return (options.laps - car.lap) * lapLength(board.track) + board.track.stepsToLine[car.space];
}

/** Luck grows with the square root of the turns to go, and every advantage is measured against it. */
function scaleOf(race: Race, { cars }: State): number {
  let nearest = Infinity;
  for (const car of cars) if (isRacing(car)) nearest = Math.min(nearest, spacesLeft(race, car));
  return 2 / Math.sqrt(nearest / SPACES_A_TURN + 2);
}

/** On an empty track, counted from the start of this turn. */
function turnsOf(state: State, index: number, judge: Judge): number {
  const car = state.cars[index];
  const turns = judge.turnsToFlag();
  if (state.phase === 'plot') return turns;
  if (!state.queue.includes(index)) return 1 + turns;
  const { solved, left } = judge;
  const plotted = judge.plot(car.plot);
  return turns + 1 + plotted - judge.read(solved.toPlot(left, solved.empty.numberOf(car), car.speed));
}

/** The order in which the cars still racing will finish, from between two moves. */
export function finishForecast(race: Race, judgeOf: JudgeOf): Forecast<State> {
  return {
    network: networkOf(WEIGHTS.finish),
    rows(state) {
      const { cars } = state;
      const scale = scaleOf(race, state);
      const late = scale * scale * scale;
      const turns = cars.map((car, index) => (isRacing(car) ? turnsOf(state, index, judgeOf(state, index)) : Infinity));
      const fewest = Math.min(...turns);
      // Cars yet to move this turn are taken to be where their plots will put them.
      const left = cars.map((car, index) => {
        const toMove = state.phase !== 'plot' && state.queue.includes(index);
        return isRacing(car) ? spacesLeft(race, car) - (toMove ? car.plot / STEP : 0) : Infinity;
      });
      const nearest = Math.min(...left);
      return cars.map((car, index) => {
        if (!isRacing(car)) return null;
        let ahead = 0;
        let traffic = 0;
        let close = 0;
        for (let other = 0; other < cars.length; other++) {
          const gap = left[index] - left[other];
          if (other === index || gap < 0) continue;
          const isAhead = gap > 0 || positionOf(race, cars[other]) > positionOf(race, car) ? 1 : 0.5;
          ahead += isAhead;
          if (gap <= 2) close += isAhead;
          traffic += isAhead * Math.max(0, 1 - gap / (2 * SPACES_A_TURN));
        }
        const behind = Math.min(10, turns[index] - fewest);
        const spaces = Math.min(10, (left[index] - nearest) / SPACES_A_TURN);
        const toGo = Math.sqrt(Math.max(1, turns[index]));
        return {
          behind: behind * scale,
          behindLate: behind * late,
          farBehind: Math.max(0, behind * scale - 1.5),
          spaces: spaces * scale,
          spacesLate: spaces * late,
          place: Math.log(1 + ahead),
          placeLate: Math.log(1 + ahead) * scale,
          traffic: Math.sqrt(traffic) * scale,
          wear: Math.sqrt(car.wear) * scale,
          wearPerTurn: Math.min(3, car.wear / toGo) * scale,
          skill: Math.sqrt(state.teams[car.seat].skill) * scale,
          speed: ((state.phase === 'plot' ? car.speed : car.plot) / 100) * scale,
          spun: car.status === 'spun' ? scale : 0,
          brakeFailures: car.brakeFailures * toGo * scale,
          engineFailures: car.engineFailures * toGo * scale,
          scale,
          midTurn: Number(state.phase !== 'plot'),
          toMove: Number(state.phase !== 'plot' && state.queue.includes(index)),
          partTurn: turns[index] - Math.round(turns[index]),
          inCorner: Number(race.board.limit[car.space] > 0),
          close: close / 2,
        };
      });
    },
    outcome: ({ lapOrders }) => lapOrders[lapOrders.length - 1],
  };
}

/** By car, from the chance that each beats each other. */
function expectedPoints(state: State, strengths: readonly number[]): number[] {
  const { cars, lapOrders } = state;
  const home = lapOrders[lapOrders.length - 1].length;
  const highest = Math.max(...strengths);
  const odds = strengths.map((strength) => Math.exp(strength - highest) + 1e-12);
  let all = 0;
  for (const [index, car] of cars.entries()) if (isRacing(car)) all += odds[index];
  const bonuses = lapOrders.slice(0, BONUS_LAPS).filter((order) => order.length === 0).length;
  const forWinning = home > 0 ? 0 : finishingPoints(1, cars.length) - cars.length;
  return cars.map((car, index) => {
    const { finish, bonus } = pointsOf(state, index);
    if (!isRacing(car)) return finish + bonus;
    let place = home + 1;
    for (let other = 0; other < cars.length; other++) {
      if (other !== index && isRacing(cars[other])) place += odds[other] / (odds[other] + odds[index]);
    }
    const whole = Math.floor(place);
    const upper = whole === 1 ? finishingPoints(1, cars.length) - forWinning / 2 : finishingPoints(whole, cars.length);
    const points = upper + (place - whole) * (finishingPoints(whole + 1, cars.length) - upper);
    return bonus + points + ((bonuses + forWinning / 2) * odds[index]) / all;
  });
}

/** Which team will score most, given how the cars are expected to finish. */
export function winnerForecast(race: Race, finish: Forecast<State>): Forecast<State> {
  return {
    network: networkOf(WEIGHTS.winner),
    rows(state) {
      const { cars } = state;
      const byCar = expectedPoints(state, strengthsOf(finish, state));
      const scale = scaleOf(race, state);
      const average = sum(byCar) / state.teams.length / Math.sqrt(cars.length);
      return state.teams.map((_, seat) => {
        let points = -average;
        let most = 0;
        let racing = 0;
        cars.forEach((car, index) => {
          if (car.seat !== seat) return;
          points += byCar[index] / Math.sqrt(cars.length);
          most = Math.max(most, byCar[index] / Math.sqrt(cars.length));
          if (isRacing(car)) racing++;
        });
        return { points, pointsLate: points * scale, pointsLast: points * scale ** 3, betterCar: most, racing, scale };
      });
    },
    outcome: (end) => resultOf(race, end)?.winners ?? [],
  };
}
