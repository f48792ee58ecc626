import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { NO_CHANCE } from '../../src/engine/chance.ts';
import { applyPatch, copyJson } from '../../src/engine/json.ts';
import { games } from '../../src/games/index.ts';
import { eventually, Party, SHORT_RACE } from './table.fixture.ts';
import type { Setting } from './storage.fixture.ts';

const OPTIONS: Record<string, object> = { raceway57: { laps: 1 }, 'speed-circuit': { laps: 1 } };

/** For each game, what a view shows of a seat's secrets. It is written from the rules, not from the views' code. */
const SECRETS: Record<string, (view: any, seat: number) => unknown[]> = {
  raceway57: (view, seat) => [view.hands[seat].cards],
  downforce: ({ seats, bets, phase }, seat) => [
    seats[seat].hand,
    seats[seat].choice,
    ...(phase === 'over' ? [] : bets.map(({ picks }: any) => picks[seat])),
  ],
  rally: ({ hands }, seat) => [hands[seat].cards, hands[seat].pick],
  'speed-circuit': ({ cars, phase }, seat) =>
    cars
      .filter((car: any) => car.seat === seat)
      .map((car: any) => (phase === 'garage' ? car.build : phase === 'plot' && car.plot)),
};

/** Anything else in a message would be a new way out for a secret, and must be added here knowingly. */
const FIELDS = {
  info: 'id game track stage seats clock seat isHost hints autoStart canChat orders rematch'.split(' '),
  turn: 'moves waitingOn isSealed prompt takeBack deadlines result'.split(' '),
  update: 'type info now view patch turn lines cancels chat'.split(' '),
};
const beyond = (value: object | undefined, fields: string[]) =>
  Object.keys(value ?? {}).filter((key) => !fields.includes(key));

