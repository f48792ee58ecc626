import { describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { seasonAcross } from './seasons.fixture.ts';
import { HAS_POSTGRES, useDatabase } from './storage.fixture.ts';
import { eventually, Party } from './table.fixture.ts';

describe.runIf(HAS_POSTGRES)('two processes on one PostgreSQL', () => {
  const storage = useDatabase('PostgreSQL');

  test('start a round of a season once, and count it once', async () => {
    const servers = await Promise.all([0, 1].map(() => storage.serve('--no-rate-limits')));
    await seasonAcross(servers);
    await Promise.all(servers.map((server) => server.stop()));
  });

  test('share a table, outlive each other and a restart of the database, and keep one true record', async () => {
    const servers = await Promise.all([0, 1].map(() => storage.serve('--no-rate-limits')));
    const party = await Party.at(servers[0], { game: 'downforce' }, 6, 5);
    const via = (seat: number) => Object.assign(new Party(servers[seat % 2], party), { tokens: party.tokens });
    const tabs = await Promise.all([0, 1].map((seat) => via(seat).tab(seat)));
    await eventually(() =>
      expect(tabs.map(({ connected }) => connected.seats)).toEqual([
        [0, 1],
        [0, 1],
      ]),
    );

    const joins = await Promise.all(
      [0, 1].map((at) => via(at).call('POST', '/join', undefined, { name: `Late ${at}` })),
    );
    expect(joins.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    party.tokens[5] = joins.find(({ status }) => status === 200)!.body.token;

    for (const lot of upTo(3)) {
      const { waitingOn } = await party.look();
      const choices = await Promise.all(waitingOn.map((seat: number) => via(seat + 1).choice(seat)));
      // Each choice goes to both processes at once, as a retry through a balancer might.
      await Promise.all(
        [0, 1].flatMap((shift) =>
          waitingOn.map((seat: number, at: number) => via(seat + shift).ok('POST', '/moves', seat, choices[at])),
        ),
      );
      expect((await party.look()).view.sales).toHaveLength(lot + 1);
    }
    const caughtUp = (seat: number) =>
      eventually(async () => expect(tabs[seat].view).toEqual((await party.look(seat)).view));
    await Promise.all([0, 1].map(caughtUp));

    await servers[0].stop('SIGKILL');
    party.server = servers[1];
    for (const _ of upTo(10)) await party.step();
    await servers[0].start();

    const {
      waitingOn: [seat],
      moves,
    } = await party.look();
    const choice = await party.choice(seat);
    await storage.postgres.crash();
    expect((await party.call('POST', '/moves', seat, choice)).status).toBe(503);
    expect((await servers[0].call('GET', 'health')).status).toBe(503);
    await storage.postgres.start();
    await eventually(() => Promise.all(servers.map((server) => server.ok('GET', 'health'))));
    expect((await via(0).look()).moves).toBe(moves);

    // The rest is played through the process that the open tab is not on.
    party.server = servers[0];
    await party.finish();
    await caughtUp(1);
    const { record } = await via(1).verifiedRecord();
    expect(tabs[1].turn).toMatchObject({ moves: record.entries.length, result: record.result });
  });
});
