import type { Policies } from '../../../engine/bot.ts';
import type { Raceway57 } from '../types.ts';
import { pro } from './pro.ts';
import { rookie } from './rookie.ts';

export const raceway57Policies: Policies<Raceway57> = { rookie, pro };
