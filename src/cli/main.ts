#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { BOT_LEVELS } from '../engine/bot.ts';
import { PaddockError } from '../engine/errors.ts';
import { GAME_IDS } from '../engine/game.ts';
import { addressArgument, repeatable, wholeNumberArgument } from './arguments.ts';
import { plainText } from './terminal.ts';

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const program = new Command('paddock')
  .description(description)
  .version(version)
  .configureOutput({ outputError: (text, write) => write(`${plainText(text)}\n`) });

// Each command loads its own code, so that none waits for another's.
program
  .command('serve', { isDefault: true })
  .description('serve the app (the default)')
  .option('--port <number>', 'the port, or 0 for any free one', wholeNumberArgument(0, 65_535), 5757)
  .option(
    '--host <address>',
    'the address to listen on; 0.0.0.0 lets friends on your network in',
    addressArgument,
    '127.0.0.1',
  )
  .option('--data <folder>', "where online tables are kept (default: your user's data folder)")
  .addOption(new Option('--database <url>', 'keep them in PostgreSQL instead').env('PADDOCK_DATABASE'))
  .option('--proxies <number>', 'how many proxies stand in front of the server', wholeNumberArgument(0, 10), 0)
  .option('--no-rate-limits', 'for load tests')
  .addOption(new Option('--log <level>', 'how much to log').choices(['error', 'warn', 'info', 'debug']).default('info'))
  .allowExcessArguments()
  .action(async (flags, { args }: Command) => {
    if (args.length > 0) throw new PaddockError(`Unknown command or argument "${args[0]}". See paddock --help.`);
    await (await import('./serve.ts')).serve(flags);
  });

program
  .command('sim')
  .description('race bots against each other, to study a track or rules or to compare two')
  .argument('<game>', GAME_IDS.join(', '))
  .option('--races <number>', 'how many races', wholeNumberArgument(1, 100_000_000), 1000)
  .option('--players <number>', 'how many seats (default: one for each bot listed, or 4)', wholeNumberArgument(1, 100))
  .option('--bots <levels>', `a list of ${BOT_LEVELS.join(', ')}; the last fills the other seats`, 'pro')
  .option('--track <id or file>', 'a built-in track or a track file')
  .option('--options <file>', 'house rules exported from the app, or any options as JSON')
  .option('--cards <file>', 'a deck as CSV')
  .option('--set <option=value>', 'any other option, such as laps=2 or amounts.bold=4; repeat it for more', repeatable)
  .option('--vs-track <id or file>', 'compare with the same races on this track')
  .option('--vs-options <file>', 'compare with these house rules')
  .option('--vs-cards <file>', 'compare with this deck')
  .option('--vs-set <option=value>', 'compare with this option changed', repeatable)
  .option('--iterations <number>', "a champion's budget for each decision (default: 60)", wholeNumberArgument(1, 1e6))
  .option('--seed <number>', 'the same seed gives the same figures', wholeNumberArgument(0, Number.MAX_SAFE_INTEGER), 1)
  .option('--threads <number>', 'how many cores to use (default: all)', wholeNumberArgument(1, 256))
  .option('--json', 'print the report as JSON')
  .addOption(new Option('--csv', 'print the report as CSV').conflicts('json'))
  .option('--report <file>', 'also write the report as one HTML page, with heat maps')
  .action(async (game, flags) => (await import('./sim.ts')).sim(game, flags));

const track = program.command('track').description('make, check and draw tracks');

track
  .command('import')
  .description("turn a circuit's outline into a track")
  .argument('<file>', 'GeoJSON, GPX, SVG or a CSV of points')
  .requiredOption('--game <game>', 'speed-circuit, downforce or raceway57')
  .requiredOption('-o, --output <file>', 'the track file to write')
  .option(
    '--spaces <number>',
    'the shortest lap (default: what suits the game and the circuit)',
    wholeNumberArgument(1, 10_000),
  )
  .option('--reverse', 'race it the other way round')
  .action(async (file, flags) => (await import('./track.ts')).importOutline(file, flags));

track
  .command('check')
  .description('name each problem and where it is')
  .argument('<file>', 'a track file')
  .action(async (file) => (await import('./track.ts')).check(file));

track
  .command('render')
  .description('draw the board')
  .argument('<file>', 'a track file')
  .requiredOption('-o, --output <file>', 'the SVG file to write')
  .action(async (file, flags) => (await import('./track.ts')).render(file, flags));

const cards = program.command('cards').description('edit a deck in a spreadsheet');
const CARD_GAMES = 'raceway57, downforce or rally';

cards
  .command('export')
  .description("print a game's deck as CSV")
  .argument('<game>', CARD_GAMES)
  .action(async (game) => (await import('./cards.ts')).exportCards(game));

cards
  .command('check')
  .description('read a deck back, and name any problem by row and column')
  .argument('<file>', 'a deck as CSV')
  .requiredOption('--game <game>', CARD_GAMES)
  .option('--json', 'print the deck as the options hold it')
  .action(async (file, flags) => (await import('./cards.ts')).checkCards(file, flags));

program
  .command('replay')
  .description('tell the story of an exported race')
  .argument('<file>', 'an exported race')
  .option('--verify', "re-run it under today's rules and name the first difference")
  .action(async (file, flags) => (await import('./replay.ts')).replay(file, flags));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof PaddockError)) throw error;
  program.error(`error: ${error.message}`);
}
