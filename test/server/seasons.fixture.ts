import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { people, typed } from '../../src/season/season.fixture.ts';
import type { Server } from './server.fixture.ts';
import type { Setting } from './storage.fixture.ts';
import { Party } from './table.fixture.ts';

const SERIES = { game: 'raceway57', tracks: ['sprint', 'sprint'], options: { laps: 1, teams: false } };
const CLUB = { game: 'speed-circuit', tracks: ['alder-park', 'hochwald'] };

/** A season that Ann and Bob have joined. */
async function seasonAt(server: Server, plan: object) {
  const { id, organiserToken: organiser } = await server.ok('POST', 'seasons', undefined, { name: 'Cup', ...plan });
  const path = `seasons/${id}`;
  const join = async (name: string) => (await server.ok('POST', `${path}/join`, undefined, { name })).token;
  return { id, path, organiser, ann: await join('Ann'), bob: await join('Bob') };
}

const totals = ({ standings }: any) => standings[0].rows.map((row: any) => `${row.name} ${row.total}`);

export function seasonTests(setting: Setting) {
  test('a round starts once and counts once, with a stand-in, across a crash and at any number of askings', async () => {
    const { server } = setting;
    const { id, path, organiser, ann, bob } = await seasonAt(server, SERIES);
    await server.ok('POST', `${path}/changes`, bob, { type: 'amend', name: 'Bob', to: { attendance: 'stand-in' } });
    const start = (round: number) => server.ok('POST', `${path}/rounds/${round}/start`, organiser);
    const tables = new Set((await Promise.all(upTo(8).map(() => start(0)))).map(({ table }) => table));
    expect(tables.size).toBe(1);

    const party = new Party(server, { id: [...tables][0], hostToken: organiser });
    party.tokens[0] = ann;
    expect(await party.look(ann)).toMatchObject({
      season: id,
      stage: 'racing',
      seats: [{ kind: 'person' }, { name: 'Bob', kind: 'pro', left: 'replaced' }],
    });
    expect((await party.look()).season).toBeUndefined();
    await party.finish();
    const { winners } = (await party.look()).result;
    const expected = winners[0] === 0 ? ['Ann 1', 'Bob 2'] : ['Bob 1', 'Ann 2'];

    // The crash comes between the flag and the counting.
    await server.stop();
    await server.start();
    const looks = await Promise.all(upTo(8).map(() => server.ok('GET', path)));
    expect(looks.map(totals)).toEqual(upTo(8).map(() => expected));
    expect(looks[0].reports[0]).toContain('Bob missed the race, and a bot stood in.');
    expect(await start(0)).toEqual({ table: party.id });
    expect(totals(await server.ok('GET', path))).toEqual(expected);

    const { options } = await server.ok('GET', `tables/${(await start(1)).table}/rules`);
    expect(options.earlierLegs).toEqual([[winners[0], 1 - winners[0]]]);
    expect(await server.ok('GET', 'my-seasons', bob)).toMatchObject([
      { id, progress: expect.stringMatching(/^After 1/) },
    ]);
  });

  test("only the organiser can do the organiser's things", async () => {
    const { server } = setting;
    const { path, ann, bob } = await seasonAt(server, CLUB);
    const stranger = (await seasonAt(server, CLUB)).organiser;
    const before = await server.ok('GET', path);
    const asks: [string, object?][] = [
      ['rounds/0/start'],
      ['changes', typed(0, 'Ann Bob')],
      ['changes', { type: 'enter', name: 'Cy' }],
      ['changes', { type: 'withdraw', name: 'Bob' }],
      ['changes', { type: 'amend', name: 'Bob', to: { attendance: 'stand-in' } }],
      ['changes', { type: 'reschedule', from: 0, tracks: ['saltmarsh'] }],
      ['changes', { type: 'abandon', race: 'any' }],
      ['changes', { type: 'rename', name: 'Mine' }],
      ['changes', { type: 'clock', clock: { days: 1 } }],
      ['changes', { type: 'hand-over', name: 'Ann' }],
      ['changes', { type: 'release', name: 'Bob' }],
    ];
    for (const [call, body] of asks) {
      const answers = [undefined, stranger, ann].map((token) => server.call('POST', `${path}/${call}`, token, body));
      expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 403]);
    }
    expect(await server.ok('GET', path)).toEqual(before);
    expect(JSON.stringify(before)).not.toMatch(/[\w-]{43}/);
    const headers = { 'if-none-match': (await server.call('GET', path)).headers.get('etag')! };
    const statusNow = async (more = {}) =>
      (await fetch(`${server.address}/api/${path}`, { headers: { ...headers, ...more } })).status;
    expect([await statusNow(), await statusNow({ authorization: `Bearer ${ann}` })]).toEqual([304, 200]);

    await server.ok('POST', `${path}/changes`, ann, { type: 'withdraw', name: 'Ann' });
    expect(await statusNow()).toBe(200);
    expect([(await server.ok('GET', path, bob)).seat, await server.ok('GET', 'my-seasons', ann)]).toEqual([0, []]);
  });

  test('a season is handed over in mid-race, its race called off, a lost seat won back, and the season deleted', async () => {
    const { server } = setting;
    const { path, organiser, ann, bob } = await seasonAt(server, SERIES);
    const change = (token: string, body: object) => server.call('POST', `${path}/changes`, token, body);
    await change(organiser, { type: 'clock', clock: { days: 2 } });
    const { table } = await server.ok('POST', `${path}/rounds/0/start`, organiser);
    const look = (token?: string) => server.ok('GET', `tables/${table}`, token);

    await change(organiser, { type: 'hand-over', name: 'Bob' });
    expect(await look(bob)).toMatchObject({ isHost: true, clock: { days: 2 } });
    expect(await server.ok('GET', path, bob)).toMatchObject({ isOrganiser: true, organiserSeat: 1 });
    for (const list of ['my-seasons', 'my-tables']) expect(await server.ok('GET', list, organiser)).toEqual([]);
    expect((await change(organiser, { type: 'abandon', race: table })).status).toBe(401);
    expect((await server.call('DELETE', path, ann)).status).toBe(403);
    expect((await server.call('POST', `tables/${table}/close`, bob)).body.reason).toBe('wrong-stage');

    const mover = [ann, bob][(await look()).waitingOn[0]];
    const { prompt } = await look(mover);
    expect((await change(bob, { type: 'abandon', race: table })).body.season.rounds[0].race).toBeUndefined();
    expect(await look(mover)).toMatchObject({ stage: 'abandoned', waitingOn: [] });
    const move = await server.call('POST', `tables/${table}/moves`, mover, {
      prompt: prompt.id,
      action: prompt.legal[0],
    });
    expect(move.body.message).toBe('This race was called off.');
    const row = await setting.storage.directly((db) =>
      db.selectFrom('tables').selectAll().where('id', '=', table).execute(),
    );
    expect(row).toMatchObject([{ due_at: null }]);
    expect(await server.ok('GET', 'my-tables', ann)).toEqual([]);

    await change(bob, { type: 'release', name: 'Ann' });
    const again = await server.ok('POST', `${path}/join`, undefined, { name: 'ann' });
    expect([again.seat, (await server.ok('GET', path, ann)).seat]).toEqual([0, undefined]);

    await server.ok('POST', `${path}/rounds/0/start`, bob);
    expect(await server.ok('GET', 'my-tables', again.token)).toHaveLength(1);
    await server.ok('DELETE', path, bob);
    expect((await server.call('GET', path)).status).toBe(404);
    for (const list of ['my-seasons', 'my-tables']) expect(await server.ok('GET', list, again.token)).toEqual([]);
  });

  test('a host closes a table that never filled, and a resigned race leaves the list', async () => {
    const { server } = setting;
    const lobby = await Party.at(server, { game: 'raceway57' }, 3, 1);
    expect((await lobby.call('POST', '/close', 0)).status).toBe(403);
    await server.ok('POST', `tables/${lobby.id}/close`, lobby.hostToken);
    expect((await lobby.call('POST', '/join', undefined, { name: 'Late' })).body.reason).toBe('wrong-stage');
    expect((await server.call('POST', `tables/${lobby.id}/start`, lobby.hostToken)).body.reason).toBe('wrong-stage');
    const race = await Party.at(server, { game: 'raceway57' }, 2);
    await race.ok('POST', '/resign', 0);
    const lists = [lobby.tokens[0], ...race.tokens].map((token) => server.ok('GET', 'my-tables', token));
    expect((await Promise.all(lists)).map(({ length }) => length)).toEqual([0, 0, 1]);
  });

  test('simultaneous entries are all kept, and a typed result sent many times counts once', async () => {
    const { server } = setting;
    const { path, organiser } = await seasonAt(server, { ...CLUB, entrants: people('Cy') });
    const join = (name: string) => server.call('POST', `${path}/join`, undefined, { name });
    expect((await server.ok('GET', path)).unclaimed).toEqual([0]);
    const joins = await Promise.all(['cy', 'Cy', 'Di', 'Ed', 'Flo'].map(join));
    expect(joins.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 200, 200, 200, 400]);

    const result = typed(0, 'Flo Ed Di Cy Bob Ann', 'Ann Flo');
    await Promise.all(upTo(8).map(() => server.ok('POST', `${path}/changes`, organiser, result)));
    expect(totals(await server.ok('GET', path))).toEqual(['Flo 10', 'Ed 7', 'Di 4', 'Cy 3', 'Bob 2', 'Ann 2']);
    const sheet = await fetch(`${server.address}/api/${path}/standings.csv`);
    expect(sheet.headers.get('content-type')).toContain('text/csv');
    expect((await sheet.text()).split('\r\n')[1]).toBe('Drivers,1,Flo,Flo,10,1,10,');
    expect((await server.call('POST', `${path}/rounds/0/start`, organiser)).body.reason).toBe('wrong-stage');
    expect((await server.call('GET', 'seasons/none')).status).toBe(404);
    expect((await server.ok('GET', 'openapi.json')).paths['/api/seasons/{id}/changes'].post.requestBody).toBeDefined();
  });
}

