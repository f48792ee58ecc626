import { sum } from '../../../engine/lists.ts';
import { capitalised, counted, ordinal } from '../../../engine/words.ts';
import { deedOf, driverOf } from '../../../games/speed-circuit/commentary.ts';
import { raceOf } from '../../../games/speed-circuit/options.ts';
import { isRacing } from '../../../games/speed-circuit/plot.ts';
import { runningOrder } from '../../../games/speed-circuit/scoring.ts';
import type { CarIndex, Event, SpeedCircuit, View } from '../../../games/speed-circuit/types.ts';
import type { Announcer } from '../screen.ts';

/** In a field larger than this, only cars within `NEAR` places of the listener's are told in full. */
const SMALL_FIELD = 8;
const NEAR = 2;
const INCIDENTS = new Set<Event['type']>(['collision', 'spin', 'wait', 'retire', 'finish']);

/** Someone with no car follows the leader. */
function isNear({ cars, viewer }: View, order: readonly CarIndex[], car: CarIndex): boolean {
  const own = order.flatMap((each, place) => (cars[each].seat === viewer ? [place] : []));
  const isClose = (place: number): boolean => Math.abs(place - order.indexOf(car)) <= NEAR;
  return cars.length <= SMALL_FIELD || (own.length > 0 ? own : [0]).some(isClose);
}

export const announcer: Announcer<SpeedCircuit> = {
  waits: ({ move, queue }, events, isAsked) =>
    !isAsked &&
    move !== null &&
    events.some((event) => 'car' in event && event.type !== 'grid' && event.car === queue[0]),

  sumUp({ rules, view, names }, events) {
    const order = view.turn > 0 ? runningOrder(raceOf(rules.options), view) : [];
    const drivesOf = (car: CarIndex): (Event & { type: 'drive' })[] =>
      events.flatMap((event) => (event.type === 'drive' && event.car === car ? [event] : []));
    const sentences: string[] = [];
    let subject: CarIndex | undefined;
    for (const event of events) {
      if (!('car' in event)) {
        sentences.push(rules.comment(event, names) ?? '');
        subject = undefined;
        continue;
      }
      const { car } = event;
      const isInFull = view.turn === 0 || event.type === 'grid' || isNear(view, order, car);
      let deed = isInFull || INCIDENTS.has(event.type) ? deedOf(rules.options, event) : undefined;
      // A drive is broken at every bill, and is told once, whole.
      if (event === drivesOf(car)[0]) {
        const spaces = counted(sum(drivesOf(car).map(({ path }) => path.length)), 'space');
        const overtakes = events.some((each) => each.type === 'overtake' && each.car === car);
        const place = isRacing(view.cars[car]) && !overtakes ? `, now ${ordinal(order.indexOf(car) + 1)}` : '';
        deed = isInFull ? `drove ${spaces}${place}.` : `${spaces}.`;
      }
      if (!deed) continue;
      const who = isInFull ? driverOf(rules.options, event, names) : `Car ${car + 1},`;
      sentences.push(car === subject ? capitalised(deed) : `${who} ${deed}`);
      subject = car;
    }
    return sentences.filter(Boolean).join(' ');
  },
};
