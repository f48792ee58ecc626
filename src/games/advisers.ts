import type { Adviser } from '../engine/advice.ts';
import type { GameId, GameTypes, Rules } from '../engine/game.ts';
import { downforceAdviser } from './downforce/advice.ts';
import { raceway57Adviser } from './raceway57/advice.ts';
import { rallyAdviser } from './rally/advice.ts';
import { speedCircuitAdviser } from './speed-circuit/advice.ts';

const ADVISERS = {
  raceway57: raceway57Adviser,
  'speed-circuit': speedCircuitAdviser,
  downforce: downforceAdviser,
  rally: rallyAdviser,
} satisfies Record<GameId, unknown>;

export function adviserFor<T extends GameTypes>(rules: Rules<T>): Adviser<T> {
  return (ADVISERS[rules.game] as (rules: unknown) => unknown)(rules) as Adviser<T>;
}
