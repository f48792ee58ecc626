import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Pose, turnBetween } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { pointIn, poseOn } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';
import type { Livery } from '../ui/livery.tsx';
import { prefersStillness } from '../ui/motion.ts';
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
  /** Milliseconds, at normal pace, before it sets off. */
  delay?: number;
  /** Stands this many lanes to the right of its space, as a spun car does. */
  aside?: number;
  look?: 'active' | 'ghost' | 'wrecked' | 'spun';
}

/** How long a car takes to drive this many steps at normal pace. */
export function driveMs(steps: number): number {
  return steps === 0 ? 0 : 260 + 85 * steps;
}

interface Props {
  track: Track;
  car: BoardCar;
  Shape: CarShape;
  pace: number;
}

export function Car({ track, car, Shape, pace }: Props): JSX.Element {
  const { space, route, look, livery } = car;
  const body = useRef<SVGGElement>(null);
  const number = useRef<SVGGElement>(null);
  const lastSpace = useRef(space);
  const [x, y] = pointIn(track, space, 0.5, 0.5 + (car.aside ?? 0));
  const heading = poseOn(track, space).heading + (look === 'spun' ? Math.PI : look === 'wrecked' ? 0.45 : 0);
  const pose = { x, y, heading };

  useLayoutEffect(() => {
    const hasDriven = route !== undefined && route.length > 1 && route[0] === lastSpace.current;
    lastSpace.current = space;
    if (!hasDriven || pace === 0 || prefersStillness()) return undefined;
    const poses = posesAlong(track, route, pose);
    const timing: KeyframeAnimationOptions = {
      duration: driveMs(route.length - 1) * pace,
      delay: (car.delay ?? 0) * pace,
      easing: 'cubic-bezier(.4,0,.3,1)',
      fill: 'backwards',
    };
    const animations = [
      body.current?.animate(poses.map(placed), timing),
      number.current?.animate(poses.map(upright), timing),
    ];
    return () => animations.forEach((animation) => animation?.cancel());
  }, [space]);

  return (
    <g ref={body} class={`car ${look ?? ''}`} style={placed(pose)}>
      {look === 'active' && <rect class="car-halo" x="-0.84" y="-0.5" width="1.68" height="1" rx="0.4" />}
      <Shape paint={look === 'wrecked' ? '#4a4744' : livery.paint} />
      <g transform="translate(-.08)">
        <g ref={number} style={upright(pose)}>
          <circle r="0.24" fill="#fff" stroke="#0c0e12" stroke-width="0.02" />
          <Lettering size={String(car.label).length > 1 ? 0.33 : 0.42} fill="#11141a">
            {car.label}
          </Lettering>
        </g>
      </g>
      {look === 'wrecked' && (
        <path d="M.3-.2l.3.4M.6-.2l-.3.4" stroke="#ff9d3c" stroke-width="0.09" stroke-linecap="round" />
      )}
    </g>
  );
}

function placed({ x, y, heading }: Pose): { transform: string } {
  return { transform: `translate(${x}px, ${y}px) rotate(${heading}rad)` };
}

function upright({ heading }: Pose): { transform: string } {
  return { transform: `rotate(${-heading}rad)` };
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
