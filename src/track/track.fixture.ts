import { upTo } from '../engine/lists.ts';
import { compileTrack } from './compile.ts';
import { type Point, TRACK_FORMAT, TRACK_VERSION, type TrackFile } from './file.ts';
import type { Stretch } from './layout.ts';
import { type Space, spaceAt, type Track } from './track.ts';

export const loop = (pointAt: (angle: number) => Point) => upTo(120).map((at) => pointAt((at * Math.PI) / 60));

/** Sections of equal length, round a circle unless told otherwise. A bare list of numbers is a section's lanes. */
export function trackFile(sections: (number[] | Stretch)[], rest: Partial<TrackFile> = {}): TrackFile {
  return {
    format: TRACK_FORMAT,
    version: TRACK_VERSION,
    game: 'downforce',
    id: 'test',
    name: 'Test',
    centreline: loop((angle) => [10 * Math.sin(angle), 10 * Math.cos(angle)]),
    sections: sections.map((section) => ({ length: 1, ...(Array.isArray(section) ? { lanes: section } : section) })),
    marks: [],
    ...rest,
  };
}

export const trackOf = (...given: Parameters<typeof trackFile>) => compileTrack(trackFile(...given));

/** A space is named by three digits: its section, lane and index. */
export const at = (track: Track, name: string) => spaceAt(track, [Number(name[0]), Number(name[1]), Number(name[2])]);
export const nameOf = (track: Track, space: Space) => track.extents[space].ref.join('');

/** A figure of eight whose second and fourth sections cross at right angles, each in its middle space. */
export function figureOfEight(bridge: boolean) {
  const corners: Point[] = [
    [-5, -5],
    [-15, -5],
    [-15, 5],
    [-5, 5],
    [5, -5],
    [15, -5],
    [15, 5],
    [5, 5],
  ];
  const [lobe, diagonal] = [30, Math.hypot(10, 10)];
  const sections = [
    { lanes: [9], length: lobe },
    { lanes: [9], length: diagonal, bridge },
    { lanes: [9], length: lobe },
    { lanes: [9], length: diagonal },
  ];
  return trackOf([], { centreline: corners, sections });
}
