import type { BotLevel } from '../engine/bot.ts';
import { seededChance } from '../engine/chance.ts';
import type { GameEvent, GameId, Rules } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import { recentCache } from '../engine/memo.ts';
import { boxOf, createBot, gameNamed } from '../games/index.ts';
import type { TrackFile } from '../track/file.ts';
import { emptyTally, notesIn, type Tally } from './tally.ts';

export interface Experiment {
  readonly game: GameId;
  readonly options: { readonly players: number; readonly track?: TrackFile };
  /** One for each player. They move round a seat with each race. */
  readonly bots: readonly BotLevel[];
  readonly races: number;
  readonly seed: number;
  /** A champion's budget for each decision. It is not a time, so that its races can be repeated. */
  readonly iterations?: number;
}

/** The same races of several experiments. */
export interface Batch {
  readonly experiments: readonly Experiment[];
  readonly from: number;
  readonly to: number;
}

const DEFAULT_ITERATIONS = 60;

const recentRules = recentCache<Rules>(8);

/** Runs the races numbered `from` up to `to`. Each depends on the seed and its number alone. */
export function runRaces(experiment: Experiment, from: number, to: number): Tally {
  const { game, options } = experiment;
  const rules = recentRules(JSON.stringify([game, options]), () => gameNamed(game).configure(options));
  const tally = emptyTally(options.players);
  for (let race = from; race < to; race++) playRace(experiment, rules, race, tally);
  return tally;
}

export function runBatch({ experiments, from, to }: Batch): Tally[] {
  return experiments.map((experiment) => runRaces(experiment, from, to));
}

function playRace(experiment: Experiment, rules: Rules, race: number, tally: Tally): void {
  const { bots: levels, seed, iterations = DEFAULT_ITERATIONS } = experiment;
  const botIn = upTo(levels.length).map((seat) => (seat + race) % levels.length);
  const bots = botIn.map((bot, seat) => createBot(rules, levels[bot], seededChance(seed, race, seat)));
  const chance = seededChance(seed, race);
  const state = rules.start(chance);
  const { study } = boxOf(rules.game);
  const notes = notesIn(tally, Object.keys(study.incidents));
  const observer = study.observe(rules, state, notes);
  const emit = observer.event && ((event: GameEvent): void => observer.event?.(event));

  let result = rules.result(state);
  for (; !result; result = rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    rules.apply(state, seat, bots[seat].choose(rules.view(state, seat), { iterations }), chance, emit);
    observer.step?.();
    tally.moves++;
  }
  observer.finish(result);
  notes.close();
  tally.races++;
  for (const seat of result.winners) {
    tally.seatWins[seat]++;
    tally.botWins[botIn[seat]]++;
  }
}
