import { type Analyst, analystOf } from '../bots/analyst.ts';
import { championBot } from '../bots/champion.ts';
import { policyBot, RANDOM_POLICY } from '../bots/policy-bot.ts';
import type { Strategy } from '../bots/strategy.ts';
import { type Bot, BOT_LEVELS, type BotLevel, type Policies, type Policy } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import { OptionsError } from '../engine/errors.ts';
import type { Game, GameId, GameTypes, Rules } from '../engine/game.ts';
import { downforceStrategy } from './downforce/bots/champion.ts';
import { downforcePolicies } from './downforce/bots/index.ts';
import { downforce } from './downforce/index.ts';
import { raceway57Strategy } from './raceway57/bots/champion.ts';
import { raceway57Policies } from './raceway57/bots/index.ts';
import { raceway57 } from './raceway57/index.ts';
import { rallyStrategy } from './rally/bots/champion.ts';
import { rallyPolicies } from './rally/bots/index.ts';
import { rally } from './rally/index.ts';
import { speedCircuitStrategy } from './speed-circuit/bots/champion.ts';
import { speedCircuitPolicies } from './speed-circuit/bots/index.ts';
import { speedCircuit } from './speed-circuit/index.ts';

export const games = {
  raceway57,
  'speed-circuit': speedCircuit,
  downforce,
  rally,
} satisfies Partial<Record<GameId, Game>>;

const policies: Partial<Record<GameId, Policies>> = {
  raceway57: raceway57Policies,
  'speed-circuit': speedCircuitPolicies,
  downforce: downforcePolicies,
  rally: rallyPolicies,
} satisfies Record<keyof typeof games, Policies>;

const strategies = {
  raceway57: raceway57Strategy,
  'speed-circuit': speedCircuitStrategy,
  downforce: downforceStrategy,
  rally: rallyStrategy,
} satisfies Record<GameId, unknown>;

export function gameNamed(id: string): Game {
  const game = Object.values<Game>(games).find((candidate) => candidate.id === id);
  if (!game) throw new OptionsError(`Unknown game "${id}". Choose from: ${Object.keys(games).join(', ')}.`);
  return game;
}

export function botLevelNamed(name: string): BotLevel {
  const level = BOT_LEVELS.find((candidate) => candidate === name);
  if (!level) throw new OptionsError(`Unknown bot "${name}". Choose from: ${BOT_LEVELS.join(', ')}.`);
  return level;
}

export function policyFor<T extends GameTypes>(rules: Rules<T>, level: Exclude<BotLevel, 'champion'>): Policy<T> {
  return (level === 'random' ? RANDOM_POLICY : policies[rules.game]?.[level](rules)) as Policy<T>;
}

export function strategyFor<T extends GameTypes>(rules: Rules<T>): Strategy<T> {
  return (strategies[rules.game] as (rules: unknown) => unknown)(rules) as Strategy<T>;
}

export function createBot<T extends GameTypes>(rules: Rules<T>, level: BotLevel, chance: Chance): Bot<T> {
  const known = botLevelNamed(level);
  if (known === 'champion') return championBot(rules, strategyFor(rules), chance);
  return policyBot(rules, policyFor(rules, known), chance);
}

export function createAnalyst<T extends GameTypes>(rules: Rules<T>, chance: Chance): Analyst<T> {
  return analystOf(rules, strategyFor(rules), chance);
}
