import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../engine/words.ts';
import { writeSeason } from '../../season/season-file.ts';
import { seasonCsv, SHEETS } from '../../season/sheets.ts';
import { goTo } from '../navigation.ts';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import type { SeasonProps } from './link.ts';

export function Exports({ season, link }: SeasonProps): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const task = useTask();
  const files = [
    ...SHEETS.map((sheet) => ({
      label: `${capitalised(sheet)} CSV`,
      save: () => download(`${season.name} ${sheet}.csv`, seasonCsv(season, sheet), 'text/csv'),
    })),
    {
      label: 'Season file',
      save: () => download(`${season.name}.season.json`, writeSeason(season), 'application/json'),
    },
  ];

  async function remove(): Promise<void> {
    await link.remove?.();
    goTo('seasons');
  }

  return (
    <div class="actions season-exports">
      {files.map(({ label, save }) => (
        <button key={label} type="button" class="button" onClick={save}>
          <Icon name="download" />
          {label}
        </button>
      ))}
      {link.remove && <IconButton icon="bin" label="Delete the season" onClick={() => setDeleting(true)} />}
      {isDeleting && (
        <Dialog title="Delete this season?" onClose={() => setDeleting(false)}>
          <p>Its standings cannot be brought back without its season file. Its races stay in My races.</p>
          <div class="actions">
            <Problem>{task.problem}</Problem>
            <button type="button" class="button danger" onClick={() => task.run(remove)}>
              Delete for good
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
