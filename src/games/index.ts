import { policyBot, RANDOM_POLICY } from '../bots/policy-bot.ts';
import { type Bot, BOT_LEVELS, type BotLevel, type Policies, type Policy } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import { OptionsError } from '../engine/errors.ts';
import type { Game, GameId, GameTypes, Rules } from '../engine/game.ts';
import { downforcePolicies } from './downforce/bots/index.ts';
import { downforce } from './downforce/index.ts';
import { raceway57Policies } from './raceway57/bots/index.ts';
import { raceway57 } from './raceway57/index.ts';
import { rallyPolicies } from './rally/bots/index.ts';
import { rally } from './rally/index.ts';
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

export function createBot<T extends GameTypes>(rules: Rules<T>, level: BotLevel, chance: Chance): Bot<T> {
  const known = botLevelNamed(level);
  const policy = known === 'random' ? RANDOM_POLICY : policies[rules.game]?.[known](rules);
  return policyBot(rules, policy as Policy<T>, chance);
}
