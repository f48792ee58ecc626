import type { MovePhase, Phase } from './types.ts';

export const SWAP_STEPS = 2;
export const HIGHEST_ROLL = 6;
export const CHOOSE: Phase = { step: 'choose' };

const NO_ROLLS: readonly number[] = [];

/** The start of a move. */
export function moveBy(by: MovePhase['by'], allowance: number): MovePhase {
  return { step: 'move', by, allowance, rolls: by === 'die' ? [allowance] : NO_ROLLS, stepsTaken: 0, memory: 0 };
}
