import type { Policy } from '../../../engine/bot.ts';
import { type Chance, pick } from '../../../engine/chance.ts';
import type { Rules } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { best } from '../../../engine/lists.ts';
import { STEP } from '../charts.ts';
import { cheapestLine, type Outlay, outlayOf, outlookAfter, plotTolls, together } from '../forecast.ts';
import { carToBuild } from '../garage.ts';
import { emptyTrackOf, type Line, lineOfDrive } from '../lines.ts';
import { moveChoices } from '../move.ts';
import { raceOf } from '../options.ts';
import { presetsFor } from '../presets.ts';
import type { Action, Car, Move, Race, SpeedCircuit, State } from '../types.ts';

/** Wear that it keeps back for trouble until the last lap. */
const RESERVE = 3;

/** Drives as a careful newcomer does: as fast as the previews say is safe, paying wear and never choosing to roll. */
export function rookie(rules: Rules<SpeedCircuit>): Policy<SpeedCircuit> {
  const race = raceOf(rules.options);
  return {
    choose(state, seat, legal, chance) {
      const [first] = legal;
      if (first.type === 'plot')
        return legal[safePlot(race, state.cars[first.car], legal.length * STEP, chance) / STEP - 1];
      if (first.type === 'build') {
        const { build } = pick(presetsFor(race, carToBuild(state, seat)?.buildPoints ?? 0), chance);
        return legal.find((action) => action.type === 'build' && sameJson(action.build, build)) ?? first;
      }
      if (!state.move) return first;
      if (state.phase === 'move') return safestMove(race, state, state.move, legal).action;
      return best(legal, (action) => {
        if (action.type === 'pay') return action.roll === 'dice' ? -2 : action.roll === 'skill' ? -1 : 0;
        return 0;
      });
    },
  };
}

function allOf(race: Race, car: Car, line: Line, speed: number): Outlay {
  return together(outlayOf(line.tolls), outlookAfter(race, car, line, speed));
}

function safePlot(race: Race, car: Car, fastest: number, chance: Chance): number {
  const empty = emptyTrackOf(race);
  const lastLap = car.lap === race.options.laps;
  const spare = Math.min(car.wear - (lastLap ? 1 : RESERVE), chance.below(2));
  let safest = { speed: STEP, price: Infinity };
  for (let speed = fastest; speed >= STEP; speed -= STEP) {
    const lines = empty.linesFrom(empty.numberOf(car), speed, lastLap);
    const driving = Math.min(...lines.map((line) => allOf(race, car, line, speed).price));
    const price = outlayOf(plotTolls(race, car, car.speed, speed)).price + driving;
    if (price <= Math.max(0, spare)) return speed;
    if (price < safest.price) safest = { speed, price };
  }
  return safest.speed;
}

function safestMove(race: Race, state: State, move: Move, legal: readonly Action[]): { action: Action; price: number } {
  const car = state.cars[state.queue[0]];
  const speed = move.brakeTo ?? car.speed;
  const options: { action: Action; price: number }[] = [];
  const lines = legal.flatMap((action) =>
    action.type === 'drive' && !action.blocked ? [{ ...lineOfDrive(race, state, move, action.path), action }] : [],
  );
  if (lines.length > 0) {
    const line = cheapestLine(race, car, lines, speed);
    const { price, wear } = allOf(race, car, line, speed);
    options.push({ action: line.action, price: price + 4 * Math.max(0, wear - car.wear) });
    if (price <= 1) return options[0];
  }
  for (const action of legal) {
    if (action.type === 'brake') {
      const braking = { ...move, brakeTo: action.speed };
      options.push({ action, price: safestMove(race, state, braking, moveChoices(race, state, braking)).price });
    } else if (action.type === 'pass') options.push({ action, price: car.wear > 0 ? 1.5 : 6 });
    else if (action.type === 'collide') options.push({ action, price: 20 });
    else if (action.type === 'drive' && action.blocked) {
      options.push({ action, price: 3 + outlayOf(lineOfDrive(race, state, move, action.path).tolls).price });
    }
  }
  return best(options, ({ price }) => -price);
}
