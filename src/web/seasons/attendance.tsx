import type { JSX } from 'preact';
import { currentRound, type Entrant, scoringOf } from '../../season/season.ts';
import { Select } from '../ui/fields.tsx';
import type { Task } from '../ui/use-task.ts';
import type { SeasonProps } from './link.ts';

export const ATTENDANCES = [
  { value: 'racing', label: 'Racing' },
  { value: 'stand-in', label: 'Bot stands in' },
  { value: 'absent', label: 'Sitting out' },
] as const;

interface Props extends Pick<SeasonProps, 'season' | 'send'> {
  entrant: Entrant;
  label: string;
  task: Task;
}

/** Whether an entrant is in the next race. Nothing, where there is no choice to make. */
export function Attendance({ season, send, entrant, label, task }: Props): JSX.Element | null {
  const round = currentRound(season);
  const choices = ATTENDANCES.filter(({ value }) =>
    value === 'absent' ? !scoringOf(season).hasFixedField : value === 'racing' || entrant.kind === 'person',
  );
  if (!round || round.race || choices.length < 2) return null;
  return (
    <Select<Entrant['attendance']>
      label={label}
      choices={choices}
      value={entrant.attendance}
      onChange={(attendance) => task.run(() => send({ type: 'amend', name: entrant.name, to: { attendance } }))}
    />
  );
}
