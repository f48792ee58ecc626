import { hash } from 'node:crypto';
import * as z from 'zod';
import { newSeason } from '../../season/plan.ts';
import { seasonCsv, SHEETS } from '../../season/sheets.ts';
import { LIMITS } from '../limits.ts';
import { token } from '../protocol.ts';
import { changeClub, joinClub, snapshotOf, startRound } from '../seasons/club.ts';
import { clubChange, entering, newSeasonRequest, seasonListing, seasonSnapshot } from '../seasons/protocol.ts';
import { holderOf, newId, newToken } from '../tokens.ts';
import { answers, type Api, callerOf, NEEDS_TOKEN, requiredCallerOf, type Services, TAKES_TOKEN } from './calls.ts';

const params = z.object({ id: z.string().regex(/^[\w-]+$/, { error: 'is not the id of a season' }) });

/** Championships. Each round is raced at an ordinary table. */
export function seasonRoutes(api: Api, { clubs }: Services): void {
  api.post(
    '/seasons',
    {
      bodyLimit: LIMITS.tableBytes,
      schema: {
        summary: 'Make a season',
        body: newSeasonRequest,
        response: answers(z.object({ id: z.string(), organiserToken: token })),
      },
    },
    async ({ body: { clock, token: organiserToken = newToken(), ...plan } }) => {
      const [id, season] = [newId(), newSeason(plan)];
      const holders = season.entrants.map(() => null);
      await clubs.found({ id, season, organiser: holderOf(organiserToken), holders, clock });
      return { id, organiserToken };
    },
  );

  api.get(
    '/seasons/:id',
    {
      schema: {
        summary: "A season's calendar, results, standings and reports",
        params,
        security: TAKES_TOKEN,
        response: { ...answers(seasonSnapshot), 304: z.null().describe('As it was when it had that `ETag`.') },
      },
    },
    async (request, reply) => {
      const [club, caller] = [await clubs.read(request.params.id), callerOf(request)];
      // Every open page asks every few seconds, and nearly always nothing has changed.
      const etag = `"${hash('sha256', JSON.stringify([club, caller]), 'base64url').slice(0, 22)}"`;
      reply.headers({ etag, 'cache-control': 'private, no-cache' });
      if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send(null);
      return snapshotOf(club, caller);
    },
  );

  api.delete(
    '/seasons/:id',
    {
      schema: {
        summary: 'Delete a season, and call off any race under way (organiser)',
        params,
        security: NEEDS_TOKEN,
        response: answers(z.object({})),
      },
    },
    (request) => clubs.remove(request.params.id, callerOf(request)).then(() => ({})),
  );

  for (const sheet of SHEETS) {
    api.get(
      `/seasons/:id/${sheet}.csv`,
      {
        schema: {
          summary: `A season's ${sheet} as CSV`,
          params,
          produces: ['text/csv'],
          response: answers(z.string()),
        },
      },
      async (request, reply) => {
        const { season } = await clubs.read(request.params.id);
        return reply.type('text/csv; charset=utf-8').send(seasonCsv(season, sheet));
      },
    );
  }

  api.post(
    '/seasons/:id/join',
    {
      schema: {
        summary: "Enter a season. The token is also your seat's at each of its tables",
        params,
        body: entering,
        response: answers(z.object({ seat: z.int(), token })),
      },
    },
    async ({ params, body: { name, token = newToken() } }) => {
      const { answer } = await clubs.change(params.id, (club) => joinClub(club, holderOf(token), name));
      return { seat: answer, token };
    },
  );

  api.post(
    '/seasons/:id/changes',
    {
      bodyLimit: LIMITS.tableBytes,
      schema: {
        summary: 'Change a season, type in a result, or abandon a race (organiser, or own entry)',
        params,
        security: NEEDS_TOKEN,
        body: clubChange,
        response: answers(seasonSnapshot),
      },
    },
    async (request) => {
      const [{ id }, change, caller] = [request.params, request.body, callerOf(request)];
      if (change.type === 'abandon') await clubs.callOff(id, caller, change.race);
      const { club } = await clubs.change(id, (club) => changeClub(club, caller, change));
      // Reading a season tells its table who the host is.
      return snapshotOf(change.type === 'hand-over' ? await clubs.read(id) : club, caller);
    },
  );

  api.post(
    '/seasons/:id/rounds/:round/start',
    {
      schema: {
        summary: 'Start a round, counted from 0. A repeat gives the same table (organiser)',
        params: params.extend({ round: z.coerce.number().int().min(0) }),
        security: NEEDS_TOKEN,
        response: answers(z.object({ table: z.string() })),
      },
    },
    async (request) => {
      const { id, round } = request.params;
      const { answer } = await clubs.change(id, (club) => startRound(club, callerOf(request), round));
      // Reading a season makes its table.
      await clubs.read(id);
      return { table: answer };
    },
  );

  api.get(
    '/my-seasons',
    {
      schema: {
        summary: 'The seasons that a token organises or has entered',
        security: NEEDS_TOKEN,
        response: answers(z.array(seasonListing)),
      },
    },
    (request) => clubs.seasonsOf(requiredCallerOf(request)),
  );
}
