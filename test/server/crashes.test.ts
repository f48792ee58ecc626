import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { IS_SOAK } from './server.fixture.ts';
import { DATABASES, useDatabase } from './storage.fixture.ts';
import { eventually, Party } from './table.fixture.ts';

const KILLS = IS_SOAK ? 20 : 4;
const TABLES = IS_SOAK ? 40 : 8;

describe.each(DATABASES)('on %s', (kind) => {
  const storage = useDatabase(kind);

  test(`killed ${KILLS} times under load, the server loses no acknowledged move and no sealed choice`, async () => {
    const server = await storage.serve('--no-rate-limits');
    const newParty = () => Party.at(server, { game: 'downforce' }, ['open', 'open', 'open', 'rookie']);
    const halfBid = await Party.at(server, { game: 'downforce' }, 4);
    const bids = [await halfBid.choice(0), await halfBid.choice(2)];
    await Promise.all([0, 2].map((seat, at) => halfBid.ok('POST', '/moves', seat, bids[at])));

    const acknowledged = new Map<Party, { seat: number; action: unknown; moves: number }[]>();
    let total = 0;
    let isLoaded = true;
    async function keepPlaying() {
      let party: Party | undefined;
      while (isLoaded) {
        try {
          party ??= await newParty();
          const { waitingOn, result } = await party.look();
          const table = party;
          if (result) party = undefined;
          for (const seat of waitingOn.filter((waiting: number) => waiting < 3)) {
            const choice = await table.choice(seat);
            if (!choice) continue;
            const { moves } = await table.ok('POST', '/moves', seat, choice);
            acknowledged.set(table, [...(acknowledged.get(table) ?? []), { seat, action: choice.action, moves }]);
            total++;
          }
        } catch (error) {
          // Only a broken connection is expected, and fetch reports that as a TypeError.
          if (!(error instanceof TypeError)) throw error;
          await sleep(50);
        }
      }
    }
    const load = Promise.all(upTo(TABLES).map(keepPlaying));
    for (const _ of upTo(KILLS)) {
      const before = total;
      await Promise.race([load, eventually(() => expect(total).toBeGreaterThan(before + TABLES * 5))]);
      await server.stop('SIGKILL');
      await server.start();
    }
    isLoaded = false;
    await load;

    expect((await halfBid.look()).waitingOn).toEqual([1, 3]);
    expect((await halfBid.look(2)).view.seats[2].choice).toEqual(bids[1].action);
    await Promise.all(
      [...acknowledged].map(async ([party, acknowledgements]) => {
        // The record is sent only after the finish, so bots drive the rest.
        for (const seat of upTo(3)) await party.call('PUT', `/seats/${seat}`, party.hostToken, { kind: 'rookie' });
        const tab = await party.tab();
        await eventually(() => expect(tab.turn.result).toBeDefined());
        const { record } = await party.verifiedRecord();
        for (const { seat, action, moves } of acknowledgements) {
          const chosen = record.entries.slice(0, moves).findLast((entry) => entry.kind === 'move' && !entry.forced);
          expect(chosen).toMatchObject({ seat, action });
        }
      }),
    );
  });

  test('bots and clocks that were due when the server died are taken up with nobody asking', async () => {
    const server = await storage.serve();
    const party = await Party.at(server, { game: 'downforce', clock: { seconds: 1 } }, ['open', 'rookie', 'rookie']);
    await server.stop('SIGKILL');
    await server.start();
    await storage.directly((db) =>
      eventually(async () => {
        const steps = await db.selectFrom('steps').select('body').where('table_id', '=', party.id).execute();
        expect(steps.some(({ body }) => body.includes('"by":"clock"'))).toBe(true);
      }),
    );
  });
});
