import type { Policies } from '../../../engine/bot.ts';
import { rallyOf } from '../options.ts';
import type { RallyGame } from '../types.ts';
import { crewmate } from './crewmate.ts';

export const rallyPolicies: Policies<RallyGame> = {
  rookie: ({ options }) => crewmate(rallyOf(options), { plans: false, stubbornness: 0.3, thrift: 0.2 }),
  pro: ({ options }) => crewmate(rallyOf(options), { plans: true, stubbornness: 0.03, thrift: 1 }),
};
