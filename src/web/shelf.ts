import type { GameId } from '../engine/game.ts';
import type { Box } from '../games/box.ts';
import { fetched } from './fetched.ts';

const BOXES = import.meta.glob<Box>('../games/*/box.ts', { import: 'box' });

/** The app's build puts this in the place of the games' own shelf, so the registry holds what this thread has fetched. */
export const SHELF: Partial<Record<GameId, Box>> = {};

/** A page or a worker awaits this before it asks the registry for a game, its bots or its study. */
export async function fetchBox(id: GameId): Promise<Box> {
  return (SHELF[id] ??= await fetched(BOXES[`../games/${id}/box.ts`]()));
}
