import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { joining, listing, newTable, rematching, reseating, starting, token } from '../protocol.ts';
import { finishedRace, ownSeat } from '../tables/permissions.ts';
import { closeTable, comeBack, join, newSitting, rematchOf, reseat, resign, start } from '../tables/seating.ts';
import { derivedId, derivedToken, holderOf, newId, newToken } from '../tokens.ts';
import {
  answers,
  type Api,
  callerOf,
  NEEDS_TOKEN,
  optional,
  requiredCallerOf,
  type Services,
  stored,
  tableParams as params,
} from './calls.ts';

/** A shorter key could be guessed, so it is honoured only from the address that first sent it. */
const UNGUESSABLE_KEY_LENGTH = 20;

/** Making tables, and who sits at them. */
export function seatRoutes(api: Api, { rooms }: Services): void {
  api.post(
    '/tables',
    {
      bodyLimit: LIMITS.tableBytes,
      schema: {
        summary: 'Make a table',
        body: newTable,
        response: answers(z.object({ id: z.string(), hostToken: token })),
      },
    },
    async ({ body, log }) => {
      const [id, hostToken] = [newId(), body.token ?? newToken()];
      const sitting = newSitting(id, holderOf(hostToken), body);
      await rooms.at(id).found(sitting);
      log.debug({ table: id, game: sitting.charter.game }, 'made a table');
      return { id, hostToken };
    },
  );

  api.post(
    '/tables/:id/join',
    {
      schema: {
        summary: 'Take a seat',
        params,
        headers: z.object({
          'idempotency-key': z
            .string()
            .min(1)
            .max(255)
            .optional()
            .describe('A repeat gets the same seat. Keep it secret.'),
        }),
        body: joining,
        response: answers(z.object({ seat: z.int(), token })),
      },
    },
    async ({ params, headers, body, ip }) => {
      const key = headers['idempotency-key'];
      const { answer } = await rooms.at(params.id).change((sitting) => {
        const repeatable =
          key && derivedToken(sitting.charter.secret, key, body.name, key.length < UNGUESSABLE_KEY_LENGTH ? ip : '');
        const token = body.token ?? repeatable ?? newToken();
        return { seat: join(sitting, holderOf(token), body.name, body.seat), token };
      });
      return answer;
    },
  );

  const schema = { params, security: NEEDS_TOKEN, response: answers(stored) };

  api.post(
    '/tables/:id/start',
    { schema: { ...schema, summary: 'Start the race, with bots in any open seats (host)', body: optional(starting) } },
    (request) => rooms.at(request.params.id).store((sitting) => start(sitting, callerOf(request), request.body.bots)),
  );

  api.post(
    '/tables/:id/close',
    { schema: { ...schema, summary: 'Close a table before its start (host)' } },
    (request) => rooms.at(request.params.id).store((sitting) => closeTable(sitting, callerOf(request))),
  );

  api.put(
    '/tables/:id/seats/:seat',
    {
      schema: {
        ...schema,
        summary: 'Open a seat or give it to a bot (host)',
        params: params.extend({ seat: z.coerce.number().int().min(0) }),
        body: reseating,
      },
    },
    (request) => {
      const { id, seat } = request.params;
      return rooms.at(id).store((sitting) => reseat(sitting, callerOf(request), seat, request.body.kind));
    },
  );

  api.post(
    '/tables/:id/resign',
    { schema: { ...schema, summary: 'Leave your seat: open before the start, and to a bot after it' } },
    (request) => rooms.at(request.params.id).store((sitting) => resign(sitting, callerOf(request))),
  );

  api.post(
    '/tables/:id/return',
    { schema: { ...schema, summary: 'Take back a seat that the host handed to a bot' } },
    (request) => rooms.at(request.params.id).store((sitting) => comeBack(sitting, callerOf(request))),
  );

  api.post(
    '/tables/:id/rematch',
    {
      bodyLimit: LIMITS.tableBytes,
      schema: {
        ...schema,
        summary: 'Take your seat in the rematch, with the same token. The first to ask hosts it',
        body: optional(rematching),
        response: answers(z.object({ id: z.string(), seat: z.int() })),
      },
    },
    async (request) => {
      // Each of the three writes can be repeated, so a request that fails part-way can simply be sent again.
      const holder = callerOf(request) ?? '';
      const { seat, name, next } = await rooms.at(request.params.id).read((sitting) => {
        const seat = ownSeat(sitting, holder);
        finishedRace(sitting);
        const next = newSitting(
          derivedId(sitting.charter.secret, 'rematch'),
          holder,
          rematchOf(sitting, request.body.options),
        );
        return { seat, name: sitting.places[seat].name, next };
      });
      await rooms.at(next.id).found(next);
      const { answer } = await rooms
        .at(next.id)
        .change((sitting) => join(sitting, holder, name, sitting.places[seat].kind === 'open' ? seat : undefined));
      await rooms.at(request.params.id).store((sitting) => {
        if (!sitting.rematch) sitting.note({ rematch: next.id });
      });
      return { id: next.id, seat: answer };
    },
  );

  api.get(
    '/my-tables',
    {
      schema: {
        summary: 'The tables that a token hosts or sits at',
        security: NEEDS_TOKEN,
        response: answers(z.array(listing)),
      },
    },
    (request) => rooms.tablesOf(requiredCallerOf(request)),
  );
}
