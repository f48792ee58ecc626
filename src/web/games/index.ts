import { PaddockError } from '../../engine/errors.ts';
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

export async function loadScreen(id: string): Promise<GameScreen> {
  return (await listingOf(id).load()).default as GameScreen;
}
