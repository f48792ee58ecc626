import type { GameId } from '../../engine/game.ts';
import type { Driver } from '../../engine/record.ts';
import { goTo } from '../navigation.ts';
import { Thread } from '../thread.ts';
import { download } from '../ui/download.ts';
import type { Garage } from './worker.ts';

/** The worker that runs local races. */
export const garage = new Thread<Garage>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

export async function startRace(game: GameId, options: object, drivers: readonly Driver[]): Promise<void> {
  const id = await garage.ask((it) => it.create(game, { ...options, players: drivers.length }, drivers));
  goTo(`race/${id}`);
}

export async function exportRace(id: string, game: GameId): Promise<void> {
  downloadRace(game, await garage.ask((it) => it.exportText(id)));
}

export function downloadRace(game: GameId, text: string): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`${game}-${day}.paddock.json`, text, 'application/json');
}
