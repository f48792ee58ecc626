// What floats over the board at an online table.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listed } from '../../engine/words.ts';
import { useTask } from '../ui/use-task.ts';
import { Said } from './chat.tsx';
import type { OnlineLink } from './online-link.ts';
import { type OnlineTable, useChanges } from './online-table.ts';
import { Countdown } from './seat-list.tsx';

const SLOW_MOVE_AFTER = 1200;
const CHAT_SHOWN_FOR = 6000;

export function Notices({ table, link }: { table: OnlineTable; link: OnlineLink }): JSX.Element {
  useChanges(link);
  return (
    <>
      <LatestChat table={table} />
      {link.behind ? (
        <Notice action={{ label: 'Skip', onClick: () => link.skip() }}>
          {link.behind === 'replay' ? 'Since your last turn' : 'The race is ahead of this screen'}
        </Notice>
      ) : (
        <Clocks table={table} />
      )}
      <SeatNotice table={table} />
      <ConnectionNotice table={table} />
    </>
  );
}

interface NoticeProps {
  isWarning?: boolean;
  action?: { label: string; onClick(): void };
  children: ComponentChildren;
}

function Notice({ isWarning, action, children }: NoticeProps): JSX.Element {
  return (
    <p class={isWarning ? 'notice warning' : 'notice'} role="status">
      {children}
      {action && (
        <button type="button" class="button" onClick={action.onClick}>
          {action.label}
        </button>
      )}
    </p>
  );
}

/** Whether this value has been the same for some time. */
function useHasLasted(value: unknown, ms: number): boolean {
  const [lasted, setLasted] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setLasted(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return value !== undefined && lasted === value;
}

export function ConnectionNotice({ table: { isLive, move, trouble } }: { table: OnlineTable }): JSX.Element | null {
  const isSlow = useHasLasted(move, SLOW_MOVE_AFTER);
  if (isLive) return isSlow ? <Notice isWarning>Sending your move…</Notice> : null;
  const cause = trouble ?? (navigator.onLine ? 'The connection has dropped.' : 'You are offline.');
  return (
    <Notice isWarning>
      {cause} {move ? 'Keep this page open: your move will be sent as soon as it can be.' : 'Reconnecting…'}
    </Notice>
  );
}

function SeatNotice({ table }: { table: OnlineTable }): JSX.Element | null {
  const { seat, seats, stage } = table.info;
  const task = useTask();
  const left = seat === undefined ? undefined : seats[seat].left;
  if (!left || stage === 'over') return null;
  if (left === 'resigned') return <Notice>You have resigned. A bot is driving.</Notice>;
  return (
    <Notice isWarning action={{ label: 'Take it back', onClick: () => task.run(() => table.call('POST', 'return')) }}>
      {task.problem ?? 'The host has lent your seat to a bot.'}
    </Notice>
  );
}

/** Your own clock, or who is holding the race up. */
function Clocks({ table }: { table: OnlineTable }): JSX.Element | null {
  const { info, turn, connected } = table;
  const people = turn.waitingOn.filter((seat) => info.seats[seat].kind === 'person');
  const isOwn = info.seat !== undefined && people.includes(info.seat);
  const deadline = turn.deadlines?.[isOwn ? (info.seat ?? 0) : people[0]];
  const absent = people.filter((seat) => !connected.seats.includes(seat));
  if (!deadline && (isOwn || absent.length === 0)) return null;
  const nameOf = (seat: number): string => info.seats[seat].name + (absent.includes(seat) ? ' (not connected)' : '');
  return (
    <p class="notice">
      {isOwn
        ? 'Your clock'
        : `Waiting for ${people.length > 2 ? `${people.length} players` : listed(people.map(nameOf))}`}
      <Countdown table={table} deadline={deadline} />
    </p>
  );
}

function LatestChat({ table }: { table: OnlineTable }): JSX.Element | null {
  const line = table.chat.at(-1);
  const [before] = useState(line?.number);
  const isStale = useHasLasted(line?.number, CHAT_SHOWN_FOR);
  const isOwn = line?.seat !== undefined && line.seat === table.info.seat;
  if (!line || line.number === before || isStale || isOwn || !table.info.canChat) return null;
  return (
    <div class="notice" role="status">
      <Said line={line} />
    </div>
  );
}
