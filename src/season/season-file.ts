import * as z from 'zod';
import { messageOf, RecordError } from '../engine/errors.ts';
import { firstProblem } from '../engine/parse.ts';
import { optionsAt } from './rounds.ts';
import {
  appearances,
  findEntrant,
  resultsOf,
  scoringOf,
  type Season,
  SEASON_FORMAT,
  SEASON_VERSION,
  seasonSchema,
} from './season.ts';

export const MAX_SEASON_BYTES = 5_000_000;

const header = z.object({ format: z.literal(SEASON_FORMAT), version: z.int().min(1) });

/** The calendar, the entrants and the results. Each race is a file of its own. */
export function writeSeason(season: Season): string {
  return `${JSON.stringify(season)}\n`;
}

/** To be called before a file is read into memory. */
export function checkSeasonSize(bytes: number): void {
  if (bytes > MAX_SEASON_BYTES) {
    throw new RecordError(`This file is over ${MAX_SEASON_BYTES / 1e6} MB, which is too large to be a season.`);
  }
}

/** Throws a RecordError that says what is wrong. */
export function readSeason(text: string): Season {
  const data = parseJson(text);
  const version = header.safeParse(data).data?.version;
  if (version === undefined) throw new RecordError('This file is not a Paddock season.');
  if (version > SEASON_VERSION) {
    throw new RecordError('This season was saved by a newer version of Paddock. Update Paddock to open it.');
  }
  const parsed = seasonSchema.safeParse(data);
  if (!parsed.success) throw damaged(firstProblem(parsed.error));
  const fault = faultIn(parsed.data) ?? faultInRules(parsed.data);
  if (fault) throw damaged(fault);
  return parsed.data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${SEASON_FORMAT}"`)) throw damaged('it is cut short or garbled');
    return undefined;
  }
}

function faultIn(season: Season): string | undefined {
  const { entrants, rounds } = season;
  const results = resultsOf(season);
  const hasRepeat = (items: readonly unknown[]): boolean => new Set(items).size < items.length;
  const seats = [
    ...appearances(season).map(({ seat }) => seat),
    ...rounds.flatMap((one) => one.result?.standIns ?? []),
  ];
  if (seats.some((seat) => seat >= entrants.length)) return 'a round names somebody who has not entered';
  if (hasRepeat(entrants.map(({ name }) => findEntrant(season, name)))) return 'two entrants have one name';
  if (hasRepeat(rounds.flatMap(({ race }) => race?.id ?? []))) return 'one race is in two rounds';
  if (rounds.some(({ race, result }, at) => (result ? at >= results.length : race && at > results.length))) {
    return 'a round was run before the one ahead of it';
  }
  const fields = results.map((placings) => placings.map(({ seat, car }) => `${seat}.${car}`).sort());
  if (fields.some(hasRepeat)) return 'a car is in one result twice';
  if (results.some((placings) => placings.some(({ place }) => (place ?? 0) > placings.length))) {
    return 'a result has more places than cars';
  }
  const isFixed = fields.every((field) => field.join() === fields[0].join());
  return scoringOf(season).hasFixedField && !isFixed ? 'its legs do not all have the same cars' : undefined;
}

/** Only the rounds to come need the rules. */
function faultInRules(season: Season): string | undefined {
  try {
    for (const { track, result } of season.rounds) if (!result) optionsAt(season, track);
    return undefined;
  } catch (error) {
    return messageOf(error).replace(/\.$/, '');
  }
}

function damaged(cause: string): RecordError {
  return new RecordError(`This season file is damaged: ${cause}.`);
}
