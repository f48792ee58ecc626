import type { ComponentChildren, JSX } from 'preact';
import { best } from '../../engine/lists.ts';
import { distanceBetween } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { contains, outlineOf, pointIn } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';
import { spacesPath } from './paths.ts';

/** A lit space that the player may choose. */
export interface Target {
  space: Space;
  /** What choosing it means, for a screen reader. */
  description: string;
  /** SVG drawn upright at its middle, in lane widths: the cost. */
  badge?: ComponentChildren;
  tone?: 'warning' | 'special';
}

/** A tap this many pixels from the middle of a lit space still counts, so that small spaces are easy to hit. */
const REACH = 30;

export function targetAt(track: Track, targets: readonly Target[], point: Point, scale: number): Target | undefined {
  const distanceTo = ({ space }: Target): number => distanceBetween(point, pointIn(track, space, 0.5, 0.5));
  const under = targets.filter(({ space }) => contains(outlineOf(track, space), point));
  const near = under.length > 0 ? under : targets.filter((target) => distanceTo(target) * scale <= REACH);
  return best(near, (target) => -distanceTo(target));
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where a key takes the selection. Arrows go by what is on screen; the bracket keys step through every target. */
export function targetForKey(
  track: Track,
  targets: readonly Target[],
  from: Space | undefined,
  key: string,
): Target | undefined {
  const arrow = ARROWS[key];
  if (!arrow && key !== '[' && key !== ']') return undefined;
  const current = targets.findIndex(({ space }) => space === from);
  if (current < 0) return targets[0];
  if (!arrow) return targets.at((current + (key === ']' ? 1 : -1)) % targets.length);
  const [fromX, fromY] = pointIn(track, targets[current].space, 0.5, 0.5);
  const offsets = targets.map((target) => {
    const [x, y] = pointIn(track, target.space, 0.5, 0.5);
    const [dx, dy] = [x - fromX, y - fromY];
    return { target, forward: dx * arrow[0] + dy * arrow[1], aside: Math.abs(dx * arrow[1] - dy * arrow[0]) };
  });
  const thatWay = offsets.filter(({ forward }) => forward > 0.2);
  return thatWay.length > 0 ? best(thatWay, ({ forward, aside }) => -forward - 1.5 * aside).target : targets[current];
}

interface Props {
  track: Track;
  targets: readonly Target[];
  selected?: Space;
  hovered?: Space;
  /** For assistive technology, which clicks an element without pointing at it. */
  onActivate(space: Space): void;
}

export function Targets({ track, targets, selected, hovered, onActivate }: Props): JSX.Element {
  return (
    <g role="group" aria-label="Spaces you can reach">
      {targets.map(({ space, description, badge, tone }) => {
        const [x, y] = pointIn(track, space, 0.5, 0.5);
        return (
          <g
            key={space}
            class={`target ${tone ?? ''} ${space === hovered ? 'hovered' : ''}`}
            role="button"
            aria-label={description}
            aria-pressed={space === selected}
            onClick={(event) => event.detail === 0 && onActivate(space)}
          >
            <path class="target-space" d={spacesPath(track, [space])} />
            {space !== selected && <g transform={`translate(${x} ${y})`}>{badge}</g>}
          </g>
        );
      })}
      {selected !== undefined && <path class="target-selected" d={spacesPath(track, [selected])} />}
    </g>
  );
}
