import type { Policy } from '../../../engine/bot.ts';
import type { Rules } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { best } from '../../../engine/lists.ts';
import { carToAct } from '../actions.ts';
import { STEP } from '../charts.ts';
import { oddsOf } from '../dice.ts';
import { outlayOf } from '../forecast.ts';
import { carToBuild } from '../garage.ts';
import { lineOfDrive } from '../lines.ts';
import { raceOf } from '../options.ts';
import { defender, passEdge } from '../pass-through.ts';
import type { Action, Move, Race, SpeedCircuit, State } from '../types.ts';
import { Judge, ONE_WEAR } from './judge.ts';
import { choosePlot } from './traffic.ts';
import { rankedBuilds } from './workshop.ts';

/** Moving up a grid group is worth its wear when it gains about this many places. */
const PLACES_FOR_A_WEAR = 2;

export function pro(rules: Rules<SpeedCircuit>): Policy<SpeedCircuit> {
  const race = raceOf(rules.options);
  return { choose: (state, seat, legal) => chooseAsPro(race, state, seat, legal) };
}

export function chooseAsPro(race: Race, state: State, seat: number, legal: readonly Action[]): Action {
  const [first] = legal;
  if (legal.length === 1) return first;
  if (first.type === 'plot')
    return legal[choosePlot(race, state, first.car, new Judge(race, state, first.car)) / STEP - 1];
  if (state.move) return chooseInMove(race, state, state.move, legal, new Judge(race, state, carToAct(state)));
  if (first.type === 'build') {
    const [{ build }] = rankedBuilds(race, carToBuild(state, seat)?.buildPoints ?? 0);
    return legal.find((action) => action.type === 'build' && sameJson(action.build, build)) ?? first;
  }
  if (state.phase !== 'promote') return first;
  const { gridGroup } = state.cars[state.queue[0]];
  const rivals = state.cars.filter((car) => car.seat !== seat && [gridGroup, gridGroup - 1].includes(car.gridGroup));
  return rivals.length / 2 >= PLACES_FOR_A_WEAR ? legal[1] : first;
}

export function chooseInMove(race: Race, state: State, move: Move, legal: readonly Action[], judge: Judge): Action {
  if (state.phase === 'defend') return legal[wouldBackOff(race, state, move) ? 1 : 0];
  if (state.phase === 'resist') return legal[legal.length - 1];
  if (state.phase === 'move') return judge.bestOf(state, move, [...legal]).action;
  return best(legal, (action) => {
    if (state.phase === 'pass') return -worthOfPassing(race, state, move, judge, action);
    if (action.type === 'pay') return -judge.payment(state, move, action);
    const { solved, left } = judge;
    const footing = solved.empty.placedOn(action.type === 'rejoin' ? action.space : 0);
    return -judge.read(solved.toMove(left, footing, state.cars[state.queue[0]].speed));
  });
}

/** A block risks a spin only if the passer goes on, and one who can stop for wear alone will not. */
function wouldBackOff(race: Race, state: State, move: Move): boolean {
  const stop = outlayOf(lineOfDrive(race, state, { ...move, through: [], brakeTo: move.taken * STEP }, []).tolls);
  return stop.rolls === 0 && stop.wear <= state.cars[state.queue[0]].wear;
}

function worthOfPassing(race: Race, state: State, move: Move, judge: Judge, action: Action): number {
  if (action.type !== 'pay') return judge.bestOf(state, { ...move, through: [] }).turns;
  const through = judge.afterPassing(state, move, defender(move));
  if (!action.roll) return through;
  const { good } = oddsOf(race.charts, 'passThrough', passEdge(move.blocked, action.roll === 'skill'));
  return good * (through - ONE_WEAR) + (1 - good) * judge.spin() + (action.roll === 'skill' ? ONE_WEAR : 0);
}
