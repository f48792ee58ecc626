// Who is in a season. Each function checks everything before it changes anything.
import type { Seat } from '../engine/game.ts';
import { optionsAt } from './rounds.ts';
import {
  appearances,
  currentRound,
  type Entrant,
  findEntrant,
  scoringOf,
  type Season,
  SeasonError,
  seatNamed,
} from './season.ts';

/** Why nobody else can enter, if that is so. */
export function whyClosed(season: Season): string | undefined {
  const { maxEntrants, hasFixedField } = scoringOf(season);
  if (!currentRound(season)) return 'The season is over.';
  if (season.entrants.length >= maxEntrants) return `The season is full: it takes ${maxEntrants} entrants.`;
  if (hasFixedField && appearances(season).length > 0) return 'Entries closed when the first race began.';
  return undefined;
}

export function enter(season: Season, name: string, kind: Entrant['kind']): Seat {
  const closed = whyClosed(season);
  if (closed) throw new SeasonError('full', closed);
  checkUnused(season, name);
  // Some options suit only some numbers of players.
  optionsAt(season, currentRound(season)?.track, season.entrants.length + 1);
  return season.entrants.push({ name, kind, drivers: [], attendance: 'racing' }) - 1;
}

export function canWithdraw(season: Season, seat: Seat): boolean {
  return appearances(season).every((appearance) => appearance.seat !== seat);
}

export function withdraw(season: Season, seat: Seat): void {
  if (!canWithdraw(season, seat)) {
    throw new SeasonError('wrong-stage', `${season.entrants[seat].name} has raced, and so stays in the standings.`);
  }
  const movedUp = (other: Seat): Seat => (other > seat ? other - 1 : other);
  season.entrants.splice(seat, 1);
  for (const appearance of appearances(season)) appearance.seat = movedUp(appearance.seat);
  for (const { result } of season.rounds) if (result) result.standIns = result.standIns.map(movedUp);
}

export function amend(season: Season, seat: Seat, to: Partial<Omit<Entrant, 'kind'>>): void {
  const entrant = season.entrants[seat];
  const { name = entrant.name, drivers = entrant.drivers, attendance = entrant.attendance } = to;
  if (findEntrant(season, name) !== seat) checkUnused(season, name);
  if (attendance === 'absent') checkMaySitOut(season);
  Object.assign(entrant, { name, drivers, attendance });
}

/** Those named are in the next race, and everyone else sits it out. */
export function chooseGrid(season: Season, names: readonly string[]): void {
  const chosen = names.map((name) => seatNamed(season, name));
  if (season.entrants.some((_, seat) => !chosen.includes(seat))) checkMaySitOut(season);
  season.entrants.forEach((entrant, seat) => {
    if (!chosen.includes(seat)) entrant.attendance = 'absent';
    else if (entrant.attendance === 'absent') entrant.attendance = 'racing';
  });
}

/** A list as it is typed or pasted: a name to a line, or one line with commas. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  return (lines.length > 1 ? lines : lines[0].split(/[,;\t]/))
    .map((name) =>
      name
        .replace(/^\s*(\d+[.)]|[-*•])\s|[,;\s]+$/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
}

function checkMaySitOut(season: Season): void {
  if (scoringOf(season).hasFixedField) {
    throw new SeasonError('bad-options', 'In this game every car starts every race. A bot can stand in.');
  }
}

function checkUnused(season: Season, name: string): void {
  if (findEntrant(season, name) !== undefined) {
    throw new SeasonError('bad-options', `Somebody called ${name} is already in this season.`);
  }
}
