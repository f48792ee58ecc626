import type { Car, Open, Options, Power } from '../../../games/downforce/types.ts';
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

export function powerText({ amounts }: Options, power: Power): string {
  return {
    aggressive: `When your car is the top line of your card, it may go ${amounts.aggressive} further.`,
    cunning: "You steer your own cars, even on a rival's card.",
    determined: `On your card, a full move on rectangular spaces may go ${amounts.determined} further.`,
    strategic: 'You may skip one line of your card.',
    tricky: 'You may play your card from the bottom up.',
    unpredictable: 'Your wilds may repeat a colour that is on the card.',
    ambitious: `Your car goes ${amounts.ambitious} further whenever it crosses a betting line.`,
    bold: `On your card, a line of ${amounts.bold} or less that moves your car may be doubled.`,
    defensive: `After a card of yours that leaves your car out, it may move ${amounts.defensive}.`,
    experienced: 'When the car directly ahead drives off, yours may take its space.',
    reckless: `After squeezing diagonally between two cars, yours may go ${amounts.reckless} further.`,
    tough: `On your card, a car of yours that stops by a rumble strip may go ${amounts.tough} further, again and again.`,
  }[power];
}
