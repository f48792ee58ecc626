import type { ClubChange, SeasonSnapshot } from '../../server/seasons/protocol.ts';

/** A season as one person sees it. */
export interface Shown extends Omit<SeasonSnapshot, 'id' | 'standings' | 'reports'> {
  /** The races that were deleted from this browser, or that stayed behind when the season was imported. */
  lostRaces?: string[];
}

/** The way to a season, on this device or on the server. */
export interface SeasonLink {
  /** Present online. */
  invite?: { path: string; join(name: string): Promise<unknown> };
  /** The season with any finished race counted. */
  look(): Promise<Shown>;
  change(change: ClubChange): Promise<unknown>;
  /** Resolves with the id of the round's race, which another tab may have begun first. */
  start(round: number): Promise<string>;
  remove(): Promise<unknown>;
  racePath(race: string): string;
  /** Resolves once the race can be opened at replay/ and its id. */
  fetchReplay?(race: string): Promise<void>;
}

/** What each part of a season's page is given. */
export interface SeasonProps extends Shown {
  link: SeasonLink;
  /** Makes the changes in order, and resolves once the page shows them. */
  send(...changes: ClubChange[]): Promise<void>;
}
