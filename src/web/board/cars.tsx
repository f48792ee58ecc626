import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Pose, turnBetween } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { pointIn, poseOn } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';
import type { Livery } from '../ui/livery.tsx';
import { prefersStillness } from '../ui/motion.ts';
import { LAID_OUT } from './camera.ts';
import type { CarShape } from './car-shapes.tsx';
import { Lettering } from './lettering.tsx';
import { smoothed } from './paths.ts';

export interface BoardCar {
  id: string | number;
  space: Space;
  livery: Livery;
  /** Its number or letter. */
  label: string | number;
  /** The way it has just come, from the space it left to this one. It drives along it. */
  route?: readonly Space[];
  /** Stands this many lanes to the right of its space, as a spun car does. */
  aside?: number;
  look?: 'active' | 'ghost' | 'wrecked' | 'spun';
}

/** How long a car takes to drive this many steps at normal pace. */
export function driveMs(steps: number): number {
  return steps === 0 ? 0 : 240 + 65 * steps;
}

interface Props {
  track: Track;
  car: BoardCar;
  Shape: CarShape;
  pace: number;
}

/** How far behind the middle of a car its number is painted, in lanes. */
const NUMBER_AT = 0.08;

/** A body and its upright number. They are elements of their own, so that the compositor drives them with no repainting. */
export function Car({ track, car, Shape, pace }: Props): JSX.Element {
  const { space, route, look, livery, label, aside = 0 } = car;
  const body = useRef<SVGSVGElement>(null);
  const number = useRef<SVGSVGElement>(null);
  const lastSpace = useRef(space);
  const pose = useMemo(() => {
    const [x, y] = pointIn(track, space, 0.5, 0.5 + aside);
    const turn = look === 'spun' ? Math.PI : look === 'wrecked' ? 0.45 : 0;
    return { x, y, heading: poseOn(track, space).heading + turn };
  }, [track, space, aside, look]);

  useLayoutEffect(() => {
    const hasDriven = route !== undefined && route.length > 1 && route[0] === lastSpace.current;
    lastSpace.current = space;
    if (!hasDriven || pace === 0 || prefersStillness()) return undefined;
    const poses = posesAlong(track, route, pose);
    const timing = { duration: driveMs(route.length - 1) * pace, easing: 'cubic-bezier(.4,0,.3,1)' };
    const animations = [
      body.current?.animate(poses.map(bodyAt), timing),
      number.current?.animate(poses.map(numberAt), timing),
    ];
    return () => animations.forEach((animation) => animation?.cancel());
  }, [space]);

  // Most cars stand still in most frames, and the same elements again are passed over.
  return useMemo(
    () => (
      <div class={`car ${look ?? ''}`}>
        <svg ref={body} class="car-body" {...canvas(2, 1.3, bodyAt(pose))}>
          {look === 'active' && (
            <>
              <rect class="car-halo-shade" {...HALO} />
              <rect class="car-halo" {...HALO} />
            </>
          )}
          <Shape paint={look === 'wrecked' ? '#4a4744' : livery.paint} />
          {look === 'wrecked' && (
            <path d="M.3-.2l.3.4M.6-.2l-.3.4" stroke="#ff9d3c" stroke-width="0.09" stroke-linecap="round" />
          )}
        </svg>
        <svg ref={number} {...canvas(0.6, 0.6, numberAt(pose))}>
          <circle r="0.24" fill="#fff" stroke="#0c0e12" stroke-width="0.02" />
          <Lettering size={String(label).length > 1 ? 0.33 : 0.42} fill="#11141a">
            {label}
          </Lettering>
        </svg>
      </div>
    ),
    [pose, livery.paint, label, Shape],
  );
}

const HALO = { x: -0.84, y: -0.5, width: 1.68, height: 1, rx: 0.4 };

type Placement = { transform: string };

/** The attributes of a drawing of this many lanes, with its origin in the middle. */
function canvas(length: number, width: number, placement: Placement): JSX.IntrinsicElements['svg'] {
  const [across, down] = [length * LAID_OUT, width * LAID_OUT];
  return {
    width: across,
    height: down,
    viewBox: `${-length / 2} ${-width / 2} ${length} ${width}`,
    style: { left: `${-across / 2}px`, top: `${-down / 2}px`, ...placement },
  };
}

function movedTo(x: number, y: number): string {
  return `translate(${x * LAID_OUT}px, ${y * LAID_OUT}px)`;
}

function bodyAt({ x, y, heading }: Pose): Placement {
  return { transform: `${movedTo(x, y)} rotate(${heading}rad)` };
}

function numberAt({ x, y, heading }: Pose): Placement {
  return { transform: movedTo(x - NUMBER_AT * Math.cos(heading), y - NUMBER_AT * Math.sin(heading)) };
}

export function routeLine(track: Track, route: readonly Space[]): Point[] {
  return smoothed(smoothed(route.map((space) => pointIn(track, space, 0.5, 0.5))));
}

/** Headings run on without wrapping, so that the car never spins on its way from west by north to west by south. */
function posesAlong(track: Track, route: readonly Space[], end: Pose): Pose[] {
  const points = routeLine(track, route);
  const poses = [poseOn(track, route[0])];
  const turnedTo = (heading: number): number => {
    const last = poses[poses.length - 1].heading;
    return last + turnBetween(last, heading);
  };
  for (let at = 1; at < points.length - 1; at++) {
    const [before, after] = [points[at - 1], points[at + 1]];
    poses.push({
      x: points[at][0],
      y: points[at][1],
      heading: turnedTo(Math.atan2(after[1] - before[1], after[0] - before[0])),
    });
  }
  return [...poses, { ...end, heading: turnedTo(end.heading) }];
}
