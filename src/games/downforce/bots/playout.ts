import type { Policy } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { stepsLeft } from '../position.ts';
import { type Action, CARS, type Downforce, HOME, type Race, type State } from '../types.ts';
import { Outlook } from './outlook.ts';
import { quickAnswer } from './pro.ts';
import { rivalBidder } from './rivals.ts';

/** The share of a line's spaces that would have been driven later anyway, had the card been kept. */
const KEPT = 0.5;
/** The share of a wild's spaces that counts now. It is less, since a wild keeps its use for longer. */
const WILD_SPENT = 0.25;

/** By car: about how far it can go before the flag, or a car in single file, stops it. */
function openRoad({ board }: Race, chokes: Float64Array, state: State): number[] {
  const left = CARS.map((car) => stepsLeft(board, state, car));
  const road = left.slice();
  for (const blocker of CARS) {
    if (state.spaces[blocker] === HOME || chokes[state.spaces[blocker]] < 1) continue;
    for (const car of CARS)
      if (left[car] > left[blocker]) road[car] = Math.min(road[car], left[car] - left[blocker] - 1);
  }
  return road;
}

/** Spends a rival's big numbers while it is stuck, and its own on an open road, without trying the card out. */
function quickCard(race: Race, road: readonly number[], stakes: readonly number[], legal: readonly Action[]): Action {
  return best(legal, (action) => {
    if (action.type !== 'play') return -Infinity;
    const lines = race.lines[action.card];
    let worth = 0;
    for (let line = 0; line < lines.length; line++) {
      const { car, value } = lines[line];
      if (car === null) worth += WILD_SPENT * value * Math.max(0, ...stakes);
      else {
        worth += stakes[car] * ((line === action.skip ? 0 : Math.min(value, road[car])) - KEPT * value);
      }
    }
    return worth;
  });
}

/**
 * For the futures of one decision. The card in hand is finished with care, and that is remembered, since no secret
 * bears on it. Later cards are chosen with care and steered by rule of thumb. A bet looks further ahead, so there they
 * are chosen by rule of thumb too, several times faster.
 */
export function playoutFrom(
  race: Race,
  chokes: Float64Array,
  careful: Policy<Downforce>,
  from: State,
  viewer: Seat,
): Policy<Downforce> {
  const thisCard = from.discards.length + (from.phase === 'card' ? 1 : 0);
  const rivalBid = rivalBidder(race, from, viewer);
  const remembered = new Map<string, number>();
  const stakesOf = (state: State, seat: Seat): number[] => {
    const { stakes } = new Outlook(race, chokes, state, seat);
    for (const car of state.finished) stakes[car] = 0;
    return stakes;
  };
  return {
    choose(state, seat, legal, chance) {
      if (state.phase === 'card' && from.phase === 'bet') {
        return quickCard(race, openRoad(race, chokes, state), stakesOf(state, seat), legal);
      }
      if (state.phase === 'auction' && seat !== viewer) return rivalBid(state, seat, legal, chance);
      if (state.phase !== 'resolve') return careful.choose(state, seat, legal, chance);
      if (state.discards.length > thisCard || seat !== from.active) {
        return quickAnswer(race, chokes, state, seat, stakesOf(state, seat));
      }
      const key = String.fromCharCode(
        state.card ?? 0,
        legal.length,
        ...state.spaces,
        ...state.agenda.map((task) => ('line' in task ? task.line * 8 + ('car' in task ? task.car : 7) : 99)),
      );
      const at = remembered.get(key) ?? legal.indexOf(careful.choose(state, seat, legal, chance));
      remembered.set(key, at);
      return legal[at];
    },
  };
}
