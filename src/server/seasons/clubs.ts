import type { Kysely } from 'kysely';
import { abandonRace, countRace } from '../../season/rounds.ts';
import { currentRound, SEASON_VERSION } from '../../season/season.ts';
import { progressOf } from '../../season/standings.ts';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import { databaseFailed, Refusal } from '../refusal.ts';
import type { Schema } from '../storage/schema.ts';
import type { Caller } from '../tables/permissions.ts';
import type { Rooms } from '../tables/rooms.ts';
import type { Holder } from '../tokens.ts';
import { checkOrganiser, type Club, tableOf } from './club.ts';
import type { SeasonListing } from './protocol.ts';

const MAX_ATTEMPTS = 50;

/**
 * The stored seasons. Each is one row, rewritten only if its revision is still the one that was read, so requests and
 * processes can race freely. A season learns its results by looking at its table whenever it is opened: there is no
 * message to lose in a crash, or to deliver twice.
 */
export class Clubs {
  private readonly db: Kysely<Schema>;
  private readonly rooms: Rooms;
  private readonly log: Log;

  constructor(db: Kysely<Schema>, rooms: Rooms, log: Log) {
    this.db = db;
    this.rooms = rooms;
    this.log = log;
  }

  async found(club: Club): Promise<void> {
    const row = { id: club.id, revision: 0, body: JSON.stringify(club) };
    await this.ask(
      this.db.transaction().execute(async (transaction) => {
        await transaction.insertInto('seasons').values(row).execute();
        await listMembers(transaction, club);
      }),
    );
  }

  /** The season with any finished race counted. */
  async read(id: string): Promise<Club> {
    return (await this.change(id, () => undefined)).club;
  }

  /** Resolves once the change is durable. `request` runs again if another changed the season first. */
  async change<Answer>(id: string, request: (club: Club) => Answer): Promise<{ club: Club; answer: Answer }> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const row = await this.ask(this.db.selectFrom('seasons').selectAll().where('id', '=', id).executeTakeFirst());
      if (!row)
        throw new Refusal('not-found', 'There is no such season. The link may be incomplete, or the season deleted.');
      const club = this.parse(id, row.body);
      await this.followRace(club);
      const answer = request(club);
      const body = JSON.stringify(club);
      if (body === row.body || (await this.replace(club, row.revision, body))) return { club, answer };
    }
    throw new Refusal('unavailable', 'The season is too busy. Try again.');
  }

  /** The table decides whether its race was called off or finished first, and the season follows it. */
  async callOff(id: string, caller: Caller, race?: string): Promise<void> {
    const club = await this.read(id);
    checkOrganiser(club, caller);
    const underWay = currentRound(club.season)?.race?.id;
    if (underWay === undefined || underWay !== (race ?? underWay)) return;
    await this.rooms
      .at(underWay)
      .store((sitting) => {
        if (sitting.stage === 'racing') sitting.abandon();
      })
      .catch(unlessDamaged);
  }

  /** Its finished races stay, as tables. */
  async remove(id: string, caller: Caller): Promise<void> {
    await this.callOff(id, caller);
    await this.ask(
      this.db.transaction().execute(async (transaction) => {
        await transaction.deleteFrom('seasons').where('id', '=', id).execute();
        await transaction.deleteFrom('season_members').where('season_id', '=', id).execute();
      }),
    );
  }

  async seasonsOf(holder: Holder): Promise<SeasonListing[]> {
    const rows = await this.ask(
      this.db
        .selectFrom('season_members')
        .select('season_id')
        .where('holder', '=', holder)
        .orderBy('joined_at', 'desc')
        .limit(LIMITS.seasonsListed)
        .execute(),
    );
    const listings: SeasonListing[] = [];
    for (const { season_id: id } of rows) {
      const season = (await this.read(id).catch(unlessLost))?.season;
      if (season) listings.push({ id, name: season.name, game: season.game, progress: progressOf(season) });
    }
    return listings;
  }

  /** A round is stored before its table is made, so whoever looks next makes the table if it is not there. */
  private async followRace(club: Club): Promise<void> {
    const id = currentRound(club.season)?.race?.id;
    if (id === undefined) return;
    try {
      const hasNewHost = await this.rooms.at(id).read(({ race, stage, charter }) => {
        if (stage === 'abandoned') abandonRace(club.season, id);
        else if (race) countRace(club.season, id, race.record);
        return stage === 'racing' && charter.host !== club.organiser;
      });
      if (hasNewHost) await this.rooms.at(id).store((sitting) => sitting.note({ host: club.organiser }));
    } catch (error) {
      if (error instanceof Refusal && error.reason === 'not-found') await this.rooms.at(id).found(tableOf(club));
      // The season must still open, so that its organiser can abandon a damaged race.
      else unlessDamaged(error);
    }
  }

  private replace(club: Club, revision: number, body: string): Promise<boolean> {
    return this.ask(
      this.db.transaction().execute(async (transaction) => {
        const replaced = await transaction
          .updateTable('seasons')
          .set({ revision: revision + 1, body })
          .where('id', '=', club.id)
          .where('revision', '=', revision)
          .returning('id')
          .execute();
        if (replaced.length > 0) await listMembers(transaction, club);
        return replaced.length > 0;
      }),
    );
  }

  private parse(id: string, body: string): Club {
    try {
      const club: Club = JSON.parse(body);
      if (club.season.version === SEASON_VERSION) return club;
    } catch {
      // Reported below, without the parser's message, which would quote the row.
    }
    this.log.error({ season: id }, 'a season is damaged');
    throw new Refusal('damaged', "This season cannot be read. The server's host can restore it from a backup.");
  }

  private ask<Found>(query: Promise<Found>): Promise<Found> {
    return query.catch(databaseFailed(this.log));
  }
}

async function listMembers(db: Kysely<Schema>, { id, organiser, holders }: Club): Promise<void> {
  const members = [...new Set([organiser, ...holders.flatMap((holder) => holder ?? [])])];
  await db.deleteFrom('season_members').where('season_id', '=', id).where('holder', 'not in', members).execute();
  await db
    .insertInto('season_members')
    .values(members.map((holder) => ({ holder, season_id: id, joined_at: Date.now() })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A season can be deleted between being listed and being read. */
function unlessLost(error: unknown): undefined {
  return error instanceof Refusal && error.reason === 'not-found' ? undefined : unlessDamaged(error);
}

function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof Refusal && error.reason === 'damaged')) throw error;
}
