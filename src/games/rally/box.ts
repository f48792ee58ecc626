import type { Box } from '../box.ts';
import { rallyAdviser } from './advice.ts';
import { rallyStrategy } from './bots/champion.ts';
import { rallyPolicies } from './bots/index.ts';
import { rally } from './index.ts';
import { rallyStudy } from './study.ts';
import type { RallyGame } from './types.ts';

export const box: Box<RallyGame> = {
  game: rally,
  policies: rallyPolicies,
  study: rallyStudy,
  standingOrders: [],
  limitsTalk: ({ talk }) => talk !== 'easy',
  strategy: rallyStrategy,
  adviser: rallyAdviser,
};
