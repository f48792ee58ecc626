import type { JSX } from 'preact';
import { NameField, useName } from '../online/name-field.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { EntrantBadge } from './badge.tsx';
import { Chip } from './chip.tsx';
import type { Shown } from './link.ts';

export function Joining({ season, unclaimed, join }: Shown & { join(name: string): Promise<void> }): JSX.Element {
  const [name, setName] = useName();
  const task = useTask();

  function submit(event: Event): void {
    event.preventDefault();
    task.run(() => join(name));
  }

  return (
    <form class="panel join season-join" onSubmit={submit}>
      <NameField />
      <button type="submit" class="button primary" disabled={task.busy}>
        Enter the season
      </button>
      <Problem>{task.problem}</Problem>
      {unclaimed.length > 0 && (
        <details class="disclosure" open={unclaimed.length <= 6}>
          <summary>Already listed? Choose your name</summary>
          <div class="chips">
            {unclaimed.map((seat) => {
              const listed = season.entrants[seat].name;
              return (
                <Chip key={listed} name={listed} isChosen={listed === name} onClick={() => setName(listed)}>
                  <EntrantBadge season={season} seat={seat} />
                </Chip>
              );
            })}
          </div>
        </details>
      )}
    </form>
  );
}
