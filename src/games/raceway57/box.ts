import type { Box } from '../box.ts';
import { raceway57Adviser } from './advice.ts';
import { raceway57Strategy } from './bots/champion.ts';
import { raceway57Policies } from './bots/index.ts';
import { raceway57 } from './index.ts';
import { raceway57Orders } from './standing-orders.ts';
import { raceway57Study } from './study.ts';
import type { Raceway57 } from './types.ts';

export const box: Box<Raceway57> = {
  game: raceway57,
  policies: raceway57Policies,
  study: raceway57Study,
  standingOrders: raceway57Orders,
  strategy: raceway57Strategy,
  adviser: raceway57Adviser,
};
