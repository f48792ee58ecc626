import { capitalised, counted, listed, ordinal } from '../../engine/words.ts';
import { type Car, type Card, COLOURS, type Event, type Race, type Sale } from './types.ts';

const TIE_BREAKS: Record<NonNullable<Sale['tieBreak']>, string> = {
  lines: 'with more lines',
  'no-wild': 'with no wild',
  chance: 'by lot',
};

export function carName(car: Car | null): string {
  return car === null ? 'Wild' : capitalised(COLOURS[car]);
}

export function money(millions: number): string {
  return `${millions < 0 ? '−' : ''}$${Math.abs(millions)}M`;
}

/** "Red 6, Blue 4, Wild 2". */
export function cardName({ lines }: Pick<Race, 'lines'>, card: Card): string {
  return lines[card].map(({ car, value }) => `${carName(car)} ${value}`).join(', ');
}

/** In the past tense and without possessives, which reads as well after "You" as after a name. */
export function comment(race: Race, event: Event, names: readonly string[]): string | undefined {
  const who = 'seat' in event ? names[event.seat] : '';
  const car = 'car' in event ? carName(event.car) : '';
  switch (event.type) {
    case 'lot': {
      const powers = event.powers.length > 0 ? `, with ${listed(event.powers.map(capitalised))}` : '';
      return `${car} came up for sale${powers}.`;
    }
    case 'sale': {
      if (event.buyer === null) return `Nobody bid, so ${car} was left to race with no owner.`;
      const tie = event.tieBreak ? `, winning the tie ${TIE_BREAKS[event.tieBreak]}` : '';
      return `${names[event.buyer]} bought ${car} for ${money(event.price)}${tie}.`;
    }
    case 'keep':
      return `${who} kept ${capitalised(event.power)}.`;
    case 'green-flag':
      return `Green flag! ${carName(event.pole)} started on pole. First to play: ${who}.`;
    case 'card':
      return `${who} played ${cardName(race, event.card)}.`;
    case 'power': {
      const deeds = {
        cunning: `took the wheel of ${car}`,
        strategic: `skipped the ${car} line`,
        tricky: 'played the card from the bottom up',
        unpredictable: `named ${car} a second time`,
      };
      return `${capitalised(event.power)}! ${who} ${deeds[event.power]}.`;
    }
    case 'wild':
      return `${who} gave the wild to ${car}.`;
    case 'move':
      return commentOnMove(race, event);
    case 'blocked':
      if (event.moved === 0) return `${car} was boxed in and lost ${counted(event.lost, 'space')}.`;
      return `${car} was blocked after ${event.moved} and lost ${counted(event.lost, 'space')}.`;
    case 'pass':
      return `${car} passed ${listed(event.passed.map(carName))}.`;
    case 'finish':
      return event.place === 1 ? `${car} took the chequered flag!` : `${car} finished ${ordinal(event.place)}.`;
    case 'hand-discarded':
      return `${who} had every car home, and discarded the cards that were left.`;
    case 'betting-line':
      return race.options.beginner ? undefined : `${car} crossed the ${ordinal(event.bet + 1)} betting line.`;
    case 'bet':
      return `${who} secretly backed ${car}.`;
    case 'stall':
      return `${car} stalled short of the line.`;
    case 'result':
      return `${names[event.winner]} won${race.options.beginner ? '' : ` with ${money(event.scores[event.winner])}`}!`;
  }
}

function commentOnMove({ board }: Race, { car, path, line, power }: Event & { type: 'move' }): string | undefined {
  const name = carName(car);
  const danger = path.some((space) => board.dangerous[space]) ? ' over the broken road' : '';
  if (power === null) return danger ? `${name} squeezed${danger}.` : undefined;
  const spaces = counted(path.length, 'space');
  let deed = line === null ? `went ${spaces} further` : `stretched the move to ${spaces}`;
  if (power === 'experienced') deed = 'slipped into the empty space';
  if (power === 'defensive') deed = `moved up ${spaces}`;
  return `${capitalised(power)}! ${name} ${deed}${danger}.`;
}
