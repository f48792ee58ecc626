import type { Policy } from '../../../engine/bot.ts';
import type { Rules, Seat } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { bidValue, lotOnOffer } from '../auction.ts';
import { raceOf } from '../options.ts';
import { runningOrder } from '../position.ts';
import { nextTask } from '../resolve.ts';
import { type Action, type Downforce, HOME, type Race, type State } from '../types.ts';

/** A first game: bids middling cards, plays what moves its own cars most, and backs a car near the front. */
export function rookie(rules: Rules<Downforce>): Policy<Downforce> {
  const race = raceOf(rules.options);
  return {
    choose: (state, seat, legal, chance) =>
      best(legal, (action) => appeal(race, state, seat, action) + chance.below(30) / 10),
  };
}

function appeal(race: Race, state: State, seat: Seat, action: Action): number {
  switch (action.type) {
    case 'bid':
      return -Math.abs(bidValue(race, action.card, lotOnOffer(state).car) - 3);
    case 'pass':
      return state.owners.includes(seat) ? 0 : -3;
    case 'play':
      return race.lines[action.card].reduce(
        (total, { car, value }, line) =>
          line !== action.skip && (car === null || state.owners[car] === seat) ? total + value : total,
        0,
      );
    case 'wild':
      return state.owners[action.car] === seat ? 5 : 0;
    case 'move': {
      const task = nextTask(state);
      const left = action.to === HOME ? 0 : race.board.track.stepsToLine[action.to];
      return 'car' in task && state.owners[task.car] === seat ? -3 * left : 0;
    }
    case 'decline':
      return -Infinity;
    case 'bet':
      return (state.owners[action.car] === seat ? 1 : 0) - runningOrder(race.board, state).indexOf(action.car);
    default:
      return 0;
  }
}
