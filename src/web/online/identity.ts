// There are no accounts. A browser is whoever holds its tokens: the one it made, and any brought by a private link.
import type { Listing } from '../../server/protocol.ts';
import { readPreference, writePreference } from '../storage/preferences.ts';
import { call } from './api.ts';

export type OwnTable = Listing & { token: string };

export function knownTokens(): string[] {
  return readPreference<string[]>('tokens', []);
}

/** The token for new tables, made on first use. */
export function ownToken(): string {
  if (knownTokens().length === 0) {
    // Unlike most of `crypto`, this is there over plain HTTP.
    const bytes = crypto.getRandomValues(new Uint8Array(32));
    adoptToken(
      btoa(String.fromCharCode(...bytes))
        .replaceAll('+', '-')
        .replaceAll('/', '_')
        .replace('=', ''),
    );
  }
  return knownTokens()[0];
}

/** Earlier tokens are kept, so that no seat is lost by opening a private link. */
export function adoptToken(token: string): void {
  writePreference('tokens', [...new Set([token, ...knownTokens()])]);
}

export async function ownTables(): Promise<OwnTable[]> {
  const lists = await Promise.all(
    knownTokens().map(async (token) =>
      (await call<Listing[]>('GET', 'my-tables', token)).map((table) => ({ ...table, token })),
    ),
  );
  // Where two tokens are at one table, the one with a seat speaks for it.
  const seatedLast = lists.flat().sort((a, b) => (a.seat ?? -1) - (b.seat ?? -1));
  return [...new Map(seatedLast.map((table) => [table.id, table])).values()].sort((a, b) => b.movedAt - a.movedAt);
}

export async function tokenAt(id: string): Promise<string> {
  const tables = knownTokens().length > 1 ? await ownTables() : [];
  return tables.find((table) => table.id === id)?.token ?? ownToken();
}
