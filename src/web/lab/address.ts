import type { GameId } from '../../engine/game.ts';

/** For `goTo`: the lab, open on a saved track or set to compare saved house rules with the standard ones. */
export function labAddress(game: GameId, on: { track: string } | { rules: string }): string {
  return 'track' in on ? `lab/${game}/track/${on.track}` : `lab/${game}/rules/${on.rules}`;
}
