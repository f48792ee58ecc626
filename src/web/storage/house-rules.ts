import type { GameId } from '../../engine/game.ts';
import type { HouseRules } from '../../games/house-rules.ts';
import type { Choice } from '../ui/fields.tsx';
import { readPreference, usePreference, writePreference } from './preferences.ts';
import { newId } from './saves.ts';

export interface SavedRules extends HouseRules {
  readonly id: string;
}

export const STANDARD_RULES: SavedRules = { id: 'standard', name: 'Standard rules', options: {} };

const keyOf = (game: GameId): string => `house-rules.${game}`;
const savedFor = (game: GameId): SavedRules[] => readPreference(keyOf(game), []);

/** The standard rules, then the house rules saved in this browser. */
export function useHouseRules(game: GameId): SavedRules[] {
  return [STANDARD_RULES, ...usePreference<SavedRules[]>(keyOf(game), [])[0]];
}

/** Rules that have since been deleted give way to the standard ones. */
export function rulesWithId(all: readonly SavedRules[], id: string | undefined): SavedRules {
  return all.find((rules) => rules.id === id) ?? STANDARD_RULES;
}

export function rulesChoices(all: readonly SavedRules[]): Choice<string>[] {
  return all.map(({ id, name }) => ({ value: id, label: name || 'Unnamed' }));
}

export function saveRules(game: GameId, rules: SavedRules): void {
  const saved = savedFor(game);
  const at = saved.findIndex(({ id }) => id === rules.id);
  writePreference(keyOf(game), at < 0 ? [...saved, rules] : saved.with(at, rules));
}

/** Saves them under an id and a name that no others have. */
export function addRules(game: GameId, { name, options }: HouseRules): SavedRules {
  const taken = new Set([STANDARD_RULES, ...savedFor(game)].map((rules) => rules.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name.slice(0, 54)} ${number}`;
  const rules = { id: newId(), name: free, options };
  saveRules(game, rules);
  return rules;
}

export function deleteRules(game: GameId, id: string): void {
  writePreference(
    keyOf(game),
    savedFor(game).filter((rules) => rules.id !== id),
  );
}
