import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import { usePreference } from '../storage/preferences.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { Chat } from './chat.tsx';
import type { OnlineTable } from './online-table.ts';
import { Countdown, SeatList } from './seat-list.tsx';

/** The button at the top of an online race, and behind it the people at the table and their chat. */
export function TableTalk({ table }: { table: OnlineTable }): JSX.Element {
  const { info, turn, chat, connected } = table;
  const [isOpen, setOpen] = useState(false);
  const [read, setRead] = usePreference(`read.${table.id}`, 0);
  const task = useTask();
  const latest = chat.at(-1)?.number ?? 0;
  useEffect(() => {
    if (isOpen && latest > read) setRead(latest);
  }, [isOpen, latest]);
  const unread = chat.filter(({ number, seat }) => number > read && (seat === undefined || seat !== info.seat)).length;

  // Your own clock, or else the next to run out.
  const running = turn.deadlines?.filter((time) => time !== null).sort((a, b) => a - b);
  const deadline = turn.deadlines?.[info.seat ?? -1] ?? running?.[0];

  function hostControl(seat: Seat): JSX.Element | false {
    const isAbandoned = info.seats[seat].kind === 'person' && seat !== info.seat && !connected.seats.includes(seat);
    const handOver = (): void => task.run(() => table.call('PUT', `seats/${seat}`, { kind: 'pro' }));
    return (
      info.isHost &&
      info.stage === 'racing' &&
      isAbandoned && (
        <button
          type="button"
          class="button"
          title="They can take the seat back"
          disabled={task.busy}
          onClick={handOver}
        >
          Hand to a bot
        </button>
      )
    );
  }

  return (
    <>
      <button
        type="button"
        class="icon-button table-talk"
        aria-label={unread > 0 ? `Players and chat, ${unread} unread` : 'Players and chat'}
        onClick={() => setOpen(true)}
      >
        <Icon name="people" />
        <span>Chat</span>
        <Countdown table={table} deadline={deadline} />
        {unread > 0 && <b class="count">{unread}</b>}
      </button>
      {isOpen && (
        <Dialog title="At the table" onClose={() => setOpen(false)}>
          <SeatList table={table} extra={hostControl} />
          <Problem>{task.problem}</Problem>
          <Chat table={table} />
        </Dialog>
      )}
    </>
  );
}
