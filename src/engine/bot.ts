import type { Chance } from './chance.ts';
import type { GameTypes, Rules, Seat } from './game.ts';

export const BOT_LEVELS = ['random', 'rookie', 'pro', 'champion'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The bot that drives for a person who is away, has left or has run out of time. */
export const STAND_IN: BotLevel = 'pro';

export type Budget = { ms: number } | { iterations: number };

/** A bot is given its own seat's view and nothing else, so it cannot cheat. */
export interface Bot<T extends GameTypes = GameTypes> {
  choose(view: T['view'], budget?: Budget): T['action'];
}

/**
 * A way of playing, with no memory between calls. A bot hands it a state rebuilt from its own view, in which
 * every secret is a guess. Search can call it on its sampled states directly.
 */
export interface Policy<T extends GameTypes = GameTypes> {
  choose(state: T['state'], seat: Seat, legal: readonly T['action'][], chance: Chance): T['action'];
}

/** The policies that a game brings. Each is set up once for its rules. */
export interface Policies<T extends GameTypes = GameTypes> {
  rookie(rules: Rules<T>): Policy<T>;
  pro(rules: Rules<T>): Policy<T>;
}
