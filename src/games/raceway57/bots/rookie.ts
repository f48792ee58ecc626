import type { Policy } from '../../../engine/bot.ts';
import type { Chance } from '../../../engine/chance.ts';
import type { Rules } from '../../../engine/game.ts';
import { best, sum } from '../../../engine/lists.ts';
import { crossesLine } from '../../../track/track.ts';
import { raceOf } from '../race.ts';
import { costOfMove, FULL, GAUGES, isLimping, RESOURCES } from '../resources.ts';
import type { Action, Car, Gauges, MoveAction, MovePhase, Race, Raceway57, State } from '../types.ts';

/** It pits when any gauge is this low, or the three add up to no more than LOW_TOTAL. */
const LOW_GAUGE = 2;
const LOW_TOTAL = 12;
/** It leaves once they add up to this. */
const ENOUGH_TOTAL = 16;
/** How far its eye for distance can be out, in tenths of a space. */
const CARELESSNESS = 15;

/**
 * Drives as people do in their first races: as far as it can, with an eye on the gauge but no plan. It stops only
 * once a gauge is low, spends its Wilds and its Red Line early, and cannot resist a challenge.
 */
export function rookie(rules: Rules<Raceway57>): Policy<Raceway57> {
  const race = raceOf(rules.options);
  return { choose: (state, _seat, legal, chance) => best(legal, (action) => appeal(race, state, action, chance)) };
}

function appeal(race: Race, state: State, action: Action, chance: Chance): number {
  const car = state.cars[state.mover];
  switch (action.type) {
    case 'roll':
    case 'limp':
      return 3.5;
    case 'card':
      return action.card;
    case 'move':
      return state.phase.step === 'move'
        ? appealOfMove(race, car, state.phase, action) + chance.below(CARELESSNESS) / 10
        : 0;
    case 'service':
      return isLimping(car) || totalOf(car) < ENOUGH_TOTAL ? 100 + evenness(car, action.repairs) : -1;
    case 'discard':
      return sum(action.cards.map((card) => (card !== 'wild' && card < 5 ? 1 : -1)));
    case 'wild':
      return 1;
    case 'swap':
    case 'pass':
    case 'take-damage':
      return 0;
  }
}

function appealOfMove({ board, options }: Race, car: Car, phase: MovePhase, move: MoveAction): number {
  const { track } = board;
  const crosses = crossesLine(track, car.space, move.to);
  const distance = crosses
    ? track.stepsToLine[car.space] - 1 + board.pastLine[move.to]
    : track.stepsToLine[car.space] - track.stepsToLine[move.to];
  if (crosses && car.lap === options.laps) return 50 + distance + (move.redLine ? 1 : 0);

  const cost = costOfMove(phase, move.steps);
  const left = car[board.resource[move.to]] - cost;
  let liking = distance;
  if (move.wild) liking += cost >= 2 ? 0.5 : -2;
  else if (cost > 0) liking -= left <= 0 ? 5 : cost / left;
  if (move.redLine) return liking + (phase.allowance >= 4 || phase.rolls.length > 1 ? 2 : -2);
  if (move.challenge !== undefined) liking += car.chassis > 2 ? 1 : -5;
  const needsStop = totalOf(car) <= LOW_TOTAL || RESOURCES.some((resource) => car[resource] <= LOW_GAUGE);
  return board.pit[move.to] && needsStop ? liking + 20 : liking;
}

function totalOf(car: Car): number {
  return car.fuel + car.suspension + car.tires;
}

/** It tops up whichever gauges look emptiest. */
function evenness(car: Car, repairs: Gauges): number {
  return -sum(GAUGES.map((gauge) => (FULL - car[gauge] - repairs[gauge]) ** 2)) / 10;
}
