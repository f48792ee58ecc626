import type { GameId } from '../../engine/game.ts';
import type { Kit } from './kit.ts';

const KITS: Readonly<Record<GameId, () => Promise<{ default: unknown }>>> = {
  raceway57: () => import('../games/raceway57/kit.tsx'),
  'speed-circuit': () => import('../games/speed-circuit/kit.tsx'),
  downforce: () => import('../games/downforce/kit.tsx'),
  rally: () => import('../games/rally/kit.tsx'),
};

export async function loadKit(game: GameId): Promise<Kit> {
  return (await KITS[game]()).default as Kit;
}
