import type { JSX } from 'preact';
import type { Car } from '../../../games/downforce/types.ts';
import { pointIn } from '../../../track/shapes.ts';
import type { Track } from '../../../track/track.ts';
import { routeLine } from '../../board/cars.tsx';
import { Lettering } from '../../board/lettering.tsx';
import { pathThrough } from '../../board/paths.ts';
import { PAINTS } from './looks.ts';
import type { Leg } from './plan.ts';

/** A planned card on the board: a trail behind each car from a ring where it stands now, and a tag on those blocked. */
export function Preview({ track, legs }: { track: Track; legs: readonly Leg[] }): JSX.Element {
  const isFirstFor = (car: Car, at: number): boolean => legs.findIndex((leg) => leg.car === car) === at;
  return (
    <>
      {legs.map(({ car, route }, at) => {
        if (route.length < 2) return null;
        const trail = pathThrough(routeLine(track, route));
        const [x, y] = pointIn(track, route[0], 0.5, 0.5);
        const { paint, ink, letter } = PAINTS[car];
        return (
          <g key={at} fill="none" stroke-linecap="round" stroke-linejoin="round">
            <path d={trail} stroke="#fff" stroke-width="0.19" />
            <path d={trail} stroke={paint} stroke-width="0.12" />
            {isFirstFor(car, at) && (
              <>
                <circle cx={x} cy={y} r="0.24" fill={paint} stroke="#fff" stroke-width="0.04" />
                <Lettering x={x} y={y} size={0.36} fill={ink}>
                  {letter}
                </Lettering>
              </>
            )}
          </g>
        );
      })}
    </>
  );
}

export function BlockedTags({
  track,
  legs,
}: {
  track: Track;
  legs: readonly Pick<Leg, 'route' | 'lost'>[];
}): JSX.Element {
  return (
    <>
      {legs.map(({ route, lost }, at) => {
        const [x, y] = pointIn(track, route[route.length - 1], 0.95, 0.5);
        return (
          lost > 0 && (
            <g key={at} transform={`translate(${x} ${y})`}>
              <path
                d="M-.15-.37h.3l.22.22v.3l-.22.22h-.3l-.22-.22v-.3z"
                fill="#fff"
                stroke="#c2121f"
                stroke-width="0.09"
              />
              <Lettering size={0.46} fill="#11141a">
                −{lost}
              </Lettering>
            </g>
          )
        );
      })}
    </>
  );
}
