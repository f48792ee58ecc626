/** Steps count the moves that stand, as a replay does: step 0 is the opening. */
export interface Point {
  readonly step: number;
  /** By seat, with every secret known. */
  readonly chances: readonly number[];
}

/** The chances at the last point up to a step. */
export function chancesAt(points: readonly Point[], at: number): readonly number[] {
  return (points.findLast(({ step }) => step <= at) ?? points[0]).chances;
}
