import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { eventually, Party, SHORT_RACE } from './table.fixture.ts';
import type { Setting } from './storage.fixture.ts';

const REFUSE_WRITES: Record<string, [on: string, off: string]> = {
  SQLite: [
    "create trigger no_room before insert on steps begin select raise(abort, 'disk full'); end",
    'drop trigger no_room',
  ],
  PostgreSQL: [
    'alter table steps add constraint no_room check (false) not valid',
    'alter table steps drop constraint no_room',
  ],
};

export function faultTests(setting: Setting) {
  test('a failed write is reported to the player and announced to nobody', async () => {
    const { server, storage, kind } = setting;
    const party = await Party.at(server, { game: 'downforce' }, 3);
    const tabs = await Promise.all([0, 1, undefined].map((seat) => party.tab(seat)));
    const [before, choice] = [await party.look(0), await party.choice(0)];
    const [refuse, allow] = REFUSE_WRITES[kind].map(
      (statement) => () => storage.directly((db) => sql.raw(statement).execute(db)),
    );

    await refuse();
    const answer = await party.call('POST', '/moves', 0, choice);
    tabs[0].send({ type: 'move', ref: 1, ...choice });
    await eventually(() =>
      expect(tabs[0].messages.at(-1)).toMatchObject({ type: 'refused', ref: 1, reason: 'unavailable' }),
    );
    expect([answer.status, answer.body.message]).toEqual([503, 'The server could not save that. Try again.']);
    expect(await party.look(0)).toEqual(before);
    await Promise.all(tabs.map((tab) => tab.flush()));
    expect(tabs.map((tab) => tab.updates().length)).toEqual([1, 1, 1]);

    await allow();
    expect(await party.ok('POST', '/moves', 0, choice)).toEqual({ moves: 1 });
    await eventually(() => expect(tabs.map(({ turn }) => turn.moves)).toEqual([1, 1, 1]));
  });

  test('damaged tables say so, and stop neither the server nor the others', async () => {
    const { storage } = setting;
    const first = await storage.serve();
    const slow = { ...SHORT_RACE, clock: { days: 1 } };
    const [sound, garbled, holed, absurd] = await Promise.all([0, 1, 2, 3].map(() => Party.at(first, slow, 2)));
    expect(await first.stop('SIGTERM')).toBe(0);
    await storage.directly(async (db) => {
      const steps = (party: Party) => db.updateTable('steps').where('table_id', '=', party.id).where('number', '=', 2);
      await steps(garbled).set({ body: '{"opening":{"view":{"hands":[7,' }).execute();
      await db.updateTable('tables').set({ card: '{', due_at: 1 }).where('id', '=', garbled.id).execute();
      await steps(holed).set({ number: 9 }).execute();
      await steps(absurd).set({ body: sql`replace(body, '"fuel":7', '"fuel":-3')` }).execute();
    });

    const second = await storage.serve();
    await eventually(() => expect(second.output + setting.server.output).toContain(garbled.id));
    for (const party of [garbled, holed, absurd]) {
      party.server = second;
      expect(await party.call('GET', '', 0)).toMatchObject({ status: 500, body: { reason: 'damaged' } });
    }
    expect(await second.ok('GET', 'my-tables', garbled.tokens[0])).toEqual([]);
    sound.server = second;
    await sound.finish();
    await sound.verifiedRecord();
    expect((await second.ok('GET', 'health')).status).toBe('ok');
    expect(second.output).not.toContain('hands');
  });

  test("a newer version's database is refused", async () => {
    const { storage } = setting;
    await storage.directly(async (db) => {
      await sql`insert into kysely_migration values ('999 later', '2999-01-01T00:00:00.000Z')`.execute(db);
      await expect(storage.serve()).rejects.toThrow('newer version of Paddock');
      await sql`delete from kysely_migration where name = '999 later'`.execute(db);
    });
  });
}
