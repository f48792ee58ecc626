import type { JSX } from 'preact';
import type { Event } from '../../../games/raceway57/types.ts';
import { Die } from '../../ui/die.tsx';
import { CarBadge, LIVERIES } from '../../ui/livery.tsx';
import { Tray } from '../tray.tsx';
import { CardFace } from './hand.tsx';

const SHOWN: readonly Event['type'][] = ['roll', 'red-line', 'card', 'swap', 'challenge'];

/** The dice or the card on the table: the latest that were thrown or played, until another car does something. */
export function Callout({ story }: { story: readonly Event[] }): JSX.Element | null {
  const at = story.findLastIndex((event) => SHOWN.includes(event.type) || event.type === 'roll-off');
  const event = story.at(at);
  const actor = story.findLast(({ type }) => type === 'drive' || type === 'service' || SHOWN.includes(type));
  if (at < 0 || !event || ('car' in event && actor && 'car' in actor && actor.car !== event.car)) return null;
  const badge = (car: number): JSX.Element => <CarBadge livery={LIVERIES[car]} label={car + 1} />;

  function contents(): JSX.Element | null {
    switch (event?.type) {
      case 'roll':
        return (
          <>
            {badge(event.car)}
            <Die face={event.die} rolls />
          </>
        );
      case 'red-line':
        return (
          <>
            {badge(event.car)}
            <b class="red">Red Line</b>
            {event.rolls.map((die, roll) => (
              <Die
                key={roll}
                face={die}
                rolls={roll === event.rolls.length - 1}
                faded={roll === event.rolls.length - 1 && !event.holds}
              />
            ))}
          </>
        );
      case 'card':
      case 'swap':
        return (
          <>
            {badge(event.car)}
            {event.type === 'swap' && <b>Swaps</b>}
            <CardFace card={event.card} />
          </>
        );
      case 'challenge': {
        const [attack, defence] = event.dice[event.dice.length - 1];
        return (
          <>
            {badge(event.car)}
            <Die face={attack} rolls faded={attack < defence} />
            <b class="red">Challenge</b>
            <Die face={defence} rolls faded={defence < attack} />
            {badge(event.target)}
          </>
        );
      }
      case 'roll-off':
        return event.purpose === 'photo-finish' ? (
          <>
            <b>Photo finish</b>
            {event.cars.flatMap((car, roll) => [badge(car), <Die key={car} face={event.dice[roll]} rolls />])}
          </>
        ) : null;
      default:
        return null;
    }
  }

  return <Tray key={at}>{contents()}</Tray>;
}
