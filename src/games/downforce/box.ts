import type { Box } from '../box.ts';
import { downforceAdviser } from './advice.ts';
import { downforceStrategy } from './bots/champion.ts';
import { downforcePolicies } from './bots/index.ts';
import { downforce } from './index.ts';
import { downforceOrders } from './standing-orders.ts';
import { downforceStudy } from './study.ts';
import type { Downforce } from './types.ts';

export const box: Box<Downforce> = {
  game: downforce,
  policies: downforcePolicies,
  study: downforceStudy,
  standingOrders: downforceOrders,
  strategy: downforceStrategy,
  adviser: downforceAdviser,
};
