import { recentCache } from '../engine/memo.ts';
import { compileTrack } from './compile.ts';
import type { TrackFile } from './file.ts';
import type { Report } from './problem.ts';
import type { Track } from './track.ts';

// A board is a track with one game's marks read off it.

const BOARDS_KEPT = 16;

/** Races on the same track share its board. */
export function boardsBy<Board>(read: (track: Track) => Board): (file: TrackFile) => Board {
  const recent = recentCache<Board>(BOARDS_KEPT);
  return (file) => recent(JSON.stringify(file), () => read(compileTrack(file)));
}

export function reportStrangeMarks(track: Track, game: string, kinds: readonly string[], report: Report): void {
  for (const { kind, spaces } of track.marks.filter((mark) => !kinds.includes(mark.kind))) {
    report(`${game} has no "${kind}" mark. It has: ${kinds.join(', ')}.`, spaces);
  }
}
