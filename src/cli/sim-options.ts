import { existsSync } from 'node:fs';
import { OptionsError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { deckSheetOf } from '../games/decks.ts';
import { MAX_OPTIONS_BYTES, readHouseRules, type Settings, withSetting } from '../games/house-rules.ts';
import { MAX_OUTLINE_BYTES } from '../track/import/pieces.ts';
import { readJson } from './arguments.ts';
import { readDeckFile } from './cards.ts';

export interface OptionFlags {
  options?: string;
  cards?: string;
  track?: string;
  set?: string[];
}

/** The house rules' file, then the deck, the track and each setting on top of it. */
export async function readOptionFlags(game: Game, flags: OptionFlags): Promise<Settings> {
  const { options: file, cards, track, set = [] } = flags;
  let options: Settings =
    file === undefined ? {} : readHouseRules(game, await readJson(file, MAX_OPTIONS_BYTES), file).options;
  if (cards !== undefined) options = { ...options, [deckSheetOf(game).option]: await readDeckFile(game, cards) };
  if (track !== undefined) {
    options = {
      ...options,
      track: /[./\\]/.test(track) || existsSync(track) ? await readJson(track, MAX_OUTLINE_BYTES) : track,
    };
  }
  for (const setting of set) options = withSetting(game, options, ...readSetting(setting));
  return options;
}

function readSetting(setting: string): [path: string[], value: unknown] {
  const [name, value] = setting.split(/=(.*)/s);
  if (value === undefined) throw new OptionsError(`--set ${setting} needs a value, as in --set laps=4.`);
  if (name === 'players') throw new OptionsError(`Use --players in place of --set ${setting}.`);
  const path = name.split('.', 10);
  try {
    return [path, JSON.parse(value)];
  } catch {
    return [path, value];
  }
}
