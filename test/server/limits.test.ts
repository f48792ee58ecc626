import { beforeAll, describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { TRACKS } from '../../src/games/raceway57/tracks.ts';
import type { Server } from './server.fixture.ts';
import { useDatabase } from './storage.fixture.ts';
import { eventually, Party, SHORT_RACE, Tab } from './table.fixture.ts';

const table = (more: object) => ({ game: 'raceway57', seats: ['open', 'open'], ...more });
const hugeTrack = { ...TRACKS[0], sections: upTo(1000).map(() => ({ lanes: upTo(8).map(() => 500), length: 1 })) };

describe('with the default limits', () => {
  const storage = useDatabase('SQLite');
  let server: Server;
  let party: Party;
  beforeAll(async () => {
    server = await storage.serve('--proxies', '1');
    party = await Party.at(server, SHORT_RACE, 3, 2);
  });

  test.each([
    ['a million laps', table({ options: { laps: 1e6 } }), 400, /laps: must be a whole number from 1 to 20/],
    ['a huge track', table({ options: { track: hugeTrack } }), 400, /spaces/],
    ['a track over the size limit', table({ options: { track: 'x'.repeat(600_000) } }), 413, /512 KB/],
    ['ten thousand seats', table({ seats: upTo(10_000).map(() => 'pro') }), 400, /seats/],
    ['seats that are not the players', table({ options: { players: 4 } }), 400, /4 players, but has 2 seats/],
    ['an unknown game', table({ game: 'chess' }), 400, /Unknown game "chess"/],
    ['an unknown bot', table({ seats: ['open', 'ace'] }), 400, /seats\[1\]/],
    ['a clock of a year', table({ clock: { days: 365 } }), 400, /clock/],
    ['broken JSON', '{"game":', 400, /not valid JSON/],
    ['a poisoned prototype', '{"__proto__":{"hints":true}}', 400, /not valid JSON/],
    [
      'deep nesting',
      `{"game":"raceway57","seats":["open","open"],"options":{"track":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`,
      400,
      /track/,
    ],
    ['nothing', undefined, 400, /expected object/],
  ])('a table with %s is refused', async (_, body, status, message) => {
    const answer = await server.call('POST', 'tables', undefined, body);
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(message)]);
  });

  test.each([
    ['/join', { name: 'x'.repeat(41) }, 400, /at most 40/],
    ['/join', { name: '  ' }, 400, /empty/],
    ['/join', { name: 'a\u0000b' }, 400, /plain text/],
    ['/join', { name: 'Ana', token: 'password' }, 400, /32 random bytes/],
    ['/join', { name: 'Ana', seat: 7 }, 409, /not open/],
    ['/chat', { text: 'x'.repeat(501) }, 400, /at most 500/],
    ['/moves', { prompt: 0, action: 'x'.repeat(20_000) }, 413, /16 KB/],
    ['/moves', { prompt: 0 }, 400, /action/],
    ['/moves', { prompt: 0, action: {} }, 409, /not started/],
    ['/fly', {}, 404, /openapi/],
    ['x/join', { name: 'Ana' }, 404, /no such table/],
    ['%00/join', { name: 'Ana' }, 400, /id/],
  ])('bad request %# to %s is refused', async (path, body, status, message) => {
    const answer = await party.call('POST', path, 0, body);
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(message)]);
  });

  test.each([
    ['/join', 404, 'not-found'],
    ['/live', 400, 'malformed'],
    ['%zz', 400, 'malformed'],
  ])('a GET of %s fails with a reason, as every call does', async (path, status, reason) => {
    expect(await party.call('GET', path)).toMatchObject({ status, body: { reason } });
  });

  test.each([
    ['not JSON', 'hello', 1008, /JSON/],
    ['of no known type', { type: 'fly' }, 1008, /watch, move or ping/],
    ['too large', 'x'.repeat(20_000), 1009, /^$/],
  ])('a socket message that is %s closes that socket alone', async (_, message, code, words) => {
    const tab = await Tab.open(server, party.id);
    tab.send(message);
    expect([await tab.closed, tab.messages[0]?.message ?? '']).toEqual([code, expect.stringMatching(words)]);
    await (await party.tab(0)).flush();
  });

  test('a flood on a socket closes it', async () => {
    const tab = await party.tab();
    for (const _ of upTo(2100)) tab.send({ type: 'ping' });
    expect([await tab.closed, tab.messages.at(-1).reason]).toEqual([1008, 'too-fast']);
  });

  async function flood(send: () => ReturnType<Server['call']>, atOnce: number) {
    for (let sent = 0; sent < 20_000; sent += atOnce) {
      const refused = (await Promise.all(upTo(atOnce).map(send))).find(({ status }) => status === 429);
      if (refused) return { wait: Number(refused.headers.get('retry-after')), message: refused.body.message };
    }
    throw new Error('the flood was never refused');
  }

  test('a flood gets 429 with Retry-After, and players at the same address play on', async () => {
    const chat = await flood(() => party.call('POST', '/chat', 0, { text: 'spam' }), 5);
    expect(chat).toEqual({
      wait: expect.toSatisfy((wait) => wait >= 1 && wait <= 10),
      message: expect.stringMatching(/20 in 10 seconds/),
    });
    await party.ok('POST', '/chat', 1, { text: 'Hush' });
    await party.tab(1);
    expect((await flood(() => party.call('GET', ''), 50)).message).toMatch(/1000 in 10 seconds/);
    await party.look(0);
    expect((await flood(() => party.call('GET', '/record'), 10)).message).toMatch(/40 in 10 seconds/);
  });

  test('a flood of tables is refused for the address that the proxy names, whatever the caller claims', async () => {
    let count = 0;
    const from = (address: string, body: object) =>
      server.call('POST', 'tables', undefined, body, { 'x-forwarded-for': `10.9.9.${count++ % 200}, ${address}` });
    expect((await flood(() => from('192.0.2.1', {}), 50)).message).toMatch(/600 in 60 seconds/);
    expect((await from('192.0.2.2', table({}))).status).toBe(200);
    const large = table({ options: { track: { sections: [{ lanes: [500, 500, 500] }] } } });
    expect((await flood(() => from('192.0.2.2', large), 10)).message).toMatch(/30 in 60 seconds/);
    expect((await from('192.0.2.2', table({}))).status).toBe(200);
  });

  test('the API describes its fixed calls', async () => {
    const { paths } = await eventually(() => server.ok('GET', 'openapi.json'));
    expect(paths['/api/tables'].post.requestBody.content['application/json'].schema.required).toEqual([
      'game',
      'seats',
    ]);
    expect(
      Object.keys(paths['/api/tables/{id}'].get.responses[200].content['application/json'].schema.properties),
    ).toEqual(expect.arrayContaining(['moves', 'view', 'prompt', 'result']));
    expect(Object.keys(paths)).toEqual(expect.arrayContaining(['/api/tables/{id}/join', '/api/tables/{id}/moves']));
  });
});
