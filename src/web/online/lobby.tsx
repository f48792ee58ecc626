import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BOT_LEVELS } from '../../engine/bot.ts';
import type { Seat } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import type { Vacancy } from '../../server/protocol.ts';
import type { GameScreen } from '../games/screen.ts';
import { goTo } from '../navigation.ts';
import '../setup/setup.css';
import { Dialog } from '../ui/dialog.tsx';
import { type Choice, Select } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { Chat } from './chat.tsx';
import { NameField, useName } from './name-field.tsx';
import { ConnectionNotice } from './notices.tsx';
import type { OnlineTable } from './online-table.ts';
import { RulesInBrief } from './rules-in-brief.tsx';
import { SeatList } from './seat-list.tsx';
import { Share } from './share.tsx';
import { botInWords, clockInWords } from './words.ts';

export const VACANCIES: readonly Choice<Vacancy>[] = [
  { value: 'open', label: 'Open' },
  ...BOT_LEVELS.map((value) => ({ value, label: botInWords(value) })),
];

/** A table before its race. */
export function Lobby({ table, screen }: { table: OnlineTable; screen: GameScreen }): JSX.Element {
  const { seats, seat: ownSeat, isHost, autoStart, hints, track, clock } = table.info;
  const [name] = useName();
  const task = useTask();
  const [isClosing, setClosing] = useState(false);
  const [rules, setRules] = useState<{ options: Record<string, unknown> }>();
  useEffect(() => void table.call<typeof rules>('GET', 'rules').then(setRules, () => undefined), [table]);
  const open = seats.filter(({ kind }) => kind === 'open').length;
  const ask = (method: string, path: string, body?: object): void => task.run(() => table.call(method, path, body));

  const hasGuests = seats.some(({ kind }, seat) => kind === 'person' && seat !== ownSeat);

  function close(): void {
    setClosing(false);
    task.run(() => table.call('POST', 'close').then(() => goTo('tables')));
  }

  function join(event: Event): void {
    event.preventDefault();
    ask('POST', 'join', { name, token: table.token });
  }

  function seatControl(seat: Seat): JSX.Element | false {
    const { kind, name: driver } = seats[seat];
    const reseat = (to: Vacancy): void => ask('PUT', `seats/${seat}`, { kind: to });
    if (seat === ownSeat) {
      return <IconButton icon="close" label="Leave your seat" onClick={() => ask('POST', 'resign')} />;
    }
    if (!isHost) return false;
    if (kind === 'person') return <IconButton icon="close" label={`Remove ${driver}`} onClick={() => reseat('open')} />;
    return <Select label={`Seat ${seat + 1}`} choices={VACANCIES} value={kind} onChange={reseat} />;
  }

  return (
    <Page title={`${screen.game.name} table`}>
      <div class="setup lobby">
        <div class="page-heading">
          <div>
            <h1>{screen.game.name}</h1>
            <p class="footnote">{[track, clockInWords(clock)].filter(Boolean).join(' · ')}</p>
          </div>
          <a href={`#/rules/${screen.game.id}`}>How to play</a>
        </div>
        <div class="setup-column">
          <ConnectionNotice table={table} />
          {ownSeat === undefined && open > 0 && (
            <form class="panel join" onSubmit={join}>
              <NameField />
              <button type="submit" class="button primary" disabled={task.busy}>
                Take a seat
              </button>
            </form>
          )}
          <Problem>{task.problem}</Problem>
          <section class="panel">
            <h2>Drivers</h2>
            <SeatList table={table} extra={seatControl} />
            <div class="lobby-start">
              <p role="status">
                {open > 0 && `${counted(open, 'seat')} open. `}
                {autoStart
                  ? 'The race starts when the grid is full.'
                  : `${isHost ? 'You start' : 'The host starts'} the race.`}
              </p>
              {isHost && (
                <button
                  type="button"
                  class={open > 0 ? 'button' : 'button primary'}
                  disabled={task.busy}
                  onClick={() => ask('POST', 'start')}
                >
                  {open > 0 ? `Start with ${counted(open, 'Pro bot')}` : 'Start the race'}
                </button>
              )}
            </div>
          </section>
          <section class="panel">
            <h2>Invite friends</h2>
            <Share path={`table/${table.id}`} label="Link to this table" />
          </section>
        </div>
        <div class="setup-column">
          {rules && (
            <RulesInBrief
              screen={screen}
              options={rules.options}
              more={hints ? [{ label: 'Hints', words: 'Allowed' }] : []}
            />
          )}
          <section class="panel">
            <h2>Chat</h2>
            <Chat table={table} />
          </section>
          {isHost && (
            <button type="button" class="button" onClick={() => (hasGuests ? setClosing(true) : close())}>
              Close this table
            </button>
          )}
        </div>
      </div>
      {isClosing && (
        <Dialog title="Close this table?" onClose={() => setClosing(false)}>
          <p>Those who have taken a seat are told that the race is off.</p>
          <div class="actions">
            <button type="button" class="button danger" onClick={close}>
              Close it for everyone
            </button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}
