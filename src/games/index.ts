import { type Analyst, analystOf } from '../bots/analyst.ts';
import { championBot } from '../bots/champion.ts';
import { policyBot, RANDOM_POLICY } from '../bots/policy-bot.ts';
import type { Strategy } from '../bots/strategy.ts';
import type { Adviser } from '../engine/advice.ts';
import { type Bot, BOT_LEVELS, type BotLevel, type Policy } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import { OptionsError } from '../engine/errors.ts';
import type { Game, GameId, GameTypes, Rules } from '../engine/game.ts';
import type { StandingOrder } from '../engine/standing-order.ts';
import type { Box } from './box.ts';
import { SHELF } from './shelf.ts';

export const games = Object.fromEntries(Object.entries(SHELF).map(([id, { game }]) => [id, game])) as {
  [Id in GameId]: (typeof SHELF)[Id]['game'];
};

export function boxOf<T extends GameTypes = GameTypes>(id: string): Box<T> {
  const box = Object.values(SHELF).find(({ game }) => game.id === id);
  if (!box) throw new OptionsError(`Unknown game "${id}". Choose from: ${Object.keys(SHELF).join(', ')}.`);
  return box as unknown as Box<T>;
}

export function gameNamed(id: string): Game {
  return boxOf(id).game;
}

export function botLevelNamed(name: string): BotLevel {
  const level = BOT_LEVELS.find((candidate) => candidate === name);
  if (!level) throw new OptionsError(`Unknown bot "${name}". Choose from: ${BOT_LEVELS.join(', ')}.`);
  return level;
}

export function policyFor<T extends GameTypes>(rules: Rules<T>, level: Exclude<BotLevel, 'champion'>): Policy<T> {
  return level === 'random' ? (RANDOM_POLICY as Policy<T>) : boxOf<T>(rules.game).policies[level](rules);
}

export function strategyFor<T extends GameTypes>(rules: Rules<T>): Strategy<T> {
  return boxOf<T>(rules.game).strategy(rules);
}

export function adviserFor<T extends GameTypes>(rules: Rules<T>): Adviser<T> {
  return boxOf<T>(rules.game).adviser(rules);
}

export function standingOrdersOf(game: GameId): readonly StandingOrder[] {
  return boxOf(game).standingOrders;
}

export function limitsTalk({ game, options }: Rules): boolean {
  return boxOf(game).limitsTalk?.(options) ?? false;
}

export function createBot<T extends GameTypes>(rules: Rules<T>, level: BotLevel, chance: Chance): Bot<T> {
  const known = botLevelNamed(level);
  if (known === 'champion') return championBot(rules, strategyFor(rules), chance);
  return policyBot(rules, policyFor(rules, known), chance);
}

export function createAnalyst<T extends GameTypes>(rules: Rules<T>, chance: Chance): Analyst<T> {
  return analystOf(rules, strategyFor(rules), chance);
}
