// An online season with the people behind it, and what each of them may do.
import type { Seat } from '../../engine/game.ts';
import { changeSeason } from '../../season/changes.ts';
import { enter } from '../../season/entrants.ts';
import { reportOf } from '../../season/report.ts';
import { beginRound, raceFor } from '../../season/rounds.ts';
import { currentRound, findEntrant, resultsOf, type Season, seatNamed } from '../../season/season.ts';
import { nameOf, standingsOf } from '../../season/standings.ts';
import { LIMITS } from '../limits.ts';
import type { Card } from '../protocol.ts';
import { Refusal } from '../refusal.ts';
import type { Caller } from '../tables/permissions.ts';
import { newSitting } from '../tables/seating.ts';
import type { Sitting } from '../tables/sitting.ts';
import { type Holder, newId } from '../tokens.ts';
import type { ClubChange, SeasonSnapshot } from './protocol.ts';

export interface Club {
  id: string;
  season: Season;
  organiser: Holder;
  /** By entrant. Null for a bot, and for a person who has not joined. */
  holders: (Holder | null)[];
  clock: Card['clock'];
}

function seatIn({ holders }: Club, caller: Caller): Seat | undefined {
  return caller !== undefined && holders.includes(caller) ? holders.indexOf(caller) : undefined;
}

function unclaimed({ season, holders }: Club): Seat[] {
  return season.entrants.flatMap(({ kind }, seat) => (kind === 'person' && !holders[seat] ? seat : []));
}

function isMember(club: Club, caller: Caller): boolean {
  return caller === club.organiser || seatIn(club, caller) !== undefined;
}

export function checkOrganiser(club: Club, caller: Caller): void {
  if (caller === club.organiser) return;
  throw new Refusal(isMember(club, caller) ? 'not-allowed' : 'bad-token', 'Only the organiser can do that.');
}

/** Joining twice is harmless. A name that the organiser entered goes to the first person who joins under it. */
export function joinClub(club: Club, holder: Holder, name: string): Seat {
  const named = findEntrant(club.season, name);
  const waiting = unclaimed(club).find((seat) => seat === named);
  const seat = seatIn(club, holder) ?? waiting ?? enter(club.season, name, 'person');
  club.holders[seat] = holder;
  return seat;
}

/** An entrant may amend or withdraw their own entry. Everything else is the organiser's. */
export function changeClub(club: Club, caller: Caller, change: ClubChange): void {
  const { season, holders } = club;
  const isOnEntry = change.type === 'amend' || change.type === 'withdraw';
  const seat = isOnEntry ? seatNamed(season, change.name) : undefined;
  if (seat === undefined || seat !== seatIn(club, caller)) checkOrganiser(club, caller);
  if (change.type === 'clock') club.clock = change.clock ?? null;
  else if (change.type === 'hand-over') club.organiser = holderNamed(club, change.name);
  else if (change.type === 'release') holders[seatNamed(season, change.name)] = null;
  else changeSeason(season, change);
  if (change.type === 'enter') holders.push(null);
  if (change.type === 'withdraw') club.holders = holders.filter((_, other) => other !== seat);
  if (change.type === 'reschedule') checkTrackBytes(season);
}

function holderNamed({ season, holders }: Club, name: string): Holder {
  const holder = holders[seatNamed(season, name)];
  if (!holder) throw new Refusal('wrong-stage', `${name} has not joined, and so cannot be the organiser.`);
  return holder;
}

function checkTrackBytes({ rounds }: Season): void {
  if (JSON.stringify(rounds.map(({ track }) => track)).length > LIMITS.tableBytes) {
    throw new Refusal('too-large', `A season's tracks must fit in ${LIMITS.tableBytes / 1024} KB.`);
  }
}

/** Returns the id of the round's table. Nobody can drive for a person who has not joined, so a bot does. */
export function startRound(club: Club, caller: Caller, round: number): string {
  checkOrganiser(club, caller);
  const { entrants, rounds } = club.season;
  for (const seat of rounds.at(round)?.race ? [] : unclaimed(club)) {
    if (entrants[seat].attendance === 'racing') entrants[seat].attendance = 'stand-in';
  }
  return beginRound(club.season, round, newId());
}

/** The table of the round under way, with everyone seated. Whoever is stood in for can still take their seat back. */
export function tableOf({ id, season, organiser, holders, clock }: Club): Sitting {
  const race = currentRound(season)?.race;
  if (!race) throw new Error('no round is under way');
  const { options, drivers } = raceFor(season, resultsOf(season).length);
  const seats = drivers.map(() => 'open' as const);
  const table = { game: season.game, options, seats, clock, hints: false, autoStart: true };
  const sitting = newSitting(race.id, organiser, table, id);
  race.grid.forEach(({ seat, kind }, at) => {
    const left = kind === season.entrants[seat].kind ? undefined : 'replaced';
    sitting.put(at, { ...drivers[at], holder: holders[seat] ?? undefined, left });
  });
  return sitting;
}

export function snapshotOf(club: Club, caller: Caller): SeasonSnapshot {
  const { id, season, clock, organiser } = club;
  return {
    id,
    season,
    standings: standingsOf(season).map(({ title, rows }) => ({
      title,
      rows: rows.map((row) => ({ name: nameOf(season, row), ...row })),
    })),
    reports: season.rounds.map((_, round) => reportOf(season, round)),
    clock,
    unclaimed: unclaimed(club),
    seat: seatIn(club, caller),
    organiserSeat: seatIn(club, organiser),
    isOrganiser: caller === organiser,
  };
}
