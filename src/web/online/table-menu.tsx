import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OrderChoices } from '../../server/protocol.ts';
import { goTo } from '../navigation.ts';
import { ActionButton } from '../race/layout.tsx';
import { Select } from '../ui/fields.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { NotifyField } from './notify-field.tsx';
import type { OnlineTable } from './online-table.ts';
import { Share } from './share.tsx';

const ASK = { value: '', label: 'Ask me' };

/** What an online race adds to the menu. */
export function TableMenu({ table, orders }: { table: OnlineTable; orders: OrderChoices }): JSX.Element {
  const { seat, seats, stage, season, orders: given = {} } = table.info;
  const [isResigning, setResigning] = useState(false);
  const task = useTask();
  const isDriving = seat !== undefined && stage === 'racing' && seats[seat].left !== 'resigned';

  function order(id: string, answer: string): void {
    const kept = Object.entries({ ...given, [id]: answer }).filter(([, value]) => value !== ASK.value);
    task.run(() => table.call('PUT', 'orders', Object.fromEntries(kept)));
  }

  return (
    <>
      {isDriving && orders.length > 0 && (
        <fieldset class="orders" disabled={task.busy}>
          <legend class="caption">
            Standing orders
            <small>Answered for you, so that nobody waits. Rivals cannot see them.</small>
          </legend>
          {orders.map(({ id, question, answers }) => (
            <div key={id} class="field">
              <span class="caption">{question}</span>
              <Select
                label={question}
                choices={[ASK, ...Object.entries(answers).map(([value, label]) => ({ value, label }))]}
                value={given[id] ?? ASK.value}
                onChange={(answer) => order(id, answer)}
              />
            </div>
          ))}
        </fieldset>
      )}
      {isDriving && <NotifyField />}
      <details class="disclosure">
        <summary>Invite someone to watch</summary>
        <Share path={`table/${table.id}`} label="Link to this table" />
      </details>
      <div class="actions">
        <Problem>{task.problem}</Problem>
        {isDriving && (
          <ActionButton
            label={isResigning ? 'Resign for good' : 'Resign'}
            detail="A bot takes your seat"
            tone={isResigning ? 'danger' : undefined}
            onClick={() => (isResigning ? task.run(() => table.call('POST', 'resign')) : setResigning(true))}
          />
        )}
        {season && <ActionButton label="Season" onClick={() => goTo(`seasons/online/${season}`)} />}
        <ActionButton label="My tables" detail={isDriving && 'You keep your seat'} onClick={() => goTo('tables')} />
      </div>
    </>
  );
}
