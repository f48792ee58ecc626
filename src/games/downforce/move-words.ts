import { counted } from '../../engine/words.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { type Action, HOME, type Move, type Race } from './types.ts';

export function sideOf({ track }: Board, space: Space): string {
  const [section, lane] = track.extents[space].ref;
  const lanes = track.sections[section].length;
  if (lanes === 1) return 'Single file';
  return lane === 0 ? 'Left' : lane === lanes - 1 ? 'Right' : lanes === 3 ? 'Middle' : `Lane ${lane + 1}`;
}

/** Tells a move from the others on offer: by its lane, and by its length and bonus where those differ. */
export function describeMove({ board }: Race, legal: readonly Action[], move: Move): string {
  if (move.to === HOME) return 'Finish';
  const others = legal.flatMap((action) => (action.type === 'move' && action.to !== HOME ? action : []));
  const shortOf = Math.min(...others.map(({ to }) => board.track.stepsToLine[to]));
  const lag = board.track.stepsToLine[move.to] - shortOf;
  const notes = others.some(({ steps }) => steps !== move.steps)
    ? [counted(move.steps, 'space')]
    : lag > 0 && lag < board.lap / 2
      ? [`${lag}\u00A0back`]
      : [];
  return [sideOf(board, move.to), ...notes, ...(move.bonus ? ['bonus'] : [])].join(', ');
}
