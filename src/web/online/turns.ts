// Where it is this browser's turn: shown in the tab's title, beside "My tables" and, if allowed, by a notification.
import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '../../engine/game.ts';
import { listingOf } from '../games/index.ts';
import { flagTitle, goTo } from '../navigation.ts';
import { type OwnTable, ownTables } from './identity.ts';

const ASK_EVERY = 20_000;

const waiting = new Set<string>();
/** Tables with a socket open in this tab, whose word is newer than the list's. */
const watched = new Set<string>();
const listeners = new Set<() => void>();
let tables: OwnTable[] | undefined;

export function keepAskingForTurns(): void {
  const ask = (): void => void refreshTables().catch(() => undefined);
  setInterval(ask, ASK_EVERY);
  document.addEventListener('visibilitychange', () => document.hidden || ask());
  ask();
}

export async function refreshTables(): Promise<OwnTable[]> {
  tables = await ownTables();
  // A table that was called off is no longer listed.
  for (const id of waiting) if (!watched.has(id) && !tables.some((table) => table.id === id)) noteTurn(id, false);
  for (const { id, game, isYourTurn } of tables) if (!watched.has(id)) noteTurn(id, isYourTurn && game);
  for (const listener of listeners) listener();
  return tables;
}

export function noteLiveTurn(id: string, game: GameId, isYourTurn: boolean): void {
  watched.add(id);
  noteTurn(id, isYourTurn && game);
}

export function noteUnwatched(id: string): void {
  watched.delete(id);
}

export function useTurns(): { count: number; tables?: OwnTable[] } {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const refresh = (): void => setChanges((changes) => changes + 1);
    listeners.add(refresh);
    refresh();
    return () => void listeners.delete(refresh);
  }, []);
  return { count: waiting.size, tables };
}

/** Over plain HTTP, and in some phones' browsers, there are none. */
export function hasNotifications(): boolean {
  return isSecureContext && 'Notification' in window;
}

/** `game` is false at a table that is not waiting for this browser. */
function noteTurn(id: string, game: GameId | false): void {
  if (waiting.has(id) === Boolean(game)) return;
  if (game) waiting.add(id);
  else waiting.delete(id);
  flagTitle(waiting.size > 1 ? `Your turn at ${waiting.size} tables` : waiting.size > 0 ? 'Your turn' : undefined);
  for (const listener of listeners) listener();
  if (game && document.hidden && hasNotifications() && Notification.permission === 'granted') notify(id, game);
}

function notify(id: string, game: GameId): void {
  const title = `Your turn in ${listingOf(game).name}`;
  // The tag lets several tabs share one notification.
  const options = { tag: id, icon: 'icon.svg' };
  try {
    const notification = new Notification(title, options);
    notification.addEventListener('click', () => {
      focus();
      goTo(`table/${id}`);
      notification.close();
    });
  } catch {
    // Chrome on Android shows them only through a service worker.
    void navigator.serviceWorker.getRegistration().then((worker) => worker?.showNotification(title, options));
  }
}
