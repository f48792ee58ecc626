import type { Policies } from '../../../engine/bot.ts';
import type { Downforce } from '../types.ts';
import { pro } from './pro.ts';
import { rookie } from './rookie.ts';

export const downforcePolicies: Policies<Downforce> = { rookie, pro };
