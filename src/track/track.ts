import { TrackError } from '../engine/errors.ts';
import type { Centreline } from './centreline.ts';
import { describeSpace, type SpaceRef, type TrackFile } from './file.ts';

/** A space's number on its compiled track: by section, then lane, then order along the lane. */
export type Space = number;

/** The interval that a space covers along the centreline, and across it. */
export interface Extent {
  readonly ref: SpaceRef;
  readonly back: number;
  readonly front: number;
  /** The space covers `left` to `left + 1`, to the right of the centreline. */
  readonly left: number;
}

export interface CompiledMark {
  readonly kind: string;
  readonly spaces: readonly Space[];
  readonly value?: number;
}

/** For each space, a list of others. */
export type Neighbours = readonly (readonly Space[])[];

export interface Track {
  readonly file: TrackFile;
  readonly size: number;
  readonly centreline: Centreline;
  readonly extents: readonly Extent[];
  /** The spaces of each section, by lane. */
  readonly sections: readonly (readonly (readonly Space[])[])[];
  /** Directly ahead: sharing some of this space's front edge. */
  readonly ahead: Neighbours;
  /** One step forward into a touching lane. */
  readonly diagonal: Neighbours;
  /** Ahead and diagonal together. */
  readonly onward: Neighbours;
  /** The spaces that this one is directly ahead of. */
  readonly behind: Neighbours;
  /** In a touching lane, sharing both the front and the back edge. */
  readonly sideways: Neighbours;
  /** The same piece of road on the other stream of a level crossing. */
  readonly crossing: Neighbours;
  /** Rises from 1 round the lap with the front edge; on a split, with the distance left. Level spaces tie. */
  readonly progress: Int32Array;
  /** The progress of the spaces just before the line. */
  readonly lapProgress: number;
  /** The fewest forward steps that take a car across the line. */
  readonly stepsToLine: Int32Array;
  readonly marks: readonly CompiledMark[];
}

export function spaceAt(track: Pick<Track, 'sections'>, ref: SpaceRef): Space {
  const space: Space | undefined = track.sections[ref[0]]?.[ref[1]]?.[ref[2]];
  if (space === undefined) throw new TrackError(`The track has no ${describeSpace(ref)}.`);
  return space;
}

export function marksOf(track: Track, kind: string): CompiledMark[] {
  return track.marks.filter((mark) => mark.kind === kind);
}

/** Whether going from one space to another, less than a lap on, crosses the start line. */
export function crossesLine(track: Track, from: Space, to: Space): boolean {
  return track.progress[to] < track.progress[from];
}

/** A number that orders cars in the race. */
export function racePosition(track: Track, lap: number, space: Space): number {
  return lap * track.lapProgress + track.progress[space];
}

/** The fewest steps in a whole lap. */
export function lapLength(track: Track): number {
  return Math.min(...track.sections[0].map((lane) => track.stepsToLine[lane[0]]));
}

export function isSpace(track: Track, space: number): boolean {
  return Number.isInteger(space) && space >= 0 && space < track.size;
}
