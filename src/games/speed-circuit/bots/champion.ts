import { chancesOf } from '../../../bots/forecast.ts';
import { favouring, type Strategy } from '../../../bots/strategy.ts';
import type { Rules } from '../../../engine/game.ts';
import { raceOf } from '../options.ts';
import type { SpeedCircuit, State } from '../types.ts';
import { finishForecast, winnerForecast } from './evaluation.ts';
import { pro } from './pro.ts';

/** Before anyone has plotted, or as a car is about to drive with its plot settled. */
function isBetweenMoves({ phase, cars, move }: State): boolean {
  if (phase === 'plot') return cars.every(({ plot }) => plot === 0);
  return phase === 'move' && move?.taken === 0 && move.brakeTo === null && move.tried.length === 0;
}

export function speedCircuitStrategy(rules: Rules<SpeedCircuit>): Strategy<SpeedCircuit> {
  const race = raceOf(rules.options);
  const finish = finishForecast(race);
  const winner = winnerForecast(race, finish);
  const policy = pro(rules);
  return {
    shortlist: (state, seat, legal, chance) =>
      favouring(policy.choose(state, seat, legal, chance), legal, state.move ? 0.5 : 1),
    playout: policy,
    secondGuess(state, seat) {
      if (state.phase === 'plot') for (const car of state.cars) if (car.seat !== seat) car.plot = 0;
    },
    isQuiet: isBetweenMoves,
    horizon: () => 1,
    evaluate: (state) => chancesOf(winner, state),
    forecasts: { finish, winner },
  };
}
