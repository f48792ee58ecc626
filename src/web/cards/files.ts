import { MAX_DECK_BYTES } from '../../engine/deck.ts';
import { PaddockError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { deckSheetOf, playerCountsFor, readDeck } from '../../games/decks.ts';
import {
  type HouseRules,
  MAX_NAME_LENGTH,
  MAX_OPTIONS_BYTES,
  readHouseRules,
  type Settings,
  standardOptions,
} from '../../games/house-rules.ts';

function textOf(file: File, maxBytes: number): Promise<string> {
  if (file.size > maxBytes) throw new PaddockError(`The file is over the limit of ${maxBytes / 1e6} MB.`);
  return file.text();
}

export function nameOf(file: File): string {
  return file.name.replace(/(?<=.)\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
}

/** The option that holds the file's deck. */
export async function deckIn(game: Game, file: File): Promise<Settings> {
  return { [deckSheetOf(game).option]: readDeck(game, await textOf(file, MAX_DECK_BYTES)) };
}

/** Each option comes back complete, ready to be edited. The track and the players are chosen for each race. */
export async function houseRulesIn(game: Game, file: File): Promise<HouseRules> {
  const text = await textOf(file, MAX_OPTIONS_BYTES);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new PaddockError(`"${file.name}" is not a file of house rules: it is not valid JSON.`);
  }
  const { name, options } = readHouseRules(game, data, nameOf(file));
  const complete: Settings = game.configure({ ...options, players: playerCountsFor(game, options)[0] }).options;
  const keys = Object.keys(standardOptions(game)).filter(
    (key) => key in options && key !== 'track' && key !== 'players',
  );
  return { name, options: Object.fromEntries(keys.map((key) => [key, complete[key]])) };
}
