import type { GameId } from '../engine/game.ts';
import { box as downforce } from './downforce/box.ts';
import { box as raceway57 } from './raceway57/box.ts';
import { box as rally } from './rally/box.ts';
import { box as speedCircuit } from './speed-circuit/box.ts';

/** Every game. The app is built with `src/web/shelf.ts` in this file's place, which fetches a box when it is wanted. */
export const SHELF = { raceway57, 'speed-circuit': speedCircuit, downforce, rally } satisfies Record<GameId, unknown>;
