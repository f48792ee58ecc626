import { PaddockError } from '../../engine/errors.ts';
import type { SeasonListing, SeasonSnapshot } from '../../server/seasons/protocol.ts';
import { call } from '../online/api.ts';
import { type Held, listsOfTokens, tokenFor } from '../online/identity.ts';
import { fetchReplay } from '../online/replays.ts';
import type { SeasonLink } from './link.ts';

export async function ownSeasons(): Promise<Held<SeasonListing>[]> {
  return [...new Map((await listsOfTokens<SeasonListing>('my-seasons')).map((one) => [one.id, one])).values()];
}

export async function onlineSeason(id: string): Promise<SeasonLink> {
  if (!/^[\w-]+$/.test(id)) throw new PaddockError('There is no such season. Check that the link is complete.');
  const token = await tokenFor(id, ownSeasons);
  const path = `seasons/${id}`;
  return {
    invite: { path: `seasons/online/${id}`, join: (name) => call('POST', `${path}/join`, undefined, { name, token }) },
    look: () => call<SeasonSnapshot>('GET', path, token),
    change: (change) => call('POST', `${path}/changes`, token, change),
    start: async (round) => (await call<{ table: string }>('POST', `${path}/rounds/${round}/start`, token)).table,
    racePath: (race) => `table/${race}`,
    remove: () => call('DELETE', path, token),
    fetchReplay,
  };
}
