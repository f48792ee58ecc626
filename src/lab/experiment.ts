import type { BotLevel, Budget } from '../engine/bot.ts';
import { seededChance } from '../engine/chance.ts';
import type { GameId, Result, Rules } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import { createBot, gameNamed } from '../games/index.ts';

export interface Experiment {
  readonly game: GameId;
  readonly options: { readonly players: number };
  /** One for each player. They move round a seat with each race. */
  readonly bots: readonly BotLevel[];
  readonly races: number;
  readonly seed: number;
}

/** Whole-number counts, so that batches add up to the same figures in any order. */
export interface Tally {
  races: number;
  moves: number;
  seatWins: number[];
  botWins: number[];
}

/** Counted in iterations and not in time, so that races with champions can be repeated. */
const THINKING: Budget = { iterations: 60 };

export function emptyTally({ bots }: Experiment): Tally {
  return { races: 0, moves: 0, seatWins: bots.map(() => 0), botWins: bots.map(() => 0) };
}

export function addTally(total: Tally, part: Tally): void {
  total.races += part.races;
  total.moves += part.moves;
  part.seatWins.forEach((wins, seat) => (total.seatWins[seat] += wins));
  part.botWins.forEach((wins, bot) => (total.botWins[bot] += wins));
}

/** Runs the races numbered `from` up to `to`. Each depends on the seed and its number alone. */
export function runRaces(experiment: Experiment, from: number, to: number): Tally {
  const rules = gameNamed(experiment.game).configure(experiment.options);
  const { bots, seed } = experiment;
  const tally = emptyTally(experiment);
  for (let race = from; race < to; race++) {
    const botIn = upTo(bots.length).map((seat) => (seat + race) % bots.length);
    const levels = botIn.map((bot) => bots[bot]);
    const { result, moves } = playRace(rules, levels, seed, race);
    tally.races++;
    tally.moves += moves;
    for (const seat of result.winners) {
      tally.seatWins[seat]++;
      tally.botWins[botIn[seat]]++;
    }
  }
  return tally;
}

function playRace(
  rules: Rules,
  levels: readonly BotLevel[],
  seed: number,
  race: number,
): { result: Result; moves: number } {
  const chance = seededChance(seed, race);
  const bots = levels.map((level, seat) => createBot(rules, level, seededChance(seed, race, seat)));
  const state = rules.start(chance);
  for (let moves = 0; ; moves++) {
    const result = rules.result(state);
    if (result) return { result, moves };
    const [seat] = rules.waitingOn(state);
    rules.apply(state, seat, bots[seat].choose(rules.view(state, seat), THINKING), chance);
  }
}
