import type { Policies } from '../../../engine/bot.ts';
import type { SpeedCircuit } from '../types.ts';
import { pro } from './pro.ts';
import { rookie } from './rookie.ts';

export const speedCircuitPolicies: Policies<SpeedCircuit> = { rookie, pro };
