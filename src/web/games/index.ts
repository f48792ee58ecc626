import { PaddockError } from '../../engine/errors.ts';
import { fetched } from '../fetched.ts';
import { fetchBox } from '../shelf.ts';
import { downforceListing } from './downforce/listing.tsx';
import type { Listing } from './listing.ts';
import { raceway57Listing } from './raceway57/listing.tsx';
import { rallyListing } from './rally/listing.tsx';
import type { GameScreen } from './screen.ts';
import { speedCircuitListing } from './speed-circuit/listing.tsx';

export const LISTINGS: readonly Listing[] = [raceway57Listing, speedCircuitListing, downforceListing, rallyListing];

export function listingOf(id: string): Listing {
  const listing = LISTINGS.find((candidate) => candidate.id === id);
  if (!listing) throw new PaddockError('Paddock has no game by that name.');
  return listing;
}

/** The game's box comes with its screen, so a page that has the screen may use the registry. */
export async function loadScreen(id: string): Promise<GameScreen> {
  const listing = listingOf(id);
  const [screen] = await Promise.all([fetched(listing.load()), fetchBox(listing.id)]);
  return screen.default as GameScreen;
}
