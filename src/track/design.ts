import type { GameId } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import type { Mark, Section, SpaceRef, TrackFile } from './file.ts';
import { rounded } from './layout.ts';
import type { Report } from './problem.ts';
import type { Track } from './track.ts';

/** One straight or bend of a circuit, before any game has laid lanes on it. */
export interface Part {
  /** In lane widths. */
  readonly length: number;
  /** Along the middle of the road. */
  readonly spaces: number;
  /** In radians to the right. */
  readonly turn: number;
  /** For a corner, its radius on the real circuit: in metres, were the lap five kilometres. */
  readonly radius?: number;
  readonly bridge: boolean;
}

/** A circuit cut into parts from the start line on. The last is a straight of at least HOME_SPACES. */
export interface Survey {
  readonly parts: readonly Part[];
  /** The most lanes that there is room for. */
  readonly lanes: number;
  /** The side of the last straight with more open ground beside it: -1 for the left, 1 for the right. */
  readonly openSide: -1 | 1;
}

export const HOME_SPACES = 5;

/** What a game lays on a centreline. */
export type Paintwork = Pick<TrackFile, 'sections' | 'marks'>;

/** A kind of mark, as the editor places it. */
export interface MarkTool {
  readonly kind: string;
  readonly label: string;
  readonly hint: string;
  /**
   * area: any spaces. places: a few spaces, in order. line: the front edge of a row.
   * path: spaces one after another.
   */
  readonly shape: 'area' | 'places' | 'line' | 'path';
  readonly values?: readonly { readonly value: number; readonly label: string }[];
  /** How many places (for each value) or lines a track has. */
  readonly most?: number;
  /** Another kind that cannot share a space with it. */
  readonly replaces?: string;
  /** Its value is a side of the road, so it changes when the track is reversed. */
  readonly isSided?: boolean;
}

/** What the workshop needs to know of a game's tracks. */
export interface TrackDesign {
  readonly game: GameId;
  readonly name: string;
  readonly tracks: readonly TrackFile[];
  /** In lane widths. */
  readonly spaceLength: number;
  /** The roads and laps to try a circuit on, best first. The last is lengthened until the circuit fits. */
  readonly sizes: readonly { readonly lanes: number; readonly spaces: number }[];
  /** Where a longer lap would spoil the game, a circuit that needs more room gets longer spaces instead. */
  readonly hasFixedLap?: boolean;
  readonly tools: readonly MarkTool[];
  propose(survey: Survey): Paintwork;
  /** The starting spaces behind the line, in a game that marks them. */
  grid?(paintwork: Paintwork): Mark;
  /** The same reading of the marks that a race makes. */
  readBoard(track: Track, report: Report): unknown;
}

/** A section for a part, with `step` more spaces in each lane than in the one inside it. */
export function sectionFor({ length, spaces, turn, bridge }: Part, lanes: number, step: number): Section {
  const inside = Math.max(1, Math.round(spaces - (step * (lanes - 1)) / 2));
  return {
    lanes: upTo(lanes).map((lane) => inside + step * fromInside(lane, lanes, turn)),
    length: rounded(length),
    ...(bridge && { bridge }),
  };
}

/** The step from lane to lane that keeps a bend's spaces about as long as a straight's. */
export function stepFor({ turn }: Pick<Part, 'turn'>, spaceLength: number): number {
  return Math.round(Math.abs(turn) / spaceLength + 0.05);
}

/** Turns a lane's number into its distance from the inside of a bend, and back. */
export function fromInside(lane: number, lanes: number, turn: number): number {
  return turn > 0 ? lanes - 1 - lane : lane;
}

export function laneRefs(sections: readonly Section[], section: number, lane: number): SpaceRef[] {
  return upTo(sections[section].lanes[lane]).map((index) => [section, lane, index]);
}

/** Rows of spaces from the start line back, each from left to right. */
export function rowsBehindLine(sections: readonly Section[]): SpaceRef[][] {
  return upTo(sections.length)
    .reverse()
    .flatMap((section) => {
      const { lanes } = sections[section];
      return upTo(Math.min(...lanes)).map((row) =>
        lanes.map((count, lane): SpaceRef => [section, lane, count - 1 - row]),
      );
    });
}
