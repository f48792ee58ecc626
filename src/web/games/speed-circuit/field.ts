import { useRef } from 'preact/hooks';
import type { Board } from '../../../games/speed-circuit/board.ts';
import type { CarIndex, Event, View } from '../../../games/speed-circuit/types.ts';
import type { Space } from '../../../track/track.ts';
import type { BoardCar } from '../../board/cars.tsx';
import { badgeOf } from './looks.ts';

/** Every space that each car has stood on this turn, in order. */
function routesThisTurn(story: readonly Event[]): Map<CarIndex, Space[]> {
  const routes = new Map<CarIndex, Space[]>();
  for (const event of story.slice(story.findLastIndex(({ type }) => type === 'plots') + 1)) {
    if (event.type === 'drive') routes.set(event.car, [...(routes.get(event.car) ?? [event.from]), ...event.path]);
  }
  return routes;
}

/** The lanes to the nearer edge of the road and one more. Negative is to the left. */
function offTheRoad({ track }: Board, space: Space): number {
  const [section, lane] = track.extents[space].ref;
  const toRight = track.sections[section].length - lane;
  return lane + 1 < toRight ? -lane - 1.2 : toRight + 0.2;
}

/** The cars as the board draws them. A rival that stops to pay for a corner is shown driving its move in one go. */
export function useField(board: Board, view: View, story: readonly Event[], active: CarIndex | undefined): BoardCar[] {
  const shownAt = useRef(new Map<CarIndex, Space>()).current;
  const routes = routesThisTurn(story);
  return view.cars.flatMap((car, index): BoardCar[] => {
    const whole = routes.get(index);
    if (car.status === 'garage' || ((car.status === 'finished' || car.status === 'out') && !whole)) return [];
    const isPaying = view.phase === 'pay' && view.queue[0] === index && car.seat !== view.viewer;
    const space = isPaying ? (shownAt.get(index) ?? car.space) : car.space;
    const route = whole?.slice(Math.max(0, whole.indexOf(shownAt.get(index) ?? -1)));
    shownAt.set(index, space);
    const isOff = car.status === 'spun' || car.status === 'out';
    const look = car.status === 'out' ? 'wrecked' : isOff ? 'spun' : car.status === 'finished' ? 'ghost' : undefined;
    return [
      {
        id: index,
        space,
        route,
        ...badgeOf(view.cars, index),
        aside: isOff ? offTheRoad(board, space) : 0,
        look: look ?? (index === active ? 'active' : undefined),
      },
    ];
  });
}
