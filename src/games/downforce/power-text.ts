import type { Options, Power } from './types.ts';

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
