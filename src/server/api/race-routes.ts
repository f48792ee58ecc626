import * as z from 'zod';
import { STAND_IN } from '../../engine/bot.ts';
import { standingOrdersOf } from '../../games/index.ts';
import { chatLine, history, move, orderChoices, orders, saying, snapshot, takingBack } from '../protocol.ts';
import { Refusal } from '../refusal.ts';
import { checkToken, drivenSeat, finishedRace, startedRace } from '../tables/permissions.ts';
import { giveOrders, play, say, takeBack } from '../tables/playing.ts';
import { chatFor, historyFor, snapshotFor } from '../tables/showing.ts';
import type { Sitting } from '../tables/sitting.ts';
import type { Caller } from '../tables/permissions.ts';
import type { FastifyRequest } from 'fastify';
import {
  answers,
  type Api,
  callerOf,
  NEEDS_TOKEN,
  optional,
  type Services,
  stored,
  tableParams as params,
  TAKES_TOKEN,
} from './calls.ts';

type TableRequest = FastifyRequest<{ Params: { id: string } }>;

/** Watching a race and playing in it. */
export function raceRoutes(api: Api, { rooms, bots }: Services): void {
  function show<Answer>(request: TableRequest, look: (sitting: Sitting, caller: Caller) => Answer): Promise<Answer> {
    const caller = callerOf(request);
    return rooms.at(request.params.id).read((sitting) => {
      checkToken(sitting, caller);
      return look(sitting, caller);
    });
  }

  function change(request: TableRequest, act: (sitting: Sitting, caller: Caller) => void): Promise<{ moves: number }> {
    const caller = callerOf(request);
    return rooms.at(request.params.id).store((sitting) => act(sitting, caller));
  }

  const reading = { params, security: TAKES_TOKEN };
  const changing = { params, security: NEEDS_TOKEN, response: answers(stored) };

  api.get(
    '/tables/:id',
    { schema: { ...reading, summary: 'The table as your seat or a spectator sees it', response: answers(snapshot) } },
    (request) => show(request, snapshotFor),
  );

  api.get(
    '/tables/:id/rules',
    {
      schema: {
        params,
        summary: "The race's complete options, track included, and the game's standing orders",
        response: answers(z.object({ game: z.string(), options: z.unknown(), orders: orderChoices })),
      },
    },
    (request) =>
      rooms.at(request.params.id).read(({ charter: { game, options } }) => ({
        game,
        options,
        orders: standingOrdersOf(game).map(({ id, question, answers }) => ({ id, question, answers })),
      })),
  );

  api.get(
    '/tables/:id/log',
    {
      schema: {
        ...reading,
        summary: 'The events that you may see, and your views since a move',
        querystring: z.object({
          since: z.coerce
            .number()
            .int()
            .min(0)
            .optional()
            .describe('A count of moves. By default, your last decision.'),
        }),
        response: answers(history),
      },
    },
    (request) => show(request, (sitting, caller) => historyFor(sitting, caller, request.query.since)),
  );

  api.get(
    '/tables/:id/record',
    {
      schema: { params, summary: 'The whole race, secrets included, once it is over', response: answers(z.unknown()) },
    },
    (request) => rooms.at(request.params.id).read((sitting) => finishedRace(sitting).record),
  );

  api.post(
    '/tables/:id/moves',
    { schema: { ...changing, summary: 'Answer a prompt. A repeat changes nothing', body: move } },
    (request) => change(request, (sitting, caller) => play(sitting, caller, request.body.prompt, request.body.action)),
  );

  for (const [kind, summary] of [
    ['undo', 'Take back your last decision'],
    ['withdraw', 'Take back a sealed choice before the last is in'],
  ] as const) {
    api.post(`/tables/:id/${kind}`, { schema: { ...changing, summary, body: optional(takingBack) } }, (request) =>
      change(request, (sitting, caller) => takeBack(sitting, caller, kind, request.body.id)),
    );
  }

  api.put(
    '/tables/:id/orders',
    { schema: { ...changing, summary: 'Replace your standing orders', body: orders } },
    (request) => change(request, (sitting, caller) => giveOrders(sitting, caller, request.body)),
  );

  api.get(
    '/tables/:id/hint',
    {
      schema: {
        ...changing,
        summary: "A bot's answer to your prompt, if the table allows hints",
        response: answers(z.object({ prompt: z.int(), action: z.unknown() })),
      },
    },
    async (request) => {
      // The answer is wrapped so that the table does not wait while the bot thinks.
      const { prompt, thought } = await show(request, (sitting, caller) => {
        const seat = drivenSeat(sitting, caller);
        if (!sitting.charter.hints) throw new Refusal('not-allowed', 'Hints are off at this table.');
        const prompt = startedRace(sitting).prompt(seat);
        if (!prompt) throw new Refusal('stale', 'It is not your turn.');
        return { prompt: prompt.id, thought: bots.choose(sitting, seat, STAND_IN) };
      });
      return { prompt, action: await thought };
    },
  );

  api.get(
    '/tables/:id/chat',
    { schema: { ...reading, summary: 'The latest lines of chat', response: answers(z.array(chatLine)) } },
    (request) => show(request, (sitting, caller) => chatFor(sitting, caller)),
  );

  api.post(
    '/tables/:id/chat',
    { schema: { ...changing, ...reading, summary: 'Say something', body: saying } },
    (request) =>
      change(request, (sitting, caller) => {
        checkToken(sitting, caller);
        say(sitting, caller, request.body.text, request.body.name);
      }),
  );
}
