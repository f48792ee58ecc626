import type { BotLevel } from '../engine/bot.ts';
import { OptionsError } from '../engine/errors.ts';
import type { GameId } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import type { Settings } from '../games/house-rules.ts';
import { gameNamed } from '../games/index.ts';
import type { Experiment } from './experiment.ts';

/** What somebody asks of the lab. */
export interface Question {
  readonly game: GameId;
  readonly players: number;
  /** The last fills the other seats. */
  readonly bots: readonly BotLevel[];
  readonly races: number;
  readonly seed: number;
  readonly iterations?: number;
  /** One set of options to study, or two to compare. */
  readonly sides: readonly Settings[];
}

export interface Side {
  readonly main: Experiment;
  /** In a cooperative game, the levels to report on. The main experiment is one of them. */
  readonly levels?: readonly { readonly level: string; readonly experiment: Experiment }[];
}

/** Checks a question, and lists the experiments that answer it. */
export function planFor({ game, players, bots: levels, sides, ...run }: Question): Side[] {
  const { cooperative, configure } = gameNamed(game);
  const mains = sides.map((options) => configure({ ...options, players }).options);
  if (levels.length > players) throw new OptionsError(`There are ${levels.length} bots for ${players} players.`);
  const bots = upTo(players).map((seat) => levels[Math.min(seat, levels.length - 1)]);
  return mains.map((options) => {
    const main: Experiment = { game, options, bots, ...run };
    if (!cooperative) return { main };
    // A crew has no rivals to be compared with, so it is compared across the levels, unless one was asked for.
    const { option } = cooperative;
    const played: string = Reflect.get(options, option);
    const reported = sides.some((side) => option in side) ? [played] : cooperative.levels;
    const at = (level: string): Experiment =>
      level === played ? main : { ...main, options: { ...options, [option]: level } };
    return { main, levels: reported.map((level) => ({ level, experiment: at(level) })) };
  });
}
