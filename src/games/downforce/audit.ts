import { sameJson } from '../../engine/json.ts';
import { sum } from '../../engine/lists.ts';
import { isSpace } from '../../track/track.ts';
import { BETS } from './board.ts';
import { cardOfCar } from './cards.ts';
import { isHome, isTaken } from './position.ts';
import { type Car, CARS, type Race, type State } from './types.ts';

const PHASES = ['auction', 'keep', 'card', 'resolve', 'bet', 'over'];

const inOrder = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

export function audit(race: Race, state: State): string | undefined {
  const { options } = race;
  const { phase, hands } = state;
  const isSeat = (seat: number): boolean => hands[seat] !== undefined;
  if (hands.length !== options.players || state.powers.length !== options.players) return 'a player is missing';
  if (!PHASES.includes(phase) || !isSeat(state.active)) return "it is nobody's turn";
  if ((phase === 'auction') !== (state.lot !== null)) return 'the lot does not match the phase';
  const hasCard = state.card !== null && race.lines[state.card] !== undefined && state.agenda.length > 0;
  if ((phase === 'resolve') !== hasCard) return 'the card in play does not match the phase';
  if (!sameJson(inOrder(state.grid), CARS)) return 'the grid does not hold each car once';
  for (const car of CARS) {
    const problem = auditCar(race, state, car);
    if (problem) return `car ${car + 1} ${problem}`;
    const owner = state.owners[car];
    if (owner !== null && !isSeat(owner)) return `car ${car + 1} has an owner who is not playing`;
  }
  if (phase !== 'auction' && hands.some((_, seat) => !state.owners.includes(seat))) return 'a player has no car';
  const carCards = CARS.filter((car) => state.owners[car] !== null).map((car) => cardOfCar(race, car));
  const cards = inOrder([...state.bag, ...state.discards, ...hands.flat()]);
  if (!sameJson(cards, [...race.deck, ...carCards]) || sum(state.piles) > state.bag.length) {
    return 'the cards do not add up';
  }
  if (state.shown.some((shown, seat) => shown.some((card) => !hands[seat].includes(card)))) {
    return 'a card that was shown has left its hand';
  }
  if (state.bets.length > state.linesCrossed || state.linesCrossed > BETS) {
    return 'there are too many bets';
  }
  return undefined;
}

function auditCar({ board }: Race, state: State, car: Car): string | undefined {
  if (isHome(state, car) !== state.finished.includes(car)) return 'has a place that does not match where it is';
  if (isHome(state, car)) return undefined;
  const space = state.spaces[car];
  if (!isSpace(board.track, space)) return 'is off the track';
  if (isTaken(board, state, space, car)) return 'shares a space';
  const hasBonusDue = state.agenda.some((task) => task.step === 'bonus' && task.car === car);
  return board.dangerous[space] && !hasBonusDue ? 'has stopped on a dangerous space' : undefined;
}
