import type { BotLevel } from '../engine/bot.ts';
import type { GameId } from '../engine/game.ts';
import type { Experiment, Tally } from './experiment.ts';

export interface WinRate {
  wins: number;
  /** From 0 to 1. */
  winRate: number;
  /** The 95% Wilson interval. */
  interval: [low: number, high: number];
}

export interface Report {
  game: GameId;
  players: number;
  races: number;
  seed: number;
  movesPerRace: number;
  seats: (WinRate & { seat: number })[];
  /** One for each bot in the race, in the order given. */
  bots: (WinRate & { level: BotLevel })[];
  /** In a cooperative game, how often the crew won at each level that was run. */
  levels?: (WinRate & { level: string })[];
}

const Z_95 = 1.959964;

export function winRate(wins: number, races: number): WinRate {
  const rate = wins / races;
  const pull = Z_95 ** 2 / races;
  const centre = (rate + pull / 2) / (1 + pull);
  const spread = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  return { wins, winRate: rate, interval: [wins === 0 ? 0 : centre - spread, wins === races ? 1 : centre + spread] };
}

export function reportOn({ game, options, bots, seed }: Experiment, tally: Tally): Report {
  return {
    game,
    players: options.players,
    races: tally.races,
    seed,
    movesPerRace: tally.moves / tally.races,
    seats: tally.seatWins.map((wins, seat) => ({ seat, ...winRate(wins, tally.races) })),
    bots: tally.botWins.map((wins, bot) => ({ level: bots[bot], ...winRate(wins, tally.races) })),
  };
}
