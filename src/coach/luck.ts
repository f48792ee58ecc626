import type { Seat } from '../engine/game.ts';
import { sum } from '../engine/lists.ts';

/** The chance of winning that one decision gave up. */
export interface Loss {
  readonly seat: Seat;
  readonly cost: number;
  /** Every seat's chance at the time. */
  readonly chances: readonly number[];
}

/** How a seat got from its share of the chances to its result: `start + own + others + luck` is `finish`. */
export interface Account {
  readonly start: number;
  /** What its own choices gave up, so 0 or less. */
  readonly own: number;
  /** What rivals' choices handed to it or, in a crew, what partners' choices gave up. */
  readonly others: number;
  /** The rest: the deal, the dice, and whatever the coach cannot see. */
  readonly luck: number;
  /** 1 for a win, and otherwise 0. */
  readonly finish: number;
}

export function accountFor(
  seat: Seat,
  opening: readonly number[],
  result: readonly number[],
  losses: readonly Loss[],
  isCrew: boolean,
): Account {
  // Rivals start level, so that the deal and the grid count as luck.
  const start = sum(opening) / opening.length;
  let own = 0;
  let others = 0;
  for (const { seat: loser, cost: judged, chances } of losses) {
    // A player who cannot see the secrets may seem to give up more than they ever had.
    const cost = Math.sign(judged) * Math.min(Math.abs(judged), chances[loser]);
    const rivals = sum(chances) - chances[loser];
    if (loser === seat) own -= cost;
    else if (isCrew) others -= cost;
    // What one seat gives up goes to the rest, in proportion to their chances.
    else others += cost * (rivals > 0 ? chances[seat] / rivals : 1 / (chances.length - 1));
  }
  return { start, own, others, luck: result[seat] - start - own - others, finish: result[seat] };
}
