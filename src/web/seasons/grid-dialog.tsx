import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { scoringOf } from '../../season/season.ts';
import { EntrantBadge } from './badge.tsx';
import { ChangeDialog, type DialogProps } from './change-dialog.tsx';
import { Chip } from './chip.tsx';

/** For a club with more members than one race can take. */
export function GridDialog(props: DialogProps): JSX.Element {
  const { season } = props;
  const { min, max } = scoringOf(season).game.players;
  const [names, setNames] = useState<string[]>([]);
  const fits = names.length >= min && names.length <= max;
  return (
    <ChangeDialog {...props} title="Who is racing?" action="Set the grid" changes={[fits && { type: 'grid', names }]}>
      <p role="status">{`${names.length} chosen, of ${max} at most. The others sit this round out.`}</p>
      <div class="chips">
        {season.entrants.map(({ name }, seat) => (
          <Chip
            key={name}
            name={name}
            isChosen={names.includes(name)}
            onClick={() => setNames(names.includes(name) ? names.filter((other) => other !== name) : [...names, name])}
          >
            <EntrantBadge season={season} seat={seat} />
          </Chip>
        ))}
      </div>
    </ChangeDialog>
  );
}
