// From a round's start to its result. Each function checks everything before it changes anything.
import { STAND_IN } from '../engine/bot.ts';
import type { GameTypes } from '../engine/game.ts';
import { type Driver, type RaceRecord, refereeViewAfter } from '../engine/record.ts';
import { eventsOf } from '../table/replay.ts';
import type { TrackFile } from '../track/file.ts';
import { currentRound, resultsOf, type Round, roundName, scoringOf, type Season, SeasonError } from './season.ts';

type Grid = NonNullable<Round['race']>['grid'];
type RaceOptions = GameTypes['options'] & { track: TrackFile };

/** What a table needs to run a round. */
export interface RaceSetup {
  options: GameTypes['options'];
  drivers: Driver[];
}

/** The season's rules on one track, for the nearest number of players that the game takes. */
export function optionsAt(season: Season, track: unknown, entrants = season.entrants.length): RaceOptions {
  const { game } = scoringOf(season);
  const players = Math.min(Math.max(entrants, game.players.min), game.players.max);
  return game.configure({ ...season.options, track, players }).options as RaceOptions;
}

function gridOf({ entrants }: Season): Grid {
  return entrants.flatMap(({ kind, attendance }, seat) => {
    if (attendance === 'absent') return [];
    return { seat, kind: kind === 'person' && attendance === 'stand-in' ? STAND_IN : kind };
  });
}

/** How many more must sit out before the rest fit on the grid. */
export function surplusOf(season: Season): number {
  return Math.max(0, gridOf(season).length - scoringOf(season).game.players.max);
}

/** Why those who are coming cannot race, if that is so. */
export function whyNoRace(season: Season): string | undefined {
  const { min, max } = scoringOf(season).game.players;
  const surplus = surplusOf(season);
  if (gridOf(season).length < min) return `A race needs at least ${min} on the grid.`;
  return surplus > 0 ? `A race takes ${max} at most, so ${surplus} must sit this one out.` : undefined;
}

export function roundInHand(season: Season, index: number): Round {
  const round = season.rounds.at(index);
  if (!round) throw new SeasonError('not-found', `This season has no ${roundName(season, index).toLowerCase()}.`);
  if (round !== currentRound(season)) {
    const why = round.result ? 'already has its result' : 'must wait for the one before it';
    throw new SeasonError('wrong-stage', `${roundName(season, index)} ${why}.`);
  }
  return round;
}

/** The race for the round in hand: as it began, or as it would begin now. */
export function raceFor(season: Season, index: number): RaceSetup {
  const { track, race } = roundInHand(season, index);
  const problem = race ? undefined : whyNoRace(season);
  if (problem) throw new SeasonError('wrong-stage', problem);
  const grid = race?.grid ?? gridOf(season);
  const options = optionsAt(season, track, grid.length);
  return {
    options: scoringOf(season).carryOver?.(options, resultsOf(season), season.rounds.length) ?? options,
    drivers: grid.map(({ seat, kind }) => ({ name: season.entrants[seat].name, kind })),
  };
}

/** Names the one race that can count for a round, and returns its id. A round that has a race keeps it. */
export function beginRound(season: Season, index: number, id: string): string {
  const begun = season.rounds.at(index)?.race;
  if (begun) return begun.id;
  raceFor(season, index);
  if (season.rounds.some(({ race }) => race?.id === id)) {
    throw new SeasonError('wrong-stage', 'That race has already been counted.');
  }
  season.rounds[index].race = { id, grid: gridOf(season) };
  return id;
}

/** Scores a finished race, if it is the one that the round in hand is waiting for. Anything else changes nothing. */
export function countRace(season: Season, id: string, record: RaceRecord): boolean {
  const round = currentRound(season);
  if (round?.race?.id !== id || !record.result) return false;
  const { grid } = round.race;
  if (record.game !== season.game || record.drivers.length !== grid.length) {
    throw new SeasonError('bad-options', 'That is not the race that was set up for this round.');
  }
  const scoring = scoringOf(season);
  const { options } = scoring.game.configure(record.options);
  const placings = scoring.classify(options, refereeViewAfter(record, record.entries.length), eventsOf(record));
  const isStoodInFor = ({ seat }: Grid[number], at: number): boolean =>
    season.entrants[seat].kind === 'person' && record.drivers[at].kind !== 'person';
  closeRound(season, round, {
    placings: placings.map((placing) => ({ ...placing, seat: grid[placing.seat].seat })),
    standIns: grid.filter(isStoodInFor).map(({ seat }) => seat),
  });
  return true;
}

/** An absence is for one round only. */
export function closeRound(season: Season, round: Round, result: Round['result']): void {
  round.result = result;
  for (const entrant of season.entrants) entrant.attendance = 'racing';
}

/** Frees the round in hand to be raced again. The race that it had will never count. */
export function abandonRace(season: Season, id: string): void {
  const round = season.rounds.find(({ race }) => race?.id === id);
  if (round?.result) throw new SeasonError('wrong-stage', 'That race has finished, and its result stands.');
  delete round?.race;
}
