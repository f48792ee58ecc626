import type { Space, Track } from './track.ts';

export const AHEAD = 0;
export const DIAGONAL = 1;
export const SIDEWAYS = 2;
/** A link that a game adds, such as a Drop Down. */
export const SHORTCUT = 3;
export type StepKind = typeof AHEAD | typeof DIAGONAL | typeof SIDEWAYS | typeof SHORTCUT;

export const FORBIDDEN = -1;

/**
 * A game's rule for one step. A memory is a whole number in which the game keeps what matters about the route so
 * far: that it has just gone sideways, the margin it has paid for. Returns the memory after the step, or FORBIDDEN.
 * `steps` counts this step.
 */
export type StepRule = (memory: number, from: Space, to: Space, kind: StepKind, steps: number) => number;

export interface RouteSettings {
  readonly sideways?: boolean;
  readonly shortcuts?: readonly (readonly [from: Space, to: Space])[];
  /** Among routes to one space with one memory: keep only the shortest, or one of each length. */
  readonly keep: 'shortest' | 'each-length';
  /** Leaves it to the step rule whether a route may enter an occupied space. */
  readonly entersOccupied?: boolean;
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
  /** The previous route kept on the same space, or -1. */
  private sibling: Int32Array = new Int32Array(256);

  private readonly track: Track;
  private readonly settings: RouteSettings;
  private readonly firstLink: Int32Array;
  /** Each link is its target times four plus its kind. */
  private readonly links: Int32Array;
  // Stamps stand in for clearing these between runs.
  private readonly occupiedAt: Float64Array;
  private readonly reachedAt: Float64Array;
  private readonly latestRoute: Int32Array;
  private occupancy = 1;
  private visit = 0;

  constructor(track: Track, settings: RouteSettings) {
    this.track = track;
    this.settings = settings;
    const links: number[] = [];
    this.firstLink = new Int32Array(track.size + 1);
    for (let space = 0; space < track.size; space++) {
      for (const to of track.ahead[space]) links.push(to * 4 + AHEAD);
      for (const to of track.diagonal[space]) links.push(to * 4 + DIAGONAL);
      if (settings.sideways) for (const to of track.sideways[space]) links.push(to * 4 + SIDEWAYS);
      for (const [from, to] of settings.shortcuts ?? []) if (from === space) links.push(to * 4 + SHORTCUT);
      this.firstLink[space + 1] = links.length;
    }
    this.links = Int32Array.from(links);
    this.occupiedAt = new Float64Array(track.size);
    this.reachedAt = new Float64Array(track.size);
    this.latestRoute = new Int32Array(track.size);
  }

  clearTrack(): void {
    this.occupancy++;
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

  run(start: Space, startMemory: number, maxSteps: number, rule: StepRule): number {
    const { links, firstLink, occupiedAt, reachedAt, latestRoute } = this;
    const solid = this.settings.entersOccupied ? -1 : this.occupancy;
    const eachLength = this.settings.keep === 'each-length';
    this.count = 0;
    this.visit++;
    this.add(start, startMemory, 0, -1);
    let route = 0;
    for (let steps = 1; steps <= maxSteps && route < this.count; steps++) {
      if (eachLength) this.visit++;
      for (const end = this.count; route < end; route++) {
        const from = this.space[route];
        const before = this.memory[route];
        for (let link = firstLink[from]; link < firstLink[from + 1]; link++) {
          const to = links[link] >> 2;
          if (occupiedAt[to] === solid) continue;
          const memory = rule(before, from, to, (links[link] & 3) as StepKind, steps);
          if (memory === FORBIDDEN) continue;
          let twin = reachedAt[to] === this.visit ? latestRoute[to] : -1;
          while (twin >= 0 && this.memory[twin] !== memory) twin = this.sibling[twin];
          if (twin < 0) this.add(to, memory, steps, route);
        }
      }
    }
    return this.count;
  }

  /** The spaces that a route enters, in order. */
  path(route: number): Space[] {
    const spaces: Space[] = [];
    for (let at = route; at > 0; at = this.parent[at]) spaces.push(this.space[at]);
    return spaces.reverse();
  }

  private add(space: Space, memory: number, steps: number, parent: number): void {
    if (this.count === this.space.length) this.grow();
    const route = this.count++;
    this.space[route] = space;
    this.memory[route] = memory;
    this.steps[route] = steps;
    this.parent[route] = parent;
    this.sibling[route] = this.reachedAt[space] === this.visit ? this.latestRoute[space] : -1;
    this.reachedAt[space] = this.visit;
    this.latestRoute[space] = route;
  }

  private grow(): void {
    for (const column of ['space', 'memory', 'steps', 'parent', 'sibling'] as const) {
      const larger = new Int32Array(this.count * 2);
      larger.set(this[column]);
      this[column] = larger;
    }
  }
}
