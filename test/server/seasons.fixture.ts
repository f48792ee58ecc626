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
    expect(looks[0].reports[0]).toContain('A bot stood in for Bob.');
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
    const { path, organiser, ann, bob } = await seasonAt(server, CLUB);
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
    ];
    for (const [call, body] of asks) {
      const answers = [undefined, stranger, ann].map((token) => server.call('POST', `${path}/${call}`, token, body));
      expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 403]);
    }
    expect(await server.ok('GET', path)).toEqual(before);
    expect(JSON.stringify(before)).not.toMatch(/[\w-]{43}/);

    await server.ok('POST', `${path}/changes`, ann, { type: 'withdraw', name: 'Ann' });
    expect([(await server.ok('GET', path, bob)).seat, await server.ok('GET', 'my-seasons', ann)]).toEqual([0, []]);
    const { table } = await server.ok('POST', `${path}/rounds/0/start`, organiser);
    const { season } = await server.ok('POST', `${path}/changes`, organiser, { type: 'abandon', race: table });
    expect(season.rounds[0].race).toBeUndefined();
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
