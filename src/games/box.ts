import type { Strategy } from '../bots/strategy.ts';
import type { Adviser } from '../engine/advice.ts';
import type { Policies } from '../engine/bot.ts';
import type { Game, GameTypes, Rules } from '../engine/game.ts';
import type { StandingOrder } from '../engine/standing-order.ts';
import type { Study } from '../engine/study.ts';

/** All that it takes to play one game: its rules, its bots, the coach's words and what the lab counts. */
export interface Box<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly policies: Policies<T>;
  readonly study: Study<T>;
  /** What an online player may leave to be answered for them. */
  readonly standingOrders: readonly StandingOrder<T>[];
  /** Whether the rules limit what players may say to each other, so that a table has no free chat. */
  limitsTalk?(options: T['options']): boolean;
  strategy(rules: Rules<T>): Strategy<T>;
  adviser(rules: Rules<T>): Adviser<T>;
}
