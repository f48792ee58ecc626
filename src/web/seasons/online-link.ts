import { PaddockError } from '../../engine/errors.ts';
import type { RaceRecord } from '../../engine/record.ts';
import type { SeasonListing, SeasonSnapshot } from '../../server/seasons/protocol.ts';
import { call } from '../online/api.ts';
import { knownTokens, ownToken } from '../online/identity.ts';
import { listRaces, saveRace } from '../storage/saves.ts';
import type { SeasonLink } from './link.ts';

export async function ownSeasons(): Promise<(SeasonListing & { token: string })[]> {
  const lists = await Promise.all(
    knownTokens().map(async (token) =>
      (await call<SeasonListing[]>('GET', 'my-seasons', token)).map((season) => ({ ...season, token })),
    ),
  );
  return [...new Map(lists.flat().map((season) => [season.id, season])).values()];
}

export async function onlineSeason(id: string): Promise<SeasonLink> {
  if (!/^[\w-]+$/.test(id)) throw new PaddockError('There is no such season. Check that the link is complete.');
  const known = knownTokens().length > 1 ? await ownSeasons() : [];
  const token = known.find((season) => season.id === id)?.token ?? ownToken();
  const path = `seasons/${id}`;
  return {
    invite: { path: `seasons/online/${id}`, join: (name) => call('POST', `${path}/join`, undefined, { name, token }) },
    look: () => call<SeasonSnapshot>('GET', path, token),
    change: (change) => call('POST', `${path}/changes`, token, change),
    start: async (round) => (await call<{ table: string }>('POST', `${path}/rounds/${round}/start`, token)).table,
    racePath: (race) => `table/${race}`,
    async fetchReplay(race) {
      if ((await listRaces()).some((saved) => saved.id === race)) return;
      await saveRace(race, await call<RaceRecord>('GET', `tables/${race}/record`), 0);
    },
  };
}
