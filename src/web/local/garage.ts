import { type Remote, wrap } from 'comlink';
import type { GameId } from '../../engine/game.ts';
import type { Driver } from '../../engine/record.ts';
import { goTo } from '../navigation.ts';
import { download } from '../ui/download.ts';
import type { Garage } from './worker.ts';

let remote: Remote<Garage> | undefined;

/** The worker that runs local races, started on first use. */
export function garage(): Remote<Garage> {
  remote ??= wrap<Garage>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  return remote;
}

export async function startRace(game: GameId, options: object, drivers: readonly Driver[]): Promise<void> {
  goTo(`race/${await garage().create(game, { ...options, players: drivers.length }, drivers)}`);
}

export async function exportRace(id: string, game: GameId): Promise<void> {
  downloadRace(game, await garage().exportText(id));
}

export function downloadRace(game: GameId, text: string): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`${game}-${day}.paddock.json`, text, 'application/json');
}
