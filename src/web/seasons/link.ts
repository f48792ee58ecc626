import type { Change } from '../../season/changes.ts';
import type { SeasonSnapshot } from '../../server/seasons/protocol.ts';

/** A season as one person sees it. */
export interface Shown extends Pick<SeasonSnapshot, 'season' | 'isOrganiser' | 'seat' | 'unclaimed'> {
  /** The races that were deleted from this browser, or that stayed behind when the season was imported. */
  lostRaces?: string[];
}

/** The way to a season, on this device or on the server. */
export interface SeasonLink {
  /** Present online. */
  invite?: { path: string; join(name: string): Promise<unknown> };
  /** Present on this device. */
  remove?(): Promise<void>;
  /** The season with any finished race counted. */
  look(): Promise<Shown>;
  change(change: Change): Promise<unknown>;
  /** Resolves with the id of the round's race, which another tab may have begun first. */
  start(round: number): Promise<string>;
  racePath(race: string): string;
  /** Resolves once the race can be opened at replay/ and its id. */
  fetchReplay?(race: string): Promise<void>;
}

/** What each part of a season's page is given. */
export interface SeasonProps extends Shown {
  link: SeasonLink;
  /** Resolves once the page shows the change. */
  send(change: Change): Promise<void>;
}
