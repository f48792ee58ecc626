// The files in stored/v1 were written by format version 1, and must open for ever. Nothing here applies a move, so
// a rule fix cannot break these tests. Only a change of format can, and that needs a new version.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { NO_CHANCE } from '../src/engine/chance.ts';
import { standingMoves } from '../src/engine/record.ts';
import { reportOf } from '../src/season/report.ts';
import { raceFor } from '../src/season/rounds.ts';
import { readSeason } from '../src/season/season-file.ts';
import { nameOf, standingsOf } from '../src/season/standings.ts';
import { readRecord } from '../src/table/record-file.ts';
import { moments } from '../src/table/replay.ts';
import { Table } from '../src/table/table.ts';
import { scratchFolder, Server } from './server/server.fixture.ts';

const stored = (name: string) => readFileSync(new URL(`stored/v1/${name}`, import.meta.url));

test.each([
  ['raceway57', 29, { winners: [0], scores: [1, 0] }],
  ['speed-circuit', 78, { winners: [0], scores: [6, 3] }],
  ['downforce', 147, { winners: [0], scores: [25, 22] }],
  ['rally', 62, { winners: [0, 1], scores: [13, 13] }],
])('a stored race of %s opens whole, through its patches', (game, entries, result) => {
  const { record, rules } = readRecord(gunzipSync(stored(`${game}.paddock.json.gz`)).toString());
  expect(record).toMatchObject({ version: 1, game, result, drivers: [{ name: 'Ann' }, { name: 'Zoë' }] });
  expect(record.entries).toHaveLength(entries);
  expect(record.entries.filter(({ kind }) => kind !== 'move')).toHaveLength(1);

  const frozen = { ...rules, apply: () => expect.unreachable('a stored race is never re-run') };
  const viewers = [...moments(frozen, record)].map(({ state }) => rules.view(state, 0).viewer);
  expect(viewers).toHaveLength(standingMoves(record.entries).length + 1);
  expect(new Table(frozen, record, NO_CHANCE).waitingOn()).toEqual([]);
});

test('a stored season opens whole, and can go on', () => {
  const text = stored('club-cup.season.json').toString();
  const season = readSeason(text);
  expect(season).toMatchObject(JSON.parse(text));
  expect(standingsOf(season).map(({ rows }) => rows.map((row) => `${nameOf(season, row)} ${row.total}`))).toEqual([
    ['Jim 15', 'Zoë 6', 'Comet 5', 'Graham 2'],
    ['Ann 17', 'Zoë 6', 'Comet 5'],
  ]);
  expect(reportOf(season, 1)).toContain('Zoë missed the race, and a bot stood in.');
  expect(raceFor(season, 2).options).toMatchObject({ players: 3, laps: 1, track: { id: 'saltmarsh' } });
});

test('a stored database opens whole: its season, a finished table and one under way', async () => {
  const { folder, remove } = scratchFolder();
  writeFileSync(join(folder, 'paddock.db'), gunzipSync(stored('paddock.db.gz')));
  const server = await new Server('--data', folder).start();
  onTestFinished(() => server.stop().then(remove));
  const [ann, zoe] = ['a', 'z'].map((letter) => letter.repeat(43));

  const [{ id }] = await server.ok('GET', 'my-seasons', zoe);
  const { season, standings, isOrganiser } = await server.ok('GET', `seasons/${id}`, ann);
  expect(isOrganiser).toBe(true);
  expect(standings[0].rows).toMatchObject([
    { name: 'Zoë', total: 1 },
    { name: 'Ann', total: 2 },
  ]);
  expect(await server.ok('GET', 'my-tables', ann)).toMatchObject([{ isYourTurn: true }, { stage: 'over' }]);

  const [finished, underWay] = season.rounds.map((round: any) => `tables/${round.race.id}`);
  const { record } = readRecord(JSON.stringify(await server.ok('GET', `${finished}/record`)));
  expect([record.entries.length, record.result?.winners]).toEqual([22, [1]]);
  expect(await server.ok('GET', underWay, ann)).toMatchObject({
    moves: 6,
    waitingOn: [0],
    view: { hands: [{ cards: [10, 10, 10] }, { cards: null }], cars: [{ space: 10 }, { space: 61 }] },
  });
  expect(await server.ok('GET', `${underWay}/chat`, ann)).toMatchObject([{ name: 'Zoë', text: 'À tout à l’heure' }]);
});
