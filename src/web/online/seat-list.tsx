import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import type { OnlineTable } from './online-table.ts';
import { botInWords, timeInWords } from './words.ts';

/** Who is in each seat, whether they are connected, and how long they have left. */
export function SeatList({
  table,
  extra,
}: {
  table: OnlineTable;
  extra: (seat: Seat) => ComponentChildren;
}): JSX.Element {
  const { info, turn, connected } = table;

  function statusOf(seat: Seat): string {
    const { kind, left } = info.seats[seat];
    if (kind === 'open') return 'Waiting for a driver';
    if (left) return `${left === 'resigned' ? 'Resigned' : 'Away'} · a bot is driving`;
    if (kind !== 'person') return botInWords(kind);
    const presence = seat === info.seat ? 'You' : connected.seats.includes(seat) ? 'Connected' : 'Not connected';
    return turn.waitingOn.includes(seat) ? `${presence} · to move` : presence;
  }

  return (
    <>
      <ol class="seat-list" aria-label="Seats">
        {info.seats.map(({ name, kind }, seat) => (
          <li key={seat} class={kind === 'open' ? 'open' : connected.seats.includes(seat) ? 'present' : undefined}>
            <span class="seat-number">{seat + 1}</span>
            <span class="caption">
              <bdi>{name || 'Open seat'}</bdi>
              <small>{statusOf(seat)}</small>
            </span>
            <Countdown table={table} deadline={turn.deadlines?.[seat]} />
            {extra(seat)}
          </li>
        ))}
      </ol>
      {connected.spectators > 0 && <p class="footnote">{counted(connected.spectators, 'person', 'people')} watching</p>}
    </>
  );
}

const HURRY_WITHIN = 15_000;

export function Countdown({ table, deadline }: { table: OnlineTable; deadline?: number | null }): JSX.Element | null {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const ticker = deadline ? setInterval(() => setTicks((ticks) => ticks + 1), 500) : undefined;
    return () => clearInterval(ticker);
  }, [deadline]);
  if (!deadline) return null;
  const left = deadline - table.now();
  return (
    <b role="timer" class={left < HURRY_WITHIN ? 'countdown hurry' : 'countdown'}>
      {timeInWords(left)}
    </b>
  );
}
