import type { JSX } from 'preact';
import { capitalised } from '../../engine/words.ts';
import { writeSeason } from '../../season/season-file.ts';
import { resultsOf, type Season } from '../../season/season.ts';
import { seasonCsv, SHEETS } from '../../season/sheets.ts';
import { download } from '../ui/download.ts';
import { Icon } from '../ui/icon.tsx';

export function Exports({ season }: { season: Season }): JSX.Element {
  const files = [
    ...(resultsOf(season).length > 0 ? SHEETS : []).map((sheet) => ({
      label: `${capitalised(sheet)} CSV`,
      save: () => download(`${season.name} ${sheet}.csv`, seasonCsv(season, sheet), 'text/csv'),
    })),
    {
      label: 'Season file',
      save: () => download(`${season.name}.season.json`, writeSeason(season), 'application/json'),
    },
  ];
  return (
    <div class="actions season-exports">
      {files.map(({ label, save }) => (
        <button key={label} type="button" class="button" onClick={save}>
          <Icon name="download" />
          {label}
        </button>
      ))}
    </div>
  );
}
