// The speed of each game's rules beside boardgame.io's. Each row has a process of its own.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installPeers } from '../peers.js';

const { values: flags } = parseArgs({
  options: { only: { type: 'string', default: '' }, seconds: { type: 'string', default: '0.75' } },
});

// A track of 'imported' is made by the importer from a generated outline.
const CASES = [
  ['Raceway 57', 'raceway57', { players: 4 }, 30],
  ['Raceway 57, 5 cars, long oval', 'raceway57', { players: 5, track: 'long', challengeFromBehind: true }, 20],
  ['Raceway 57, imported track', 'raceway57', { players: 4, track: 'imported' }, 20],
  ['Speed Circuit', 'speed-circuit', { players: 4 }, 12],
  ['Speed Circuit, 24 cars, long track', 'speed-circuit', { players: 12, track: 'hochwald', twoCars: true }, 3],
  ['Speed Circuit, imported track', 'speed-circuit', { players: 4, track: 'imported' }, 8],
  ['Downforce', 'downforce', { players: 4 }, 30],
  ['Downforce, 6 players, Switchback', 'downforce', { players: 6, track: 'switchback' }, 30],
  ['Downforce, imported track', 'downforce', { players: 4, track: 'imported' }, 30],
  ['Rally', 'rally', { players: 4 }, 30],
  ['Rally, 2 players, Hard', 'rally', { players: 2, talk: 'hard' }, 30],
];

installPeers();
const script = join(import.meta.dirname, 'measure.js');
const rounded = (rate) => Number(rate.toPrecision(3)).toLocaleString('en');
const row = (cells) => console.log(`| ${cells.join(' | ')} |`);
const columns = ['Game', 'Steps', 'boardgame.io', 'Times', 'Whole games', '`clone`', '`fromView`', 'View, bytes'];

console.log(`Rates a second on one core of ${cpus()[0].model}, Node ${process.versions.node}.\n`);
row(columns);
row(columns.map(() => '---'));
for (const [name, game, options, races] of CASES.filter(([, id]) => id.includes(flags.only))) {
  const job = JSON.stringify({ game, options, races, seconds: Number(flags.seconds) });
  const env = { ...process.env, NODE_ENV: 'production' };
  const { steps, peer, games, clone, fromView, bytes } = JSON.parse(
    execFileSync(process.execPath, [script, job], { env }),
  );
  row([name, ...[steps, peer, steps / peer, games, clone, fromView, bytes].map(rounded)]);
}
