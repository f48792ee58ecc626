import * as z from 'zod';
import { OptionsError } from '../engine/errors.ts';
import { GAME_IDS, type Game } from '../engine/game.ts';
import { sameJson } from '../engine/json.ts';
import { firstProblem } from '../engine/parse.ts';
import { DECK_SHEETS, describeDeck } from './decks.ts';

const FORMAT = 'paddock-house-rules';
const VERSION = 1;
export const MAX_OPTIONS_BYTES = 5_000_000;
export const MAX_NAME_LENGTH = 60;

export type Settings = Readonly<Record<string, unknown>>;

export interface HouseRules {
  readonly name: string;
  /** Any of the game's options. The rest are standard. */
  readonly options: Settings;
}

const settings = z.record(z.string(), z.unknown(), {
  error: 'this should be an object of options, such as {"laps": 2}',
});
const fileSchema = z.object({
  format: z.literal(FORMAT, { error: 'this is not a file of house rules' }),
  version: z.literal(VERSION, { error: `this Paddock reads version ${VERSION}; a later one needs an update` }),
  game: z.enum(GAME_IDS),
  name: z.string().min(1).max(MAX_NAME_LENGTH),
  options: settings,
});

export function writeHouseRules(game: Game, { name, options }: HouseRules): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game: game.id, name, options }, null, 2)}\n`;
}

/** Reads exported house rules, or a bare object of options, which is then given the name of its file. */
export function readHouseRules(game: Game, data: unknown, fileName: string): HouseRules {
  const bare = settings.safeParse(data);
  if (!bare.success) throw new OptionsError(`Bad house rules: ${firstProblem(bare.error)}.`);
  if (!('format' in bare.data)) return { name: fileName.slice(0, MAX_NAME_LENGTH), options: bare.data };
  const file = fileSchema.safeParse(data);
  if (!file.success) throw new OptionsError(`Bad house rules. ${firstProblem(file.error)}.`);
  const { name, options } = file.data;
  if (file.data.game !== game.id) throw new OptionsError(`"${name}" is for ${file.data.game}, not ${game.id}.`);
  return { name, options };
}

/** Every option's standard value. */
export function standardOptions(game: Game, players = game.players.max): Settings {
  return game.configure({ players }).options;
}

export function settingAt(options: unknown, path: readonly (string | number)[]): unknown {
  return path.reduce((part, key) => (Object.hasOwn(Object(part), key) ? Object(part)[key] : undefined), options);
}

/** Changes one value, however deep. The rest of the option that it is part of is filled in with standard values. */
export function withSetting(
  game: Game,
  options: Settings,
  path: readonly (string | number)[],
  value: unknown,
): Settings {
  const standard = standardOptions(game);
  const change = (part: unknown, depth: number): unknown => {
    if (depth === path.length) return value;
    const whole = part ?? settingAt(standard, path.slice(0, depth));
    const inside = change(settingAt(whole, [path[depth]]), depth + 1);
    const isPlace = Array.isArray(whole) && Object.hasOwn(whole, path[depth]) && path[depth] !== 'length';
    return isPlace ? whole.with(Number(path[depth]), inside) : { ...Object(whole), [path[depth]]: inside };
  };
  return change(options, 0) as Settings;
}

/** The options that are not standard, in a few words each: "laps 2", "own charts". The track is not among them. */
export function departures(game: Game, options: Settings, players?: number): string[] {
  const standard = standardOptions(game, players);
  const sheet = DECK_SHEETS[game.id];
  return Object.entries(options)
    .filter(([key, value]) => key !== 'track' && key !== 'players' && !sameJson(value, standard[key]))
    .map(([key, value]) => {
      const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      if (key === sheet?.option) return `own deck of ${describeDeck(sheet, value)}`;
      if (typeof value === 'boolean') return `${words} ${value ? 'on' : 'off'}`;
      return typeof value === 'string' || typeof value === 'number' ? `${words} ${value}` : `own ${words}`;
    });
}
