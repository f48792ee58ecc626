import type { Car, Card, Open, View } from '../../../games/downforce/types.ts';
import type { Livery } from '../../ui/livery.tsx';

/** In the order of COLOURS. A letter goes everywhere that the colour does, so nothing depends on seeing it. */
export const PAINTS: readonly (Livery & { readonly letter: string })[] = [
  { letter: 'K', paint: '#23262e', ink: '#ffffff' },
  { letter: 'B', paint: '#1f6fe0', ink: '#ffffff' },
  { letter: 'G', paint: '#2fbf71', ink: '#11141a' },
  { letter: 'Y', paint: '#ffdf3d', ink: '#11141a' },
  { letter: 'O', paint: '#ff8a2b', ink: '#11141a' },
  { letter: 'R', paint: '#d92433', ink: '#ffffff' },
];

const WILD = { letter: '★', paint: '#ffffff', ink: '#11141a' };

export function paintOf(car: Car | null): (typeof PAINTS)[number] {
  return car === null ? WILD : PAINTS[car];
}

export function ownerName({ owners }: Open, car: Car, names: readonly string[]): string {
  const owner = owners[car];
  return owner === null ? 'No owner' : names[owner];
}

export function handOf({ viewer, seats }: View): readonly Card[] {
  return (typeof viewer === 'number' && seats[viewer].hand) || [];
}
