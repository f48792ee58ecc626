import type { GameId } from '../../engine/game.ts';
import type { Driver } from '../../engine/record.ts';
import { listingOf } from '../games/index.ts';
import { youAndBots } from '../local/drivers.ts';
import { readPreference, usePreference, writePreference } from '../storage/preferences.ts';

export interface RuleChoices {
  /** The id of the house rules that the race starts from. */
  rules?: string;
  /** Only the options that have been changed on top of those. */
  changes: Record<string, unknown>;
}

interface Choices extends RuleChoices {
  drivers: Driver[];
}

const firstChoices = (game: GameId): Choices => ({ drivers: youAndBots(listingOf(game).rivals), changes: {} });

/** What was last chosen on a game's set-up page. */
export function useChoices(game: GameId): [Choices, (change: Partial<Choices>) => void] {
  const [choices, choose] = usePreference(`setup.${game}`, firstChoices(game));
  return [choices, (change) => choose({ ...choices, ...change })];
}

/** Earlier changes would hide some of the house rules, so only the track is kept. */
export function withHouseRules({ changes: { track } }: RuleChoices, rules: string): RuleChoices {
  return { rules, changes: track === undefined ? {} : { track } };
}

export function chooseHouseRules(game: GameId, rules: string): void {
  const choices = readPreference(`setup.${game}`, firstChoices(game));
  writePreference(`setup.${game}`, { ...choices, ...withHouseRules(choices, rules) });
}
