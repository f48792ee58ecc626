import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { eventually, Party, SHORT_RACE } from './table.fixture.ts';
import type { Setting } from './storage.fixture.ts';

const AUCTION = { game: 'downforce' };

export function playingTests(setting: Setting) {
  test('a repeated move changes nothing, and a stale or illegal one is refused with its reason', async () => {
    const party = await Party.at(setting.server, AUCTION, 3);
    const { prompt } = await party.look(0);
    const send = (id: number, action: unknown) => party.call('POST', '/moves', 0, { prompt: id, action });
    expect(await send(prompt.id, { type: 'bid', card: 9999 })).toMatchObject({
      status: 422,
      body: { reason: 'illegal' },
    });
    expect(await send(prompt.id + 1, prompt.legal[0])).toMatchObject({ status: 409, body: { reason: 'stale' } });
    const answers = await Promise.all(upTo(3).map(() => send(prompt.id, prompt.legal[0])));
    for (const answer of answers) expect(answer).toMatchObject({ status: 200, body: { moves: 1 } });
    expect(await send(prompt.id, prompt.legal[1])).toMatchObject({ status: 409, body: { reason: 'stale' } });
    expect((await party.look()).moves).toBe(1);
  });

  test('six sealed choices sent at once all count', async () => {
    const party = await Party.at(setting.server, AUCTION, 6);
    const prompts = await Promise.all(upTo(6).map(async (seat) => (await party.look(seat)).prompt));
    const bids = prompts.map(({ legal }) => legal.find(({ type }: any) => type === 'bid') ?? legal[0]);
    await Promise.all(
      bids.map((action, seat) => party.ok('POST', '/moves', seat, { prompt: prompts[seat].id, action })),
    );
    const [sale] = (await party.look()).view.sales;
    const revealed = sale.bids.toSorted((a: any, b: any) => a.seat - b.seat);
    expect(revealed.map(({ card }: any) => card)).toEqual(bids.map(({ card }) => card ?? null));
  });

  test('a sealed choice can be withdrawn once, and others stand', async () => {
    const party = await Party.at(setting.server, AUCTION, 3);
    expect((await party.call('POST', '/withdraw', 0)).body.reason).toBe('cannot-undo');
    for (const seat of [0, 1]) await party.ok('POST', '/moves', seat, await party.choice(seat));
    const { takeBack } = await party.look(0);
    expect(takeBack.kind).toBe('withdraw');
    await party.ok('POST', '/withdraw', 0, { id: takeBack.id });
    expect((await party.call('POST', '/withdraw', 0, { id: takeBack.id })).body.reason).toBe('stale');
    expect(await party.look()).toMatchObject({ moves: 3, waitingOn: [0, 2] });
  });

  test('a move over the socket is acknowledged after its update, and a refused one leaves the socket open', async () => {
    const party = await Party.at(setting.server, AUCTION, 3);
    const tab = await party.tab(0);
    tab.send({ type: 'move', ref: 1, prompt: 0, action: 'fly' });
    tab.send({ type: 'move', ref: 2, ...(await party.choice(0)) });
    await eventually(() => expect(tab.messages.at(-1)).toEqual({ type: 'stored', ref: 2, moves: 1 }));
    expect(tab.messages.slice(-3, -1)).toMatchObject([
      { type: 'refused', ref: 1, reason: 'illegal' },
      { turn: { moves: 1 } },
    ]);
  });

  test('when a clock runs out a bot takes that one decision, and the player keeps the seat', async () => {
    const party = await Party.at(setting.server, { ...AUCTION, clock: { seconds: 1 } }, ['open', 'pro', 'pro']);
    const tab = await party.tab(0);
    await eventually(() => expect(tab.view.sales.length).toBeGreaterThan(0));
    expect(tab.info.seats[0]).toEqual({ name: 'Guest 0', kind: 'person' });
    await party.ok('POST', '/resign', 0);
    await eventually(() => expect(tab.turn.result).toBeDefined());
    const { record } = await party.verifiedRecord();
    expect(record.entries.find(({ seat }) => seat === 0)).toMatchObject({ by: 'clock' });
  });

  test("a clock of days runs only for those who are waited on, and others' moves do not restart it", async () => {
    const before = Date.now();
    const party = await Party.at(setting.server, { ...AUCTION, clock: { days: 2 } }, 3);
    const [deadline] = (await party.look()).deadlines;
    expect(deadline - 2 * 86_400_000).toSatisfy((start: number) => start >= before && start <= Date.now());
    await party.step();
    expect((await party.look()).deadlines).toEqual([null, deadline, deadline]);
    await party.ok('POST', '/withdraw', 0);
    expect((await party.look()).deadlines).toEqual([deadline, deadline, deadline]);
  });

  test('standing orders are checked, kept, and hidden from rivals', async () => {
    const party = await Party.at(setting.server, SHORT_RACE, 2);
    const rival = await party.tab(1);
    for (const orders of [{ wild: 'sometimes' }, { pit: 'always' }, { wild: 'constructor' }]) {
      expect((await party.call('PUT', '/orders', 0, orders)).status).toBe(400);
    }
    await party.ok('PUT', '/orders', 0, { wild: 'always' });
    expect([(await party.look(0)).orders, (await party.look(1)).orders]).toEqual([{ wild: 'always' }, {}]);
    await rival.flush();
    expect(rival.updates()).toHaveLength(1);
  });

  test('hints are off unless the table allows them', async () => {
    const [strict, easy] = await Promise.all(
      [false, true].map((hints) => Party.at(setting.server, { ...AUCTION, hints }, 3)),
    );
    expect((await strict.call('GET', '/hint', 0)).status).toBe(403);
    expect(await easy.ok('POST', '/moves', 0, await easy.ok('GET', '/hint', 0))).toEqual({ moves: 1 });
  });

  test('the log replays what has happened since your last decision', async () => {
    const party = await Party.at(setting.server, AUCTION, 3);
    for (const _ of upTo(3)) await party.step();
    const { replay } = await party.ok('GET', '/log', 0);
    expect([replay.moves, ...replay.frames.slice(0, 2).map(({ moves }: any) => moves)]).toEqual([1, 2, 3]);
  });
}
