import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyClosed } from '../../season/entrants.ts';
import { type Entrant, findEntrant } from '../../season/season.ts';
import { botInWords } from '../online/words.ts';
import { Glyph, Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { GLYPHS } from '../workshop/glyphs.ts';
import { Attendance, ATTENDANCES } from './attendance.tsx';
import { EntrantBadge } from './badge.tsx';
import { AddDialog, EditDialog } from './entrant-dialogs.tsx';
import type { SeasonProps } from './link.ts';

export function Entrants(props: SeasonProps): JSX.Element {
  const { season, seat: ownSeat, isOrganiser, organiserSeat, unclaimed } = props;
  const [isAdding, setAdding] = useState(false);
  const [edited, setEdited] = useState<string>();
  const task = useTask();
  const editedSeat = edited === undefined ? undefined : findEntrant(season, edited);

  function row(entrant: Entrant, seat: number): JSX.Element {
    const { name, kind, drivers, attendance } = entrant;
    const mayEdit = isOrganiser || seat === ownSeat;
    const facts = [
      seat === ownSeat && 'You',
      seat === organiserSeat && 'Organiser',
      kind !== 'person' && botInWords(kind),
      unclaimed.includes(seat) && 'Not joined yet',
      ...drivers,
      !mayEdit && attendance !== 'racing' && ATTENDANCES.find(({ value }) => value === attendance)?.label,
    ];
    return (
      <li key={name}>
        <EntrantBadge season={season} seat={seat} />
        <span class="caption">
          {name}
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        {mayEdit && <Attendance {...props} entrant={entrant} label={`${name} in the next race`} task={task} />}
        {mayEdit && (
          <button type="button" class="icon-button" aria-label={`Edit ${name}`} onClick={() => setEdited(name)}>
            <Glyph path={GLYPHS.pencil} />
          </button>
        )}
      </li>
    );
  }

  return (
    <section class="panel">
      <header>
        <h2>Entrants</h2>
        {isOrganiser && !whyClosed(season) && (
          <button type="button" class="button" aria-label="Add entrants" onClick={() => setAdding(true)}>
            <Icon name="plus" />
            Add
          </button>
        )}
      </header>
      <Problem>{task.problem}</Problem>
      <ol class="season-placings season-entrants">{season.entrants.map(row)}</ol>
      {season.entrants.length === 0 && <p class="footnote">Nobody has entered yet.</p>}
      {isAdding && <AddDialog {...props} onClose={() => setAdding(false)} />}
      {editedSeat !== undefined && <EditDialog {...props} edited={editedSeat} onClose={() => setEdited(undefined)} />}
    </section>
  );
}
