import type { Policy } from '../../../engine/bot.ts';
import { type Chance, pick } from '../../../engine/chance.ts';
import type { Rules } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { best } from '../../../engine/lists.ts';
import { STEP } from '../charts.ts';
import { type Outlay, outlayOf, outlookAfter, plotTolls, together } from '../forecast.ts';
import { carToBuild } from '../garage.ts';
import { emptyTrackOf, type Line } from '../lines.ts';
import { raceOf } from '../options.ts';
import { presetsFor } from '../presets.ts';
import { safestDrive } from '../previews.ts';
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
      if (state.phase === 'move') return safestMove(race, state, state.move, legal);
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

function safestMove(race: Race, state: State, move: Move, legal: readonly Action[]): Action {
  const pass = legal.find(({ type }) => type === 'pass');
  if (pass && state.cars[state.queue[0]].wear > 0) return pass;
  return safestDrive(race, state, move, legal)?.actions[0] ?? legal[0];
}
