import { counted, listed } from '../../engine/words.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { GAUGE_NAMES, GAUGES } from './resources.ts';
import { STANDSTILL_ROUNDS } from './turn.ts';
import type { Card, CarIndex, Ending, Event, Options, RollOffFor } from './types.ts';

const ROLL_OFFS: Record<RollOffFor, string> = {
  lanes: 'Rolling for lanes',
  start: 'Rolling to go first',
  'photo-finish': 'Photo finish',
  places: 'Rolling for a place',
};

const WINS: Record<Ending, string> = {
  flag: 'won the race!',
  'last-running': 'won: no rival is left running.',
  standstill: `won on position, after ${STANDSTILL_ROUNDS} rounds with nobody moving up.`,
};

export function carName({ teams, players }: Options, car: CarIndex, names: readonly string[]): string {
  return teams ? `${names[car % players]} (car ${car + 1})` : names[car];
}

export function cardName(card: Card): string {
  if (card === 'wild') return 'a Wild';
  return card === 8 ? 'an 8' : `a ${card}`;
}

/** In the past tense, which reads as well after "You" as after a name. */
export function comment(options: Options, event: Event, names: readonly string[]): string | undefined {
  const nameOf = (car: CarIndex): string => carName(options, car, names);
  const who = 'car' in event ? nameOf(event.car) : '';
  switch (event.type) {
    case 'roll-off': {
      const rolls = event.cars.map(
        (car, at) => `${event.purpose === 'start' ? names[car] : nameOf(car)} threw ${event.dice[at]}`,
      );
      return `${ROLL_OFFS[event.purpose]}: ${rolls.join(', ')}.`;
    }
    case 'green-flag':
      return `Green flag! ${nameOf(event.pole)} took the pole. First away: ${who}.`;
    case 'roll':
      return `${who} rolled a ${event.die}.`;
    case 'red-line': {
      const opening = event.rolls.length === 2 ? `${who} hit the Red Line and rolled` : `${who} rolled`;
      return `${opening} a ${event.rolls.at(-1)}: ${event.holds ? 'lower, so the run goes on!' : 'no lower, so the run ends.'}`;
    }
    case 'card':
      return `${who} played ${cardName(event.card)}.`;
    case 'swap':
      return `${who} eased off to swap ${cardName(event.card)}.`;
    case 'draw':
      return `${names[event.seat]} drew ${listed(event.cards.map(cardName))}.`;
    case 'discard':
      return `${names[event.seat]} gave up ${listed(event.cards.map(cardName))}.`;
    case 'drive':
      return event.dropsDown ? `${who} dropped down to the inside lane.` : undefined;
    case 'pay': {
      const distance = counted(event.steps, 'space');
      const price = `${event.cost} ${GAUGE_NAMES[event.resource]}`;
      if (event.cost === 0) return `${who} limped ${distance}.`;
      return event.wild
        ? `${who} drove ${distance}, and a Wild saved ${price}.`
        : `${who} drove ${distance} for ${price}.`;
    }
    case 'run-dry':
      return `${who} ran out of ${GAUGE_NAMES[event.resource]}.`;
    case 'lap':
      return event.lap === options.laps ? `${who} began the last lap.` : `${who} began lap ${event.lap}.`;
    case 'lead':
      return `${who} took the lead.`;
    case 'pit-in':
      return `${who} pulled into the pits.`;
    case 'service': {
      const added = GAUGES.filter((gauge) => event.repairs[gauge] > 0);
      if (added.length === 0) return `${who} waited in the pits.`;
      return `${who} took on ${listed(added.map((gauge) => `${event.repairs[gauge]} ${GAUGE_NAMES[gauge]}`))}.`;
    }
    case 'pass':
      return `${who} had nowhere to go.`;
    case 'challenge':
      return `${who} challenged ${nameOf(event.target)}: ${event.dice.map(([a, b]) => `${a} against ${b}`).join(', then ')}.`;
    case 'damage':
      return `${who} lost ${event.points} Chassis.`;
    case 'shrug-off':
      return `${who} shrugged it off with a Wild.`;
    case 'wreck':
      return `${who} crashed out of the race!`;
    case 'tow':
      return `The wreck of car ${event.car + 1} was towed away.`;
    case 'finish':
      return `${who} took the flag, ${counted(event.past, 'space')} past the line.`;
    case 'win':
      return `${who} ${WINS[event.ending]}`;
  }
}

/** A space by its lane, counted from the inside and leaving out the pits. */
export function laneName({ track, pit }: Board, space: Space): string {
  if (pit[space]) return `pit ${pit[space]}`;
  const [section, lane] = track.extents[space].ref;
  return `lane ${lane + (pit[track.sections[section][0][0]] ? 0 : 1)}`;
}