export function secrecyTests(setting: Setting) {
  test.each(Object.keys(games))('in %s nobody is sent more than their own view and events', async (game) => {
    const party = await Party.at(setting.server, { game, options: OPTIONS[game] }, 3);
    const onlookers = await Promise.all(
      [0, 1, undefined, party.hostToken].map(async (who) => ({
        who,
        viewer: typeof who === 'number' ? who : ('spectator' as const),
        tabs: [await party.tab(who)],
        snapshots: [await party.look(who)],
        logs: [] as any[],
      })),
    );
    let takeBacks = 0;
    for (let count = 0, seat = await party.step(); seat !== undefined; count++, seat = await party.step()) {
      const { takeBack, result } = await party.look(seat);
      if (takeBack && takeBacks <= count / 10) {
        await party.ok('POST', `/${takeBack.kind}`, seat);
        takeBacks++;
      }
      if (count % 40 !== 1 || result) continue;
      for (const { who, tabs, snapshots, logs } of onlookers) {
        const [tab, snapshot, log, exported] = await Promise.all([
          party.tab(who),
          party.look(who),
          party.ok('GET', '/log?since=0', who),
          party.call('GET', '/record', who),
        ]);
        tab.socket.close();
        tabs.push(tab);
        snapshots.push(snapshot);
        logs.push(log);
        expect([exported.status, Object.keys(exported.body)]).toEqual([409, ['reason', 'message']]);
      }
    }
    expect(takeBacks).toBeGreaterThan(0);

    const { record, rules } = await party.verifiedRecord();
    const referee = copyJson(record.opening.view);
    const states = [[], ...record.entries.map(({ patch }) => patch)].map((patch) => {
      applyPatch(referee, patch);
      return rules.fromView(copyJson(referee), NO_CHANCE);
    });
    for (const { viewer, tabs, snapshots, logs } of onlookers) {
      await eventually(() => expect(tabs[0].turn.result).toEqual(record.result));
      const updates = tabs.flatMap((tab) => tab.updates());
      const positions = [...tabs.flatMap(({ seen }) => seen), ...snapshots.map((turn) => ({ turn, view: turn.view }))];
      for (const { replay } of logs) {
        for (const { moves, patch } of [{ moves: replay.moves, patch: [] }, ...replay.frames]) {
          applyPatch(replay.view, patch);
          positions.push({ turn: { moves }, view: copyJson(replay.view) });
        }
      }
      for (const { turn, view } of positions) {
        expect(view).toEqual(rules.view(states[turn.moves], viewer));
        if (turn.prompt) expect(turn.prompt.legal).toEqual(rules.legal(states[turn.moves], viewer as number));
        const rivals = [0, 1, 2].filter((seat) => seat !== viewer);
        expect(rivals.flatMap((seat) => SECRETS[game](view, seat)).filter(Boolean)).toEqual([]);
      }
      for (const { moves, events } of [...updates, ...logs].flatMap(({ lines }) => lines ?? [])) {
        const all = moves === 0 ? record.opening.events : (record.entries[moves - 1] as any).events;
        expect(events).toEqual(all.filter(({ audience }: any) => !audience || audience.includes(viewer)));
      }
      expect(
        [
          ...updates.flatMap((update) => [
            beyond(update, FIELDS.update),
            beyond(update.info, FIELDS.info),
            beyond(update.turn, FIELDS.turn),
          ]),
          ...snapshots.map((snapshot) => beyond(snapshot, [...FIELDS.info, ...FIELDS.turn, 'view'])),
        ].flat(),
      ).toEqual([]);
    }
  });

  test("nobody moves for a seat without that seat's token", async () => {
    const [party, elsewhere] = await Promise.all([0, 1].map(() => Party.at(setting.server, SHORT_RACE, 2)));
    const {
      waitingOn: [seat],
      moves,
    } = await party.look();
    const choice = { ...(await party.choice(seat)), seat };
    const hashed = createHash('sha256').update(party.tokens[seat]).digest('base64url');
    for (const token of [
      undefined,
      party.tokens[1 - seat],
      party.hostToken,
      elsewhere.tokens[seat],
      hashed,
      party.id,
    ]) {
      expect([401, 403, 409]).toContain((await party.call('POST', '/moves', token, choice)).status);
      if (token === party.id) continue;
      const tab = await party.tab(token);
      tab.send({ type: 'move', ref: 1, ...choice });
      await eventually(() => expect(tab.messages.at(-1)).toMatchObject({ type: 'refused', ref: 1 }));
    }
    expect((await party.look()).moves).toBe(moves);
  });

  test('ids and tokens are long and random, and no token is stored or logged', async () => {
    const party = await Party.at(setting.server, SHORT_RACE, 3, 2);
    const repeatable = await party.ok('POST', '/join', undefined, { name: 'Cy' }, { 'idempotency-key': 'key' });
    const tokens = [party.hostToken, ...party.tokens, repeatable.token];
    await party.tab(0);
    await party.call('GET', `?token=${tokens[1]}`, 0);
    expect(Buffer.from(party.id, 'base64url')).toHaveLength(16);
    expect(tokens.map((token) => Buffer.from(token, 'base64url').length)).toEqual([32, 32, 32, 32]);
    expect(new Set(tokens).size).toBe(4);

    const stored = await setting.storage.directly(async (db) => {
      const rows = (['steps', 'tables', 'members'] as const).map((table) => db.selectFrom(table).selectAll().execute());
      return JSON.stringify(await Promise.all(rows));
    });
    await eventually(() => expect(setting.server.output).toContain(party.id));
    const shown = JSON.stringify([await party.look(0), await setting.server.ok('GET', 'my-tables', tokens[1])]);
    for (const token of tokens) {
      const hashed = createHash('sha256').update(token).digest('base64url');
      const found = [
        stored.includes(hashed),
        stored.includes(token),
        setting.server.output.includes(token),
        shown.includes(hashed),
      ];
      expect(found).toEqual([true, false, false, false]);
    }
  });

  test('names and chat come back exactly as they were typed', async () => {
    const [name, text] = [`<b>O'Hara"</b> \\u0000 $1 ?`, `'); drop table steps; -- <script>alert(1)</script> \ud83c`];
    const party = await Party.at(setting.server, SHORT_RACE, 2, 0);
    const { token } = await party.ok('POST', '/join', undefined, { name });
    await party.ok('POST', '/chat', token, { text });
    const { body, headers } = await party.call('GET', '/chat');
    expect(body).toMatchObject([{ name, text }]);
    expect((await setting.server.ok('GET', 'my-tables', token))[0].seats[0].name).toBe(name);
    expect([headers.get('content-type'), headers.get('x-content-type-options')]).toEqual([
      'application/json; charset=utf-8',
      'nosniff',
    ]);
  });
}
