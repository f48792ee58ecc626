import { TrackError } from '../engine/errors.ts';
import type { TrackDesign } from '../track/design.ts';
import { downforceDesign } from './downforce/design.ts';
import { raceway57Design } from './raceway57/design.ts';
import { speedCircuitDesign } from './speed-circuit/design.ts';

/** The games that race on a track. */
export const DESIGNS: readonly TrackDesign[] = [speedCircuitDesign, downforceDesign, raceway57Design];

export function designOf(game: string): TrackDesign {
  const design = DESIGNS.find((candidate) => candidate.game === game);
  if (design) return design;
  throw new TrackError(`"${game}" is not a track game. Choose from: ${DESIGNS.map((known) => known.game).join(', ')}.`);
}
