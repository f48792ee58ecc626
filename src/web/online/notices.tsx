// What floats over the board at an online table.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listed } from '../../engine/words.ts';
import { useTask } from '../ui/use-task.ts';
import { Said } from './chat.tsx';
import type { OnlineLink } from './online-link.ts';
import { type OnlineTable, useChanges } from './online-table.ts';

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
        <Absentees table={table} />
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

/** Why nothing is happening. It gives way whenever the player has something to decide. */
function Absentees({ table: { info, turn, connected } }: { table: OnlineTable }): JSX.Element | null {
  const absent = turn.waitingOn.filter((seat) => info.seats[seat].kind === 'person' && !connected.seats.includes(seat));
  if (turn.prompt || absent.length === 0) return null;
  const who = absent.length > 2 ? `${absent.length} players` : listed(absent.map((seat) => info.seats[seat].name));
  return <p class="notice">Waiting for {who} (not connected)</p>;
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
