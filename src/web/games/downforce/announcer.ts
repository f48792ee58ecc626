import { listed, ordinal } from '../../../engine/words.ts';
import { carName } from '../../../games/downforce/commentary.ts';
import { raceOf } from '../../../games/downforce/options.ts';
import { isHome, runningOrder, stepsLeft } from '../../../games/downforce/position.ts';
import type { Downforce, Race, View } from '../../../games/downforce/types.ts';
import type { Announcer } from '../screen.ts';

/** The first car still racing, and the listener's own. */
function standing({ board }: Race, view: View): string {
  const order = runningOrder(board, view);
  const racing = order.filter((car) => !isHome(view, car));
  const places = racing
    .filter((car, at) => at === 0 || view.owners[car] === view.viewer)
    .map((car) => {
      const name = `${view.owners[car] === view.viewer ? 'your ' : ''}${carName(car)}`;
      return `${name} is ${ordinal(order.indexOf(car) + 1)} with ${stepsLeft(board, view, car)} to go`;
    });
  return places.length > 0 ? `Now ${listed(places)}.` : '';
}

export const announcer: Announcer<Downforce> = {
  // A player's own card was planned as a whole, and its steps are answered for them.
  waits: ({ phase, active, viewer }, _events, isAsked) => phase === 'resolve' && (!isAsked || active === viewer),

  sumUp({ rules, view, names }, events) {
    const hasMoved = view.phase !== 'resolve' && view.phase !== 'over' && events.some(({ type }) => type === 'move');
    return [...events.map((event) => rules.comment(event, names)), hasMoved && standing(raceOf(rules.options), view)]
      .filter(Boolean)
      .join(' ');
  },
};
