import type { JSX } from 'preact';
import { comment } from '../../../games/downforce/commentary.ts';
import type { Event } from '../../../games/downforce/types.ts';
import { CardFace } from './pieces.tsx';
import { Reveal } from './saleroom.tsx';
import type { SheetProps } from './score-sheet.tsx';
import { explainCard } from './teaching.ts';

/** A banner lasts for this many events at most. */
const RECENT = 5;

function isAnnounced(event: Event): boolean {
  return event.type === 'power' || event.type === 'finish' || (event.type === 'move' && event.power !== null);
}

/** Over the board: the card on the table, the last bids, and a banner when a power fires or a car finishes. */
export function Callouts(props: SheetProps & { story: readonly Event[]; events: readonly Event[] }): JSX.Element {
  const { race, names, story, events } = props;
  const playedAt = story.findLastIndex(({ type }) => type === 'card');
  const played = story[playedAt];
  const announcedAt = story.findLastIndex(isAnnounced);
  const [moving] = events.flatMap((event) => (event.type === 'move' ? (event.line ?? []) : []));
  const sale = events.find((event) => event.type === 'sale');
  return (
    <div class="df-callouts" aria-hidden="true">
      {played?.type === 'card' && (
        <div key={`card ${playedAt}`} class="df-played" data-explain={explainCard(race, played.card)}>
          <CardFace race={race} card={played.card} lit={props.view.phase === 'resolve' ? moving : undefined} />
          <small>{names[played.seat]}</small>
        </div>
      )}
      {announcedAt > playedAt && story.length - announcedAt <= RECENT && (
        <p key={announcedAt} class="df-banner">
          {comment(race, story[announcedAt], names)}
        </p>
      )}
      {sale && <Reveal race={race} sale={sale} names={names} />}
    </div>
  );
}
