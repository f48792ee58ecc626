import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { OptionsError } from '../engine/errors.ts';
import { upTo } from '../engine/lists.ts';
import { counted } from '../engine/words.ts';
import { botLevelNamed, gameNamed } from '../games/index.ts';
import { addTally, type Experiment, emptyTally, type Tally } from '../lab/experiment.ts';
import { type Report, reportOn, type WinRate, winRate } from '../lab/report.ts';
import { readJson } from './arguments.ts';

export interface SimFlags {
  races: number;
  players?: number;
  bots: string;
  track?: string;
  set?: string[];
  seed: number;
  threads?: number;
  json?: boolean;
}

const DEFAULT_PLAYERS = 4;
const LARGEST_BATCH = 50;

export async function sim(gameId: string, flags: SimFlags): Promise<void> {
  const experiment = await planExperiment(gameId, flags);
  const run = async (each: Experiment): Promise<Report> =>
    reportOn(each, await runOnAllCores(each, flags.threads ?? availableParallelism()));
  const report = await run(experiment);
  const { cooperative } = gameNamed(experiment.game);
  if (cooperative) {
    // A crew has no rivals to be compared with, so it is compared across the levels, unless one was asked for.
    const { option } = cooperative;
    const played: string = Reflect.get(experiment.options, option);
    const isChosen = flags.set?.some((setting) => readSetting(setting)[0] === option);
    report.levels = [];
    for (const level of isChosen ? [played] : cooperative.levels) {
      const options = { ...experiment.options, [option]: level };
      const { seats } = level === played ? report : await run({ ...experiment, options });
      report.levels.push({ level, ...winRate(seats[0].wins, report.races) });
    }
  }
  console.log(flags.json ? JSON.stringify(report, null, 2) : describe(report));
}

async function planExperiment(gameId: string, flags: SimFlags): Promise<Experiment> {
  const game = gameNamed(gameId.toLowerCase());
  const levels = flags.bots.split(',').map((name) => botLevelNamed(name.trim().toLowerCase()));
  const players = flags.players ?? (levels.length > 1 ? levels.length : DEFAULT_PLAYERS);
  const isFile = flags.track !== undefined && (/[./\\]/.test(flags.track) || existsSync(flags.track));
  const track = flags.track !== undefined && { track: isFile ? await readJson(flags.track) : flags.track };
  const { options } = game.configure({ ...Object.fromEntries((flags.set ?? []).map(readSetting)), ...track, players });
  if (levels.length > players) {
    throw new OptionsError(`--bots names ${levels.length} bots, but --players is ${players}.`);
  }
  const bots = upTo(players).map((seat) => levels[Math.min(seat, levels.length - 1)]);
  return { game: game.id, options, bots, races: flags.races, seed: flags.seed };
}

function readSetting(setting: string): [string, unknown] {
  const [name, value] = setting.split(/=(.*)/s);
  if (value === undefined) throw new OptionsError(`--set ${setting} needs a value, as in --set laps=4.`);
  if (name === 'players') throw new OptionsError(`Use --players in place of --set ${setting}.`);
  try {
    return [name, JSON.parse(value)];
  } catch {
    return [name, value];
  }
}

async function runOnAllCores(experiment: Experiment, cores: number): Promise<Tally> {
  const threads = Math.min(cores, experiment.races);
  const batch = Math.min(LARGEST_BATCH, Math.ceil(experiment.races / threads / 10));
  const pool = new Piscina<[number, number], Tally>({
    filename: new URL('./sim-worker.js', import.meta.url).href,
    workerData: experiment,
    minThreads: threads,
    maxThreads: threads,
  });
  const total = emptyTally(experiment);
  const progress = progressMeter(experiment.races);
  let next = 0;
  const keepBusy = async (): Promise<void> => {
    while (next < experiment.races) {
      const from = next;
      next = Math.min(experiment.races, from + batch);
      addTally(total, await pool.run([from, next]));
      progress(total.races);
    }
  };
  try {
    await Promise.all(upTo(threads).map(keepBusy));
  } finally {
    await pool.destroy();
  }
  return total;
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

function describe(report: Report): string {
  const percent = (rate: number): string => (rate * 100).toFixed(1);
  const row = (label: string, { winRate, interval }: WinRate): string =>
    `  ${label.padEnd(10)}${percent(winRate).padStart(5)}%   ${interval.map(percent).join(' to ')}`;
  const { name, cooperative } = gameNamed(report.game);
  const title = `${name}: ${counted(report.races, 'race')}, ${counted(report.players, 'player')}, seed ${report.seed}`;
  if (cooperative && report.levels) {
    return [
      title,
      `Crew: ${report.bots.map(({ level }) => level).join(', ')}`,
      '',
      `${`By ${cooperative.option}`.padEnd(14)}Wins   95% interval`,
      ...report.levels.map((level) => row(level.level, level)),
    ].join('\n');
  }
  return [
    title,
    '',
    'By bot        Wins   95% interval',
    ...report.bots.map((bot) => row(bot.level, bot)),
    '',
    'By seat',
    ...report.seats.map((seat) => row(`seat ${seat.seat + 1}`, seat)),
  ].join('\n');
}