/** Every request goes to each of several processes at once, as retries through a balancer might. */
export async function seasonAcross(servers: Server[]) {
  const { path, organiser, ann, bob } = await seasonAt(servers[0], SERIES);
  const ask = (...call: Parameters<Server['ok']>) =>
    Promise.all(upTo(4).flatMap(() => servers.map((server) => server.ok(...call))));
  const start = async () => {
    const tables = new Set((await ask('POST', `${path}/rounds/0/start`, organiser)).map(({ table }) => table));
    expect(tables.size).toBe(1);
    return [...tables][0];
  };
  const abandoned = await start();
  await ask('POST', `${path}/changes`, organiser, { type: 'abandon', race: abandoned });
  const party = new Party(servers[1], { id: await start(), hostToken: organiser });
  expect(party.id).not.toBe(abandoned);
  party.tokens.push(ann, bob);
  await party.finish();

  const { winners } = (await party.look()).result;
  const expected = winners[0] === 0 ? ['Ann 1', 'Bob 2'] : ['Bob 1', 'Ann 2'];
  for (const look of await ask('GET', path)) expect(totals(look)).toEqual(expected);
  const late = await servers[0].call('POST', `${path}/changes`, organiser, { type: 'abandon', race: party.id });
  expect([late.body.reason, (await party.look()).stage]).toEqual(['wrong-stage', 'over']);
}
