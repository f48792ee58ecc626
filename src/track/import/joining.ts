import { TrackError } from '../../engine/errors.ts';
import { best } from '../../engine/lists.ts';
import { distanceBetween } from '../centreline.ts';
import type { Point } from '../file.ts';
import { gapIn, type Line, lastOf, openLength, sizeOf } from './pieces.ts';

/** Of more than this, the shorter ones are taken for lettering and scenery. */
const MOST_PIECES = 500;
/** As a share of the drawing's size. */
const JOINABLE = 0.06;

/** The longest line that a drawing's pieces make. */
export function oneLine(pieces: readonly Line[]): Line {
  const lines = (pieces.length > MOST_PIECES ? runOn(pieces) : pieces)
    .map((points) => ({ points, length: openLength(points) }))
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_PIECES);
  if (lines.length === 0) throw new TrackError('The outline needs at least three different points.');
  if (!Number.isFinite(lines[0].length)) throw new TrackError('The outline has a number that is too large.');
  return joined(lines.map(({ points }) => points));
}

/** Drafting programs write each stroke as a piece of its own, which starts where the last one ended. */
function runOn(pieces: readonly Line[]): Line[] {
  const lines: Point[][] = [];
  for (const piece of pieces.filter(({ length }) => length > 0)) {
    const last = lines.at(-1);
    if (!last || distanceBetween(lastOf(last), piece[0]) > 0) lines.push([...piece]);
    else for (const point of piece.slice(1)) last.push(point);
  }
  return lines;
}

/** Grows the longest piece at either end, for as long as another piece is nearer than its own other end. */
function joined([longest, ...others]: readonly Line[]): Line {
  let chain = longest;
  const reach =
    JOINABLE * sizeOf([longest, ...others].flatMap((line) => [line[0], line[line.length >> 1], lastOf(line)]));
  const isSame = (a: Line, b: Line): boolean =>
    a.length === b.length && a.every((point, at) => distanceBetween(point, b[at]) < reach / 100);
  let spare = others.filter((line) => !isSame(line, longest));
  while (spare.length > 0) {
    const [head, tail] = [chain[0], lastOf(chain)];
    const joins = spare.flatMap((line) =>
      [line[0], lastOf(line)].flatMap((end, side) => [
        { line, isAfter: true, isBackwards: side === 1, gap: distanceBetween(tail, end) },
        { line, isAfter: false, isBackwards: side === 0, gap: distanceBetween(head, end) },
      ]),
    );
    const { line, isAfter, isBackwards, gap } = best(joins, (join) => -join.gap);
    if (gap > reach || gap >= gapIn(chain)) break;
    const added = isBackwards ? line.toReversed() : line;
    chain = isAfter ? chain.concat(added) : added.concat(chain);
    spare = spare.filter((other) => !isSame(other, line));
  }
  return chain;
}
