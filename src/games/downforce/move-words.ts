import { counted } from '../../engine/words.ts';
import { type Action, HOME, type Move, type Race } from './types.ts';

/** Tells a move from the others on offer: by its lane, and by its length and bonus where those differ. */
export function describeMove({ board }: Race, legal: readonly Action[], move: Move): string {
  if (move.to === HOME) return 'Finish';
  const [section, lane] = board.track.extents[move.to].ref;
  const lanes = board.track.sections[section].length;
  const side = lane === 0 ? 'Left' : lane === lanes - 1 ? 'Right' : lanes === 3 ? 'Middle' : `Lane ${lane + 1}`;
  const others = legal.flatMap((action) => (action.type === 'move' && action.to !== HOME ? action : []));
  const shortOf = Math.min(...others.map(({ to }) => board.track.stepsToLine[to]));
  const lag = board.track.stepsToLine[move.to] - shortOf;
  const notes = others.some(({ steps }) => steps !== move.steps)
    ? [counted(move.steps, 'space')]
    : lag > 0 && lag < board.lap / 2
      ? [`${lag} back`]
      : [];
  return [lanes === 1 ? 'Ahead' : side, ...notes, ...(move.bonus ? ['bonus'] : [])].join(', ');
}
