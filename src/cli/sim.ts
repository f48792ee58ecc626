import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { OptionsError, PaddockError } from '../engine/errors.ts';
import { botLevelNamed, gameNamed } from '../games/index.ts';
import type { Batch } from '../lab/experiment.ts';
import { findingsAsCsv, findingsAsJson } from '../lab/exports.ts';
import { planFor, type Question, type Side } from '../lab/plan.ts';
import { type Findings, runLab } from '../lab/run.ts';
import type { Tally } from '../lab/tally.ts';
import { checkWritable, writeText } from './arguments.ts';
import { type OptionFlags, readOptionFlags } from './sim-options.ts';
import { findingsAsText } from './sim-text.ts';

export interface SimFlags extends OptionFlags {
  races: number;
  players?: number;
  bots: string;
  seed: number;
  iterations?: number;
  threads?: number;
  vsOptions?: string;
  vsCards?: string;
  vsTrack?: string;
  vsSet?: string[];
  json?: boolean;
  csv?: boolean;
  report?: string;
}

const DEFAULT_PLAYERS = 4;
const INTERRUPTED = 130;

export async function sim(gameId: string, flags: SimFlags): Promise<void> {
  const plan = planFor(await readQuestion(gameId, flags));
  // Better to hear of a bad path now than after the races.
  if (flags.report !== undefined) await checkWritable(flags.report);
  const findings = await runOnCores(plan, flags.races, flags.threads ?? availableParallelism());
  process.stdout.write((flags.json ? findingsAsJson : flags.csv ? findingsAsCsv : findingsAsText)(findings));
  if (flags.report === undefined) return;
  const { findingsAsHtml } = await import('../lab/page/document.tsx');
  await writeText(flags.report, findingsAsHtml(findings));
}

async function readQuestion(gameId: string, flags: SimFlags): Promise<Question> {
  const { races, seed, iterations, vsOptions, vsCards, vsTrack, vsSet } = flags;
  const game = gameNamed(gameId.toLowerCase());
  const bots = flags.bots.split(',').map((name) => botLevelNamed(name.trim().toLowerCase()));
  const sides = [await readOptionFlags(game, flags)];
  if ((vsOptions ?? vsCards ?? vsTrack ?? vsSet) !== undefined) {
    const files = { options: vsOptions ?? flags.options, cards: vsCards ?? flags.cards, track: vsTrack ?? flags.track };
    sides.push(await readOptionFlags(game, { ...files, set: [...(flags.set ?? []), ...(vsSet ?? [])] }));
  }
  const players = flags.players ?? (bots.length > 1 ? bots.length : Number(sides[0].players ?? DEFAULT_PLAYERS));
  if (bots.length > players) throw new OptionsError(`--bots names ${bots.length} bots, but --players is ${players}.`);
  return { game: game.id, players, bots, races, seed, iterations, sides };
}

/** Ctrl-C stops the races, and what they have shown so far is still reported. */
async function runOnCores(plan: readonly Side[], races: number, cores: number): Promise<Findings> {
  const count = Math.min(cores, races);
  const pool = new Piscina<Batch, Tally[]>({
    filename: new URL('./sim-worker.js', import.meta.url).href,
    minThreads: count,
    maxThreads: count,
    // More room for short-lived garbage makes the bots no quicker, and each thread would fill it.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.once('SIGINT', stop);
  try {
    const workers = { count, run: (batch: Batch) => pool.run(batch) };
    const findings = await runLab(plan, workers, { signal: stopper.signal, onProgress: progressMeter(races) });
    if (!findings) throw new PaddockError('Stopped before the first race was over.');
    if (stopper.signal.aborted) {
      console.error(`\nStopped after ${findings.reports[0].races} of ${races} races.`);
      process.exitCode = INTERRUPTED;
    }
    return findings;
  } finally {
    process.off('SIGINT', stop);
    await pool.destroy();
  }
}

/** One line that rewrites itself on a terminal; in a log, a line every two seconds. */
function progressMeter(races: number): (done: number) => void {
  let lastShown = performance.now();
  return (done) => {
    const line = `${done} of ${races} races`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < races ? line : ''}`);
    else if (performance.now() - lastShown > 2000 || done === races) {
      lastShown = performance.now();
      console.error(line);
    }
  };
}
