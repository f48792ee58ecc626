import type { ComponentChildren } from 'preact';
import type { Action, Race, View } from '../../../games/speed-circuit/types.ts';
import type { Space } from '../../../track/track.ts';
import type { Target } from '../../board/targets.tsx';

/** What every kind of question is given. */
export interface Asking {
  race: Race;
  view: View;
  legal: readonly Action[];
  names: readonly string[];
  play(...actions: Action[]): void;
  /** What the player has selected so far in answer to this question, in that question's own terms. */
  selection: string | undefined;
  select(selection: string): void;
}

/** How a question appears, under the board and on it. */
export interface Decision {
  controls: ComponentChildren;
  targets?: readonly Target[];
  /** From where the car stands to where the selected answer would put it. */
  route?: readonly Space[];
  onSelect?(space: Space): void;
  onConfirm?(): void;
}
