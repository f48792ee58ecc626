import { best } from '../../engine/lists.ts';
import { wrap } from '../../track/loop.ts';
import type { Space, Track } from '../../track/track.ts';

/** As the driver sees it: up is forward, and left and right change lane. */
export function spaceForKey({ sections, extents }: Track, from: Space, key: string): Space | undefined {
  const [section, lane, index] = extents[from].ref;
  const own = sections[section][lane];
  const laneIn = (by: number): readonly Space[] =>
    best(
      sections[wrap(section + by, sections.length)],
      ([first]) => -Math.abs(extents[first].left - extents[from].left),
    );
  const beside = (by: number): Space => {
    const other = sections[section][lane + by] ?? own;
    return other[Math.floor(((index + 0.5) * other.length) / own.length)];
  };
  const moves: Record<string, Space | undefined> = {
    ArrowUp: own[index + 1] ?? laneIn(1)[0],
    ArrowDown: own[index - 1] ?? laneIn(-1).at(-1),
    ArrowLeft: beside(-1),
    ArrowRight: beside(1),
    PageUp: laneIn(1)[0],
    PageDown: laneIn(-1)[0],
  };
  return moves[key];
}
