import type { Space, Track } from './track.ts';

export const AHEAD = 0;
export const DIAGONAL = 1;
export const SIDEWAYS = 2;
/** A link that a game adds, such as a Drop Down. */
export const SHORTCUT = 3;
export type StepKind = typeof AHEAD | typeof DIAGONAL | typeof SIDEWAYS | typeof SHORTCUT;

export const FORBIDDEN = -1;
/** Stamps start again from here, well short of overflowing. */
const LAST_STAMP = 2 ** 29;

/**
 * A game's rule for one step. A memory is a whole number in which the game keeps what matters about the route so
 * far: that it has just gone sideways, the margin it has paid for. Returns the memory after the step, or FORBIDDEN.
 * `steps` counts this step.
 */
export type StepRule = (memory: number, from: Space, to: Space, kind: StepKind, steps: number) => number;

/** One step from end to end, open only while no car stands on the spaces between. */
export interface Shortcut {
  readonly from: Space;
  readonly over: readonly Space[];
  readonly to: Space;
}

export interface RouteSettings {
  readonly sideways?: boolean;
  readonly shortcuts?: readonly Shortcut[];
  /** Among routes to one space with one memory: keep only the shortest, or one of each length. */
  readonly keep: 'shortest' | 'each-length';
  /** The bits of a memory that are only ever a burden, such as a price. Of routes otherwise alike, the lighter is kept. */
  readonly burden?: number;
}

/**
 * The one route search: breadth first over (space, memory), allocating nothing. A run leaves `count` routes in
 * order of length, which stay valid until the next run. Route 0 is staying put.
 */
export class RouteSearch {
  count = 0;
  /** By route: where it ends, its memory and its length. */
  space: Int32Array = new Int32Array(256);
  memory: Int32Array = new Int32Array(256);
  steps: Int32Array = new Int32Array(256);
  /** The route that this one extends by a step. */
  parent: Int32Array = new Int32Array(256);
  /** The previous route kept on the same space, or less than 0. */
  private sibling: Int32Array = new Int32Array(256);

  private readonly track: Track;
  private readonly keepsEachLength: boolean;
  /** The bits of a memory that tell routes apart. */
  private readonly identity: number;
  private readonly firstLink: Int32Array;
  /** Each link is its target times four plus its kind. */
  private readonly links: Int32Array;
  /** By link, for the shortcuts. */
  private readonly passedOver = new Map<number, readonly Space[]>();
  /** A stamp stands in for clearing this. */
  private readonly occupiedAt: Int32Array;
  private occupancy = 1;
  /** By space: its latest route, numbered on from those of earlier runs so that it needs no clearing either. */
  private readonly latestRoute: Int32Array;
  private routesBefore = 1;

  constructor(track: Track, settings: RouteSettings) {
    this.track = track;
    this.keepsEachLength = settings.keep === 'each-length';
    this.identity = ~(settings.burden ?? 0);
    const links: number[] = [];
    this.firstLink = new Int32Array(track.size + 1);
    for (let space = 0; space < track.size; space++) {
      for (const to of track.ahead[space]) links.push(to * 4 + AHEAD);
      for (const to of track.diagonal[space]) links.push(to * 4 + DIAGONAL);
      if (settings.sideways) for (const to of track.sideways[space]) links.push(to * 4 + SIDEWAYS);
      for (const { from, over, to } of settings.shortcuts ?? []) {
        if (from === space) this.passedOver.set(links.push(to * 4 + SHORTCUT) - 1, over);
      }
      this.firstLink[space + 1] = links.length;
    }
    this.links = Int32Array.from(links);
    this.occupiedAt = new Int32Array(track.size);
    this.latestRoute = new Int32Array(track.size);
  }

  clearTrack(): void {
    if (++this.occupancy < LAST_STAMP) return;
    this.occupiedAt.fill(0);
    this.occupancy = 1;
  }

  /** Puts a car on a space until the track is cleared. On a level crossing it blocks both streams. */
  occupy(space: Space): void {
    this.occupiedAt[space] = this.occupancy;
    const others = this.track.crossing[space];
    for (let at = 0; at < others.length; at++) this.occupiedAt[others[at]] = this.occupancy;
  }

  isOccupied(space: Space): boolean {
    return this.occupiedAt[space] === this.occupancy;
  }

  isAnyFree(spaces: readonly Space[]): boolean {
    for (let at = 0; at < spaces.length; at++) if (!this.isOccupied(spaces[at])) return true;
    return false;
  }

  isAnyOccupied(spaces: readonly Space[]): boolean {
    for (let at = 0; at < spaces.length; at++) if (this.isOccupied(spaces[at])) return true;
    return false;
  }

  run(start: Space, startMemory: number, maxSteps: number, rule: StepRule): number {
    const { links, firstLink, occupiedAt, occupancy, identity, latestRoute, space, memory, steps, parent, sibling } =
      this;
    const hasShortcuts = this.passedOver.size > 0;
    const before = this.numberOn();
    space[0] = start;
    memory[0] = startMemory;
    parent[0] = sibling[0] = -1;
    steps[0] = 0;
    latestRoute[start] = before;
    let count = 1;
    for (let length = 1, route = 0; length <= maxSteps && route < count; length++) {
      const firstOfLength = count;
      const firstRival = this.keepsEachLength ? firstOfLength : 0;
      for (; route < firstOfLength; route++) {
        const from = space[route];
        const soFar = memory[route];
        for (let at = firstLink[from], end = firstLink[from + 1]; at < end; at++) {
          const link = links[at];
          const to = link >> 2;
          if (
            occupiedAt[to] === occupancy ||
            (hasShortcuts && (link & 3) === SHORTCUT && this.isAnyOccupied(this.passedOver.get(at) ?? []))
          )
            continue;
          const after = rule(soFar, from, to, (link & 3) as StepKind, length);
          if (after < 0) continue;
          const latest = latestRoute[to] - before;
          let twin = latest;
          while (twin >= firstRival && (memory[twin] ^ after) & identity) twin = sibling[twin];
          if (twin >= firstRival && memory[twin] <= after) continue;
          // A heavier twin of this length has not been extended yet, so the new route can take its place.
          if (twin < firstOfLength) {
            if (count === space.length) return this.grow().run(start, startMemory, maxSteps, rule);
            twin = count++;
            latestRoute[to] = before + twin;
            space[twin] = to;
            steps[twin] = length;
            sibling[twin] = latest;
          }
          memory[twin] = after;
          parent[twin] = route;
        }
      }
    }
    this.count = count;
    return count;
  }

  /** The first route of at least this many steps, or `count` if there is none. */
  firstOf(steps: number): number {
    let route = this.count;
    while (route > 0 && this.steps[route - 1] >= steps) route--;
    return route;
  }

  /** The spaces that a route enters, in order. */
  path(route: number): Space[] {
    const { space, parent } = this;
    const spaces = Array<Space>(this.steps[route]);
    for (let step = spaces.length - 1, at = route; step >= 0; step--, at = parent[at]) spaces[step] = space[at];
    return spaces;
  }

  /** The number in `latestRoute` of a new run's first route. */
  private numberOn(): number {
    if (this.routesBefore > LAST_STAMP) {
      this.latestRoute.fill(0);
      this.routesBefore = 1;
    }
    return (this.routesBefore += this.space.length);
  }

  private grow(): this {
    for (const column of ['space', 'memory', 'steps', 'parent', 'sibling'] as const) {
      this[column] = new Int32Array(this[column].length * 4);
    }
    return this;
  }
}
