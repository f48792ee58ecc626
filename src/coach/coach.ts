import type { Analyst, RankedAction } from '../bots/analyst.ts';
import type { Advice, Adviser } from '../engine/advice.ts';
import type { Budget } from '../engine/bot.ts';
import { seededChance } from '../engine/chance.ts';
import type { GameTypes, Rules, Seat } from '../engine/game.ts';
import { adviserFor, createAnalyst } from '../games/index.ts';

const CHOICES_IN_A_HINT = 3;
/** A gap within this many standard errors may be luck. */
const DOUBT = 2;

/** A choice with its estimate, in words. */
export interface Suggestion<T extends GameTypes = GameTypes> extends Advice {
  readonly action: T['action'];
  /** The seat's chance of winning after it, from 0 to 1. */
  readonly chance: number;
}

export interface Hint<T extends GameTypes = GameTypes> extends Suggestion<T> {
  /** Whether the search could not tell it from the best. */
  readonly isClose: boolean;
}

/** The champion's opinions, put into words. It is only ever shown one seat's view. */
export class Coach<T extends GameTypes = GameTypes> {
  readonly analyst: Analyst<T>;
  private readonly rules: Rules<T>;
  private readonly adviser: Adviser<T>;
  private readonly names: readonly string[];

  constructor(rules: Rules<T>, names: readonly string[]) {
    this.rules = rules;
    this.names = names;
    this.analyst = createAnalyst(rules, seededChance(0));
    this.adviser = adviserFor(rules);
  }

  /** The best few choices of the seat whose view this is, the best first. */
  hints(view: T['view'], budget?: Budget): Hint<T>[] {
    // A first glance also solves the track, which must not come out of the budget.
    const isShort = this.analyst.rank(view, { iterations: 0 }).length < CHOICES_IN_A_HINT;
    const legal = this.rules.legal(this.rules.fromView(view, seededChance(0)), view.viewer as Seat);
    const others = isShort ? legal.slice(0, CHOICES_IN_A_HINT) : [];
    const ranking = this.analyst.rank(view, budget, others).slice(0, CHOICES_IN_A_HINT);
    return ranking.map((ranked, place) => ({
      ...this.explain(view, ranked),
      isClose: place > 0 && ranking[0].chance - ranked.chance <= DOUBT * ranked.error,
    }));
  }

  explain(view: T['view'], { action, chance }: RankedAction<T['action']>): Suggestion<T> {
    const state = this.rules.fromView(view, seededChance(0));
    return { ...this.adviser(state, view.viewer as Seat, action, this.names), action, chance };
  }
}
