// There are no accounts. A browser is whoever holds its tokens: the one it made, and any brought by a private link.
import type { Listing } from '../../server/protocol.ts';
import { readPreference, writePreference } from '../storage/preferences.ts';
import { call } from './api.ts';

/** A table or a season, with the token that is known there. */
export type Held<Listed> = Listed & { token: string };
export type OwnTable = Held<Listing>;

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

export async function listsOfTokens<Listed>(path: string): Promise<Held<Listed>[]> {
  const listOf = async (token: string): Promise<Held<Listed>[]> =>
    (await call<Listed[]>('GET', path, token)).map((listed) => ({ ...listed, token }));
  return (await Promise.all(knownTokens().map(listOf))).flat();
}

export async function ownTables(): Promise<OwnTable[]> {
  // Where two tokens are at one table, the one with a seat speaks for it.
  const seatedLast = (await listsOfTokens<Listing>('my-tables')).sort((a, b) => (a.seat ?? -1) - (b.seat ?? -1));
  return [...new Map(seatedLast.map((table) => [table.id, table])).values()].sort((a, b) => b.movedAt - a.movedAt);
}

/** The token to use at a table or in a season. */
export async function tokenFor(id: string, list: () => Promise<Held<{ id: string }>[]>): Promise<string> {
  const held = knownTokens().length > 1 ? await list() : [];
  return held.find((one) => one.id === id)?.token ?? ownToken();
}
