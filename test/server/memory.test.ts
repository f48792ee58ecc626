import { describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { IS_SOAK } from './server.fixture.ts';
import { useDatabase } from './storage.fixture.ts';
import { eventually, Party, SHORT_RACE } from './table.fixture.ts';

const GAMES = IS_SOAK ? 5000 : 100;
const STAGES = 5;
const AT_ONCE = 20;

describe('a long life', () => {
  const storage = useDatabase('SQLite');

  test(`after ${GAMES} finished games none is left in memory, and each still opens`, async () => {
    const server = await storage.serve('--no-rate-limits');
    const finished: { party: Party; result: unknown }[] = [];
    async function playOne() {
      const party = await Party.at(server, SHORT_RACE, ['open', 'rookie', 'rookie']);
      const tab = await party.tab(0);
      await party.ok('POST', '/chat', 0, { text: 'Good luck' });
      await party.ok('POST', '/resign', 0);
      await eventually(() => expect(tab.turn.result).toBeDefined());
      tab.socket.close();
      finished.push({ party, result: tab.turn.result });
    }

    const megabytes: number[] = [];
    for (const _ of upTo(STAGES)) {
      await Promise.all(
        upTo(AT_ONCE).map(async () => {
          for (const _ of upTo(GAMES / STAGES / AT_ONCE)) await playOne();
        }),
      );
      megabytes.push(Math.round((await server.ok('GET', 'health')).memoryBytes / 2 ** 20));
    }
    await eventually(async () => expect((await server.ok('GET', 'health')).tablesInMemory).toBe(0));
    for (const { party, result } of finished) expect((await party.look(0)).result).toEqual(result);

    // The heap is still growing to its working size after a hundred games, so only the full run can judge this.
    if (!IS_SOAK) return;
    console.log(`Resident MB after each ${GAMES / STAGES} games: ${megabytes.join(', ')}`);
    expect(megabytes[4]).toBeLessThan(Math.max(megabytes[1], megabytes[2]) * 1.1);
  });
});
