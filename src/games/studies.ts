import type { GameId } from '../engine/game.ts';
import type { Study } from '../engine/study.ts';
import { downforceStudy } from './downforce/study.ts';
import { raceway57Study } from './raceway57/study.ts';
import { rallyStudy } from './rally/study.ts';
import { speedCircuitStudy } from './speed-circuit/study.ts';

export const STUDIES: Readonly<Record<GameId, Study>> = {
  raceway57: raceway57Study,
  'speed-circuit': speedCircuitStudy,
  downforce: downforceStudy,
  rally: rallyStudy,
};
