import { NO_CHANCE, scriptedChance } from '../../../engine/chance.ts';
import type { Rules } from '../../../engine/game.ts';
import { upTo } from '../../../engine/lists.ts';
import { trackFrom } from '../circuit.ts';
import { edgeOn, oddsOf, outcomeOf } from '../dice.ts';
import { downforceOf } from '../garage.ts';
import { tableFor } from '../payments.ts';
import type { Action, Build, SpeedCircuit, State } from '../types.ts';

/** A car that retires is charged this many more turns. */
export const RETIRED = 15;

export const SMALL_TRACK = trackFrom({
  id: 'small',
  name: 'Small',
  line: [11, 11],
  corners: [
    { at: [20, 11], radius: 2.4, lanes: 2, limit: 60, arrow: 0 },
    { at: [14, 0], radius: 3, lanes: 2, limit: 100 },
    { at: [-2, 11], radius: 1.6, lanes: 2, limit: 40, arrow: 1 },
  ],
});

/** One car of this build, on pole and about to plot. */
export function aloneOnGrid(rules: Rules<SpeedCircuit>, build: Build): State {
  const state = rules.start(NO_CHANCE);
  rules.apply(state, 0, { type: 'build', build }, NO_CHANCE);
  rules.apply(state, 0, { type: 'stay' }, NO_CHANCE);
  return state;
}

/** All that bears on a lone car's future. Many plots lead to the same move, which is then worked out only once. */
function keyOf({ teams, cars: [car], move }: State): string {
  const condition = [car.acceleration, car.deceleration, car.topSpeed, car.wear, teams[0].skill];
  const failures = [car.stalls, car.brakeFailures, car.engineFailures];
  const footing = [
    car.status,
    car.lap,
    car.space,
    car.speed,
    car.onArrow,
    car.margin,
    car.cornerWear,
    car.cornerRolled,
  ];
  const braking = move ? [Math.max(move.lastSpeed, car.speed), move.brakeTo, move.brakeWear, move.brakeRolled] : [];
  return [...condition, ...failures, ...footing, ...braking].join();
}

/**
 * A lone car's expected turns to the flag, by playing out every action that `choices` gives and every result of the
 * dice through the rules themselves. With all the legal actions, this is the exact optimum.
 */
export function expectedTurns(
  rules: Rules<SpeedCircuit>,
  start: State,
  choices: (state: State) => readonly Action[],
): number {
  const { charts } = rules.options;
  const known = new Map<string, number>();
  const odds = new Map<string, ReturnType<typeof oddsOf>>();

  function after(state: State, action: Action, dice: number[]): number {
    const next = rules.clone(state);
    rules.apply(next, 0, action, scriptedChance(dice.map((face) => face - 1)));
    return turnsFrom(next);
  }

  function worthOf(state: State, action: Action): number {
    if (action.type !== 'pay' || action.roll !== 'dice') return after(state, action, []);
    const table = tableFor(state.move!.bills[0].reason, action.lastResort);
    const edge = edgeOn(table, downforceOf(state.cars[0]));
    if (!odds.has(table)) odds.set(table, oddsOf(charts, table, edge));
    let turns = 0;
    for (const [outcome, share] of Object.entries(odds.get(table)!)) {
      // Dice that all show one face give the same total with any edge.
      const face = upTo(6).find((pips) => outcomeOf(charts, table, 2 * pips + 2) === outcome);
      if (share > 0) turns += share * after(state, action, Array(edge === 'plain' ? 2 : 3).fill(face! + 1));
    }
    return turns;
  }

  function turnsFrom(state: State): number {
    if (state.phase === 'over') return state.cars[0].status === 'out' ? RETIRED : 0;
    const least = () => Math.min(...choices(state).map((action) => worthOf(state, action)));
    if (state.phase !== 'plot' && state.phase !== 'move') return least();
    const key = keyOf(state);
    let turns = known.get(key);
    if (turns === undefined) {
      // Spinning back to a position that is still being worked out is never the best plan.
      if (state.phase === 'plot') known.set(key, 100);
      turns = (state.phase === 'plot' ? 1 : 0) + least();
      known.set(key, turns);
    }
    return turns;
  }

  return turnsFrom(start);
}
