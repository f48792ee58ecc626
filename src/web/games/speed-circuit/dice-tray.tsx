import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Event, Outcome, Table, View } from '../../../games/speed-circuit/types.ts';
import { Die } from '../../ui/die.tsx';
import { CarBadge } from '../../ui/livery.tsx';
import { Tray } from '../tray.tsx';
import { badgeOf } from './looks.ts';

const TABLES: Record<Table, [name: string, failure: string]> = {
  chance: ['Chance', 'Crash'],
  brakes: ['Brakes', 'Failed'],
  acceleration: ['Acceleration', 'Failed'],
  topSpeed: ['Top speed', 'Failed'],
  start: ['Start', 'Stalled'],
  passThrough: ['Pass Through', 'Spin'],
};

function verdict(table: Table, outcome: Outcome): string {
  return outcome === 'good' ? 'Passed' : outcome === 'spin' ? 'Spin' : TABLES[table][1];
}

interface Props {
  view: View;
  story: readonly Event[];
  events: readonly Event[];
}

/** The latest dice, if they were rolled while the page was open. They fade away by themselves. */
export function DiceTray({ view, story, events }: Props): JSX.Element | null {
  const at = story.findLastIndex((event) => event.type === 'plots' || ('roll' in event && event.roll !== null));
  const event = story[at];
  const seenAt = useRef<number | undefined>(undefined);
  if (events.includes(event)) seenAt.current = at;
  if (at !== seenAt.current || !('roll' in event) || !event.roll) return null;
  const { dice, edge, total } = event.roll;
  const ignored = edge === 'plain' ? -1 : dice.indexOf(edge === 'advantage' ? Math.min(...dice) : Math.max(...dice));
  return (
    <Tray key={at} fades>
      <CarBadge {...badgeOf(view.cars, event.car)} />
      <b>{event.type === 'test' ? TABLES[event.table][0] : 'Grid'}</b>
      {dice.map((face, die) => (
        <Die key={die} face={face} rolls faded={die === ignored} />
      ))}
      <b class={event.type === 'test' && event.outcome !== 'good' ? 'red' : undefined}>
        {event.type === 'test' ? verdict(event.table, event.outcome) : total}
      </b>
    </Tray>
  );
}
