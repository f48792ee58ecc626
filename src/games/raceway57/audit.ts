import { sameJson } from '../../engine/json.ts';
import { sum } from '../../engine/lists.ts';
import { isSpace } from '../../track/track.ts';
import { handLimit, sortedCards } from './cards.ts';
import { CHALLENGER_LOSES, DEFENDER_LOSES } from './challenge.ts';
import { carCount } from './options.ts';
import { HIGHEST_CARD } from './position.ts';
import { FULL, GAUGES } from './resources.ts';
import { mayStopOn } from './steps.ts';
import type { MovePhase, Race, State } from './types.ts';

const STEPS = ['choose', 'move', 'damage', 'discard', 'exchange', 'over'];
const WAYS_TO_MOVE = ['die', 'card', 'swap', 'limp'];

function within(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

function isMove({ by, allowance, rolls, stepsTaken }: MovePhase): boolean {
  return WAYS_TO_MOVE.includes(by) && within(allowance, 0, HIGHEST_CARD.last) && within(stepsTaken, 0, sum(rolls));
}

export function audit({ options, board, cards }: Race, state: State): string | undefined {
  const { cars, phase, hands } = state;
  const isCar = (index: number): boolean => within(index, 0, cars.length - 1);
  if (cars.length !== carCount(options) || hands.length !== options.players) return 'a car or a hand is missing';
  if (!isCar(state.mover) || !isCar(state.starter) || !STEPS.includes(phase.step)) return "it is nobody's turn";
  if (phase.step === 'move' && !isMove(phase)) return 'the move under way is impossible';
  if (phase.step === 'damage' && !(isCar(phase.car) && within(phase.points, CHALLENGER_LOSES, DEFENDER_LOSES))) {
    return 'the damage due is impossible';
  }
  if (phase.step === 'discard' && !within(phase.seat, 0, options.players - 1)) return "it is nobody's turn";
  if (phase.step === 'over' && new Set(phase.order.filter(isCar)).size !== cars.length) return 'a car has no place';
  for (const [index, car] of cars.entries()) {
    const name = `car ${index + 1}`;
    if (car.seat !== index % options.players) return `${name} has the wrong driver`;
    if (!isSpace(board.track, car.space) || !within(car.lap, 0, options.laps + 2)) return `${name} is off the track`;
    if (!within(car.pit, 1, cars.length)) return `${name} has no pit`;
    if (!mayStopOn(board, car.pit, car.space)) return `${name} is in another car's stall`;
    if (!GAUGES.every((gauge) => within(car[gauge], 0, FULL))) return `${name} has a gauge out of range`;
    if (car.wreck > 0 !== (car.chassis === 0)) return `${name} has a Chassis that does not match its state`;
  }
  const spaces = cars.filter((car) => !car.towed).map((car) => car.space);
  if (new Set(spaces).size < spaces.length) return 'two cars share a space';
  if (!sameJson(sortedCards([...state.deck, ...state.discards, ...hands.flat()]), cards))
    return 'the cards do not add up';
  const isOverfull = hands.some((hand, seat) => hand.length > handLimit(state, seat));
  return isOverfull && phase.step !== 'discard' ? 'a hand holds too many cards' : undefined;
}
