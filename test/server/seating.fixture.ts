import { randomBytes, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { eventually, Party, SHORT_RACE } from './table.fixture.ts';
import type { Setting } from './storage.fixture.ts';

const kinds = ({ seats }: any) => seats.map(({ kind }: any) => kind);

export function seatingTests(setting: Setting) {
  test('the race starts when the last open seat is taken, and bots play theirs', async () => {
    const party = await Party.at(setting.server, SHORT_RACE, ['pro', 'open', 'open'], 1);
    expect(await party.look(1)).toMatchObject({ stage: 'lobby', moves: 0, view: null, seat: 1 });
    party.tokens[2] = (await party.ok('POST', '/join', undefined, { name: ' Guest 0 ' })).token;
    expect(await party.look(2)).toMatchObject({
      stage: 'racing',
      seats: [{}, { name: 'Guest 0' }, { name: 'Guest 0 2' }],
    });
    await party.finish();
    const { record } = await party.verifiedRecord();
    expect(await party.look()).toMatchObject({ stage: 'over', moves: record.entries.length, result: record.result });
  });

  test('of two guests who take the last seat at once, exactly one gets it', async () => {
    const party = await Party.at(setting.server, SHORT_RACE, 2, 1);
    const answers = await Promise.all(['Ana', 'Ben'].map((name) => party.call('POST', '/join', undefined, { name })));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    expect((await party.look()).seats[1].name).toBe(answers[0].status === 200 ? 'Ana' : 'Ben');
  });

  test.each([randomUUID(), 'k1'])('a join repeated with the key %s gets the same seat and token', async (key) => {
    const party = await Party.at(setting.server, SHORT_RACE, 2, 0);
    const join = (name: string) => party.ok('POST', '/join', undefined, { name }, { 'idempotency-key': key });
    const [first, second] = await Promise.all([join('Ana'), join('Ana')]);
    expect(second).toEqual(first);
    expect((await join('Ben')).seat).toBe(1);
    expect(await join('Ana')).toEqual(first);
  });

  test('the host arranges the seats and starts, with bots in those left open', async () => {
    const party = await Party.at(setting.server, { ...SHORT_RACE, autoStart: false }, 3);
    expect((await party.look()).stage).toBe('lobby');
    expect((await party.call('POST', '/start', 0)).status).toBe(403);
    expect((await party.call('PUT', '/seats/1', 0, { kind: 'open' })).status).toBe(403);
    await party.ok('PUT', '/seats/1', party.hostToken, { kind: 'pro' });
    await party.ok('POST', '/resign', 2);
    expect((await party.call('GET', '', 1)).status).toBe(401);
    await party.ok('POST', '/start', party.hostToken, { bots: 'rookie' });
    expect(kinds(await party.look())).toEqual(['person', 'pro', 'rookie']);
    expect((await party.call('POST', '/join', undefined, { name: 'Late' })).body.reason).toBe('full');
  });

  test('resigning gives a seat to a bot for good, and a seat that the host gave away can be taken back', async () => {
    const party = await Party.at(setting.server, { game: 'downforce' }, 3);
    await party.ok('PUT', '/seats/1', party.hostToken, { kind: 'rookie' });
    await party.ok('POST', '/resign', 2);
    await eventually(async () => expect((await party.look()).waitingOn).toEqual([0]));
    expect((await party.call('POST', '/withdraw', 1)).status).toBe(403);
    await party.ok('POST', '/return', 1);
    expect((await party.call('POST', '/return', 2)).status).toBe(403);
    expect(kinds(await party.look())).toEqual(['person', 'person', 'pro']);
    expect((await party.call('PUT', '/seats/1', party.hostToken, { kind: 'open' })).status).toBe(409);
  });

  test('one token serves many tables, and lists those where it is your turn', async () => {
    const { server } = setting;
    const token = randomBytes(32).toString('base64url');
    const hosted = await Party.at(server, { ...SHORT_RACE, token }, 2, 0);
    const joined = await Party.at(server, { game: 'downforce' }, 3, 2);
    joined.tokens[2] = (await joined.ok('POST', '/join', undefined, { name: 'Ana', token })).token;
    const mine = async (id: string) =>
      (await server.ok('GET', 'my-tables', token)).find((table: any) => table.id === id);
    expect(await mine(hosted.id)).toMatchObject({ stage: 'lobby', isHost: true, isYourTurn: false });
    expect(await mine(joined.id)).toMatchObject({ stage: 'racing', seat: 2, isYourTurn: true, waitingOn: [0, 1, 2] });
    await joined.ok('POST', '/moves', 2, await joined.choice(2));
    expect(await mine(joined.id)).toMatchObject({ isYourTurn: false, waitingOn: [0, 1] });
    expect(await server.ok('GET', 'my-tables', joined.tokens[0])).toHaveLength(1);

    const newer = { ...SHORT_RACE, seats: ['open', 'open'], token };
    await Promise.all(upTo(LIMITS.tablesListed).map(() => server.ok('POST', 'tables', undefined, newer)));
    expect([await mine(hosted.id), (await mine(joined.id)).stage]).toEqual([undefined, 'racing']);
  });

  test('everyone who asks for a rematch gets the same one, and spectators are not told where', async () => {
    const party = await Party.at(setting.server, SHORT_RACE, ['open', 'rookie', 'open']);
    expect((await party.call('POST', '/rematch', 0)).status).toBe(409);
    await party.finish();
    const [first, second] = await Promise.all([2, 0].map((seat) => party.ok('POST', '/rematch', seat)));
    expect([first.seat, second]).toEqual([2, { id: first.id, seat: 0 }]);
    expect([(await party.look(0)).rematch, (await party.look()).rematch]).toEqual([first.id, undefined]);
    const next = await setting.server.ok('GET', `tables/${first.id}`, party.tokens[2]);
    expect([next.stage, next.seat, ...kinds(next)]).toEqual(['racing', 2, 'person', 'rookie', 'person']);
  });

  test('tabs see who is connected and what is said, and one seat may have two', async () => {
    const party = await Party.at(setting.server, SHORT_RACE, 2);
    const [phone, laptop, rival, spectator] = await Promise.all([0, 0, 1, undefined].map((seat) => party.tab(seat)));
    await eventually(() => expect(phone.connected).toMatchObject({ seats: [0, 1], spectators: 1 }));
    rival.socket.close();
    laptop.socket.close();
    await eventually(() => expect(spectator.connected.seats).toEqual([0]));
    await party.ok('POST', '/chat', 1, { text: 'Good luck 🏁' });
    await party.ok('POST', '/chat', undefined, { text: 'Go', name: 'Guest 1' });
    await phone.flush();
    expect(phone.chat.map(({ name, seat, text }) => [name, seat, text])).toEqual([
      ['Guest 1', 1, 'Good luck 🏁'],
      ['Guest 1', undefined, 'Go'],
    ]);
    expect((await party.tab(1)).chat).toEqual(phone.chat);
  });

  test.each([
    ['easy', true],
    ['medium', false],
    ['hard', false],
  ])('in Rally on %s, whether the crew can chat before the end is %s', async (talk, canChat) => {
    const party = await Party.at(setting.server, { game: 'rally', options: { talk } }, 2);
    const tab = await party.tab(1);
    expect((await party.call('POST', '/chat', 0, { text: 'I hold a 3' })).status).toBe(canChat ? 200 : 403);
    await party.ok('POST', '/chat', undefined, { text: 'She holds a 3' });
    await tab.flush();
    expect([tab.chat.length, (await party.ok('GET', '/chat', 1)).length]).toEqual(canChat ? [2, 2] : [0, 0]);
    if (talk !== 'hard') return;
    for (const seat of [0, 1]) await party.call('PUT', `/seats/${seat}`, party.hostToken, { kind: 'rookie' });
    await eventually(() => expect([tab.info.canChat, tab.chat.length]).toEqual([true, 1]));
  });
}
