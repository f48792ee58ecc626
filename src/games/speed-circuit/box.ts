import type { Box } from '../box.ts';
import { speedCircuitAdviser } from './advice.ts';
import { speedCircuitStrategy } from './bots/champion.ts';
import { speedCircuitPolicies } from './bots/index.ts';
import { speedCircuit } from './index.ts';
import { speedCircuitOrders } from './standing-orders.ts';
import { speedCircuitStudy } from './study.ts';
import type { SpeedCircuit } from './types.ts';

export const box: Box<SpeedCircuit> = {
  game: speedCircuit,
  policies: speedCircuitPolicies,
  study: speedCircuitStudy,
  standingOrders: speedCircuitOrders,
  strategy: speedCircuitStrategy,
  adviser: speedCircuitAdviser,
};
