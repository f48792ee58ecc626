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
  .description('race bots against each other and report who wins')
  .argument('<game>', GAME_IDS.join(', '))
  .option('--races <number>', 'how many races', wholeNumberArgument(1, 100_000_000), 1000)
  .option('--players <number>', 'how many seats (default: one for each bot listed, or 4)', wholeNumberArgument(1, 100))
  .option('--bots <levels>', `a list of ${BOT_LEVELS.join(', ')}; the last fills the other seats`, 'pro')
  .option('--track <id or file>', 'a built-in track or a track file')
  .option('--set <option=value>', 'any other option of the game; repeat it for more', repeatable)
  .option('--seed <number>', 'the same seed gives the same figures', wholeNumberArgument(0, Number.MAX_SAFE_INTEGER), 1)
  .option('--threads <number>', 'how many cores to use (default: all)', wholeNumberArgument(1, 256))
  .option('--json', 'print the report as JSON')
  .action(async (game, flags) => (await import('./sim.ts')).sim(game, flags));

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
