import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import type { Driver } from '../../engine/record.ts';
import { garage } from '../local/garage.ts';
import { goTo } from '../navigation.ts';
import { ActionButton } from '../race/layout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import './coach.css';

interface Props {
  /** The saved race, and how many of its entries lead up to the move on screen. */
  id: string;
  entries: number;
  drivers: readonly Driver[];
  waitingOn: readonly Seat[];
  /** The seat to offer first. */
  seat: Seat;
  isOut(seat: Seat): boolean;
  onOpen(): void;
}

export function TakeOver({ id, entries, drivers, waitingOn, seat, isOut, onOpen }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const task = useTask();
  const start = (chosen: Seat): void =>
    task.run(async () => goTo(`race/${await garage.ask((it) => it.takeOver(id, entries, chosen))}`));
  function open(): void {
    onOpen();
    setOpen(true);
  }
  return (
    <>
      <button type="button" class="button take-over" disabled={waitingOn.length === 0} onClick={open}>
        Take over from here
      </button>
      {isOpen && (
        <Dialog title="Take over from here" onClose={() => setOpen(false)}>
          <p>Choose a seat. Bots drive the others in a new race, with fresh dice and draws. This replay is kept.</p>
          <Problem>{task.problem}</Problem>
          <div class="take-over-seats">
            {drivers.map(({ name }, each) => (
              <ActionButton
                key={each}
                label={name}
                detail={isOut(each) ? 'Nothing left to decide' : waitingOn.includes(each) && 'To play'}
                tone={each === seat ? 'primary' : undefined}
                disabled={task.busy || isOut(each)}
                onClick={() => start(each)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
