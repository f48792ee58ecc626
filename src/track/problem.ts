import { TrackError } from '../engine/errors.ts';
import type { Space } from './track.ts';

/** Told of each fault in a track and the spaces where it lies. Reading carries on if this returns. */
export type Report = (message: string, spaces?: readonly Space[]) => void;

/** A race stops at the first fault. The workshop lists them all, and still draws the board. */
export const refuse: Report = (message) => {
  throw new TrackError(message);
};
