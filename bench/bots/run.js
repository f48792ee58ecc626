// Plays the ladder of bots, or a part of it, and prints a table row as each match ends.
import { Command, Option } from 'commander';
import { wholeNumberArgument } from '../../dist/cli/arguments.js';
import { GAME_IDS } from '../../dist/engine/game.js';
import { sum } from '../../dist/engine/lists.js';
import { winRate } from '../../dist/lab/statistics.js';
import { LADDER } from './ladder.js';
import { playMatch } from './match.js';

const nameOf = ({ one, others }) => `${one},${others}`;
const command = new Command('npm run bench:bots --')
  .addOption(new Option('--game <id>', 'only this game').choices(GAME_IDS))
  .addOption(new Option('--match <one,others>', 'only this match-up').choices([...new Set(LADDER.map(nameOf))]))
  .option('--on <name>', 'only this track, or this level of talk')
  .option('--spot-check', 'only the matches at 100 ms')
  .option('--no-spot-check', 'leave those out')
  .option('--races <number>', "in place of each match's own number", wholeNumberArgument(1, 1e6))
  .option('--ms <number>', "in place of each match's own time for a decision", wholeNumberArgument(0, 1e5))
  .option('--seed <number>', 'for the deals and the dice', wholeNumberArgument(0, 1e9), 1)
  .parse();
const flags = command.opts();
const matches = LADDER.filter(
  (match) =>
    [undefined, match.game].includes(flags.game) &&
    [undefined, nameOf(match)].includes(flags.match) &&
    [undefined, match.options.track, match.options.talk].includes(flags.on) &&
    [undefined, match.ms > 10].includes(flags.spotCheck),
);
if (matches.length === 0) command.error('The ladder has no such match. bench/bots/ladder.js lists them.');

const percent = (rate) => (rate * 100).toFixed(1);
const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
const HEADINGS = [
  'Game',
  'One',
  'Among three',
  'Options',
  'Budget',
  'Races',
  'Wins',
  '95% interval',
  'Mean',
  'Slowest',
];
print(HEADINGS);
print(HEADINGS.map(() => '---'));
for (const listed of matches) {
  const match = { ...listed, races: flags.races ?? listed.races, ms: flags.ms ?? listed.ms };
  const { wins, times } = playMatch(match, flags.seed);
  const { winRate: rate, interval } = winRate(wins, match.races);
  print([
    match.game,
    match.one,
    match.others,
    Object.entries(match.options)
      .map((option) => option.join('='))
      .join(' '),
    `${match.ms} ms`,
    match.races,
    `${percent(rate)}%`,
    interval.map(percent).join(' to '),
    `${(sum(times) / times.length).toFixed(1)} ms`,
    `${times.reduce((a, b) => Math.max(a, b)).toFixed(0)} ms`,
  ]);
}
