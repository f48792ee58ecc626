import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyJson } from '../src/engine/json.ts';
import { sum } from '../src/engine/lists.ts';
import { TRACKS } from '../src/games/raceway57/tracks.ts';
import { shortRace } from '../src/table/race.fixture.ts';
import { expectApp, ROOT, run, scratchFolder, startServer } from './command.fixture.ts';

const MAIN = join(ROOT, 'dist/cli/main.js');
const folder = scratchFolder();
const paddock = (line: string) => run(process.execPath, [MAIN, ...line.split(' ')], folder);

const { record } = shortRace();
const tampered = copyJson(record) as any;
tampered.entries[0].chance[0] = (tampered.entries[0].chance[0] + 1) % 6;
const FILES = {
  'race.json': JSON.stringify(record),
  'unfinished.json': JSON.stringify(shortRace(5).record),
  'tampered.json': JSON.stringify(tampered),
  'escapes.json': JSON.stringify({
    ...record,
    drivers: record.drivers.map((driver) => ({ ...driver, name: '\x1b[2JAnn' })),
  }),
  'cut.json': JSON.stringify(record).slice(0, 5000),
  'newer.json': JSON.stringify({ ...record, version: record.version + 1 }),
  // As a Windows editor saves it.
  'oval.json': `\ufeff${JSON.stringify({ ...TRACKS[1], id: 'mine' }, null, 2).replaceAll('\n', '\r\n')}`,
  'no-grid.json': JSON.stringify({ ...TRACKS[1], marks: TRACKS[1].marks.filter((mark) => mark.kind !== 'grid') }),
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

describe('sim', () => {
  const SIM = 'sim raceway57 --races 12 --players 3 --bots rookie,random --set laps=1';
  async function report(flags: string) {
    const { code, out } = await paddock(`${SIM} --json ${flags}`);
    expect(code).toBe(0);
    return JSON.parse(out);
  }

  test('gives the same figures for a seed on one thread and two, and others for another seed', async () => {
    const [one, two, other] = await Promise.all(
      ['5 --threads 1', '5 --threads 2', '6'].map((flags) => report(`--seed ${flags}`)),
    );
    expect(two).toEqual(one);
    expect(other.movesPerRace).not.toBe(one.movesPerRace);
  });

  test('reports each seat and each bot in JSON, moving the bots round the seats', async () => {
    const { races, seats, bots } = await report('--threads 1');
    expect(races).toBe(12);
    expect(bots.map((bot: any) => bot.level)).toEqual(['rookie', 'random', 'random']);
    for (const rows of [seats, bots]) {
      expect(sum(rows.map((row: any) => row.winRate))).toBeCloseTo(1);
      for (const { winRate, interval } of rows) {
        const bounds = [0, interval[0], winRate, interval[1], 1];
        expect(bounds.toSorted((a, b) => a - b)).toEqual(bounds);
        expect(interval[1] - interval[0]).toBeGreaterThan(0.2);
      }
    }
    // The rookie wins most races, from whichever seat it has.
    expect(bots[0].winRate).toBeGreaterThan(0.6);
    expect(seats.map((seat: any) => seat.winRate < 0.6)).toEqual([true, true, true]);
  });

  test('takes a track by its id or from a file', async () => {
    const [byId, byFile, long] = await Promise.all(
      ['sprint', 'oval.json', 'long'].map((track) => report(`--threads 1 --track ${track}`)),
    );
    expect(byFile).toEqual(byId);
    expect(long.movesPerRace).toBeGreaterThan(byId.movesPerRace);
  });

  test('prints a table for people, with its progress apart', async () => {
    const { out, err } = await paddock(`${SIM} --threads 1`);
    expect(out).toMatch(/^Raceway 57: 12 races, 3 players.*Rookie +[\d.]+%.*Seat 3/s);
    expect(err).toContain('12 of 12 races');
  });
});

describe('replay', () => {
  const winner = record.drivers[record.result!.winners[0]].name;

  test.concurrent.for([
    [
      'race.json',
      new RegExp(
        `^Rolling for lanes: Ann threw \\d, Bob threw \\d, Zoë threw \\d.*took the flag.*Won by ${winner}\\.\\n$`,
        's',
      ),
    ],
    ['race.json --verify', new RegExp(`^Verified: .* ${record.entries.length} moves`)],
    ['unfinished.json', /The race is not over\.\n$/],
    ['escapes.json', /^[\P{Cc}\n]+$/u],
  ] as const)('%s', async ([line, story], { expect }) => {
    expect(await paddock(`replay ${line}`)).toEqual({ code: 0, out: expect.stringMatching(story), err: '' });
  });
});

test.each([[['serve']], [[]]])('paddock %j serves the app on 127.0.0.1 and stops cleanly', async (command) => {
  const { address, stop } = await startServer(process.execPath, [MAIN, ...command], folder);
  expect(new URL(address).hostname).toBe('127.0.0.1');
  await expectApp(address);
  expect(await stop()).toBe(0);
});

const SERVE = '--port 0 --data data';

test.concurrent.for([
  [`simulate ${SERVE}`, '"simulate"'],
  [`serve ${SERVE} --port 70000`, '--port'],
  // The bad port keeps this from listening should the blank host ever be let through.
  [`serve ${SERVE} --host= --port 70000`, '--host'],
  [`serve ${SERVE} --prot 1`, '--prot'],
  ['sim', "'game'"],
  ['sim chess', '"chess"'],
  ['sim raceway57 --races 0', '--races'],
  ['sim raceway57 --seed 1.5', '--seed'],
  ['sim raceway57 --threads many', '--threads'],
  ['sim raceway57 --players 6', 'players'],
  ['sim raceway57 --bots pro,ace', '"ace"'],
  ['sim raceway57 --players 2 --bots pro,pro,pro', '--bots'],
  ['sim raceway57 --set laps', '--set laps'],
  ['sim raceway57 --set lapz=2', '"lapz"'],
  ['sim raceway57 --set players=3', '--players'],
  ['sim raceway57 --track monza', '"monza"'],
  ['sim raceway57 --track missing.json', '"missing.json": there is no such file'],
  ['sim raceway57 --track cut.json', '"cut.json" is not valid JSON'],
  ['sim raceway57 --track race.json', 'not a Paddock track'],
  ['sim raceway57 --track no-grid.json', 'grid'],
  ['replay', "'file'"],
  ['replay .', '".": it is a folder'],
  ['replay oval.json', 'not a Paddock race'],
  ['replay cut.json', 'damaged'],
  ['replay newer.json', 'newer version'],
  ['replay tampered.json --verify', 'At move 1 '],
])('paddock %s fails with one line that has %s', async ([line, cause], { expect }) => {
  const { code, out, err } = await paddock(line);
  expect([code, out]).toEqual([1, '']);
  expect(err).toMatch(/^error: .+\n$/);
  expect(err).toContain(cause);
});
