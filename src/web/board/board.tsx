import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import { best, upTo } from '../../engine/lists.ts';
import { distanceBetween } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { contains, outlineOf, pointIn } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';
import { explain } from '../ui/explain.ts';
import { useKeys } from '../ui/use-keys.ts';
import { AdvisedContext, AdvisedRoutes, spacesOf } from './advised.tsx';
import './board.css';
import type { CarShape } from './car-shapes.tsx';
import { type BoardCar, Car, routeLine } from './cars.tsx';
import { boundsOf, pathThrough } from './paths.ts';
import { type Target, Targets, targetAt, targetForKey } from './targets.tsx';
import { Viewport } from './viewport.tsx';

interface Props {
  track: Track;
  /** The scenery, the road and its marks. Memoise it: it is large, and is redrawn whenever it is a new element. */
  backdrop: ComponentChildren;
  ground: string;
  /** The lanes' width of scenery to show round the road. */
  margin?: number;
  cars: readonly BoardCar[];
  Shape: CarShape;
  pace: number;
  /** The spaces to keep in view on a small screen. */
  focus?: readonly Space[];
  targets?: readonly Target[];
  selected?: Space;
  /** A first tap selects a target and a second confirms it. The arrow keys select too. */
  onSelect?(space: Space): void;
  onConfirm?(space: Space): void;
  onHover?(space: Space | undefined): void;
  /** What a space's marks mean, shown when it is tapped and is no target. */
  explainSpace?(space: Space): string | undefined;
  /** Routes to preview, each from the space where it starts. */
  routes?: readonly (readonly Space[])[];
  /** SVG between the road and the cars. */
  underCars?: ComponentChildren;
  /** SVG on top of the cars. */
  children?: ComponentChildren;
}

/** A sign or a strip this many lanes from the middle of a space is explained with it. */
const ROADSIDE = 2.4;
const NONE: readonly never[] = [];

/** A board that knows no rules: it is handed the cars and the legal destinations. */
export function Board(props: Props): JSX.Element {
  const { track, cars, targets = NONE, routes = NONE, selected, margin = 2.2 } = props;
  const advised = useContext(AdvisedContext);
  // A review's move may be far from where the game would look.
  const focus = advised.instead ? spacesOf(advised) : [...(props.focus ?? NONE), ...spacesOf(advised)];
  const centres = useMemo(() => upTo(track.size).map((space) => pointIn(track, space, 0.5, 0.5)), [track]);
  const board = useMemo(() => boundsOf(centres, margin), [centres, margin]);
  const action =
    focus.length > 0
      ? boundsOf(
          focus.map((space) => centres[space]),
          1.5,
        )
      : undefined;
  const [hovered, setHovered] = useState<Space>();
  // A target that was selected for the player still takes two taps of their own.
  const tapped = useRef<Space | undefined>(undefined);
  if (targets.length === 0) tapped.current = undefined;

  function choose(space: Space): void {
    const confirms = space === tapped.current && space === selected;
    tapped.current = confirms ? undefined : space;
    if (confirms) props.onConfirm?.(space);
    else props.onSelect?.(space);
  }

  function tap(point: Point, scale: number): void {
    const target = targetAt(track, targets, point, scale);
    if (target) return choose(target.space);
    const space = upTo(track.size).find((candidate) => contains(outlineOf(track, candidate), point));
    const nearest = best(upTo(track.size), (each) => -distanceBetween(point, centres[each]));
    if (distanceBetween(point, centres[nearest]) <= ROADSIDE) explain(props.explainSpace?.(space ?? nearest));
  }

  function hover(point: Point | undefined, scale: number): void {
    const space = point && targetAt(track, targets, point, scale)?.space;
    if (space === hovered) return;
    setHovered(space);
    props.onHover?.(space);
  }

  useKeys((event) => {
    const target = targetForKey(track, targets, selected, event.key);
    if (!target) return;
    event.preventDefault();
    props.onSelect?.(target.space);
  });

  const previews = routes.map((route) => pathThrough(routeLine(track, route))).join('');
  return (
    <Viewport
      board={board}
      action={action}
      ground={props.ground}
      backdrop={props.backdrop}
      onTap={tap}
      onHover={hover}
      pieces={cars.map((car) => <Car key={car.id} track={track} car={car} Shape={props.Shape} pace={props.pace} />)}
      overlay={
        <>
          {props.children}
          <AdvisedRoutes track={track} advised={advised} />
        </>
      }
    >
      <path class="route-shade" d={previews} />
      <path class="route" d={previews} />
      {targets.length > 0 && (
        <Targets track={track} targets={targets} selected={selected} hovered={hovered} onActivate={choose} />
      )}
      <g aria-hidden="true" pointer-events="none">
        {props.underCars}
      </g>
    </Viewport>
  );
}
