import { expose } from 'comlink';
import { recommendedBuild } from '../../../games/speed-circuit/bots/workshop.ts';
import { BUILD_POINTS } from '../../../games/speed-circuit/garage.ts';
import { raceOf } from '../../../games/speed-circuit/options.ts';
import type { Build, Options } from '../../../games/speed-circuit/types.ts';

/** A build for each of a team's cars. It means solving the track many times, which would freeze the page. */
function advise(options: Options): Build[] {
  return BUILD_POINTS.map((points) => recommendedBuild(raceOf(options), points));
}

export type Advise = typeof advise;

expose(advise);
