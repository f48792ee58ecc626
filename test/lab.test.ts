import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { ROOT, run, scratchFolder } from './command.fixture.ts';

const MAIN = join(ROOT, 'dist/cli/main.js');
const folder = scratchFolder();
const paddock = (line: string) => run(process.execPath, [MAIN, ...line.split(' ')], folder);
const write = (name: string, content: string) => writeFileSync(join(folder, name), content);

write('sevens.csv', 'Card;Copies\r\n7;40\r\n');
write('bad.csv', 'Card,Copies\n5,40\n12,1\n');
write('huge.csv', '5,1\n'.repeat(600_000));
write('club.json', JSON.stringify({ players: 2, laps: 1, track: 'sprint', shortLimp: true }));

test('an exported deck checks back as the options hold it', async () => {
  write('rally.csv', (await paddock('cards export rally')).out);
  const { out } = await paddock('cards check rally.csv --game rally --json');
  expect(JSON.parse(out)).toEqual(games.rally.configure({ players: 4 }).options.cards);
});

test('sim compares house rules with and without a deck, and writes a report', async () => {
  const line = 'sim raceway57 --races 4 --bots random --threads 1 --options club.json --vs-cards sevens.csv';
  const { players, label, versus } = JSON.parse((await paddock(`${line} --json --report lab.html`)).out);
  expect([players, label]).toEqual([2, expect.stringMatching(/, laps 1, short limp on$/)]);
  expect(versus.label).toBe(`${label}, own deck of 40 cards in 1 design`);
  expect(versus.breakdowns.find(({ id }: any) => id === 'card').rows).toMatchObject([{ label: 'Card 7', entrants: 8 }]);
  expect(readFileSync(join(folder, 'lab.html'), 'utf8')).toMatch(/^<!doctype html>.*Too few races.*Heat map of/s);
});

test.skipIf(process.platform === 'win32')('Ctrl-C stops sim, which reports the races so far', async () => {
  const sim = spawn(process.execPath, [
    MAIN,
    ...'sim raceway57 --races 100000000 --bots random --threads 1 --json'.split(' '),
  ]);
  const [out, exit] = [text(sim.stdout), once(sim, 'exit')];
  // The first line of progress.
  await once(sim.stderr, 'data');
  sim.kill('SIGINT');
  expect(JSON.parse(await out).races).toBeGreaterThan(0);
  expect((await exit)[0]).toBe(130);
});

test.concurrent.for([
  ['cards check bad.csv --game raceway57', 'Row 3, column "Card"'],
  ['cards check huge.csv --game raceway57', 'over 2 MB'],
  ['sim downforce --vs-set amounts.bold=9', 'amounts.bold: must be a whole number'],
  ['sim raceway57 --report nowhere/lab.html', 'there is no such folder'],
])('paddock %s fails with %s', async ([line, cause], { expect }) => {
  expect(await paddock(line)).toEqual({ code: 1, out: '', err: expect.stringContaining(cause) });
});
