import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type DeckSheet, readDesigns, writeDesigns } from '../../engine/deck.ts';
import { messageOf } from '../../engine/errors.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { Problem } from '../ui/page.tsx';
import type { Kit } from './kit.ts';

interface Props {
  sheet: DeckSheet;
  kit: Kit;
  design: unknown;
  onSave: (design: unknown) => void;
  /** Absent for a new card. */
  onRemove?: () => void;
  onClose: () => void;
}

/** One row of the deck's spreadsheet as a form. The same reader checks it, so it takes the same wording. */
export function CardDialog({ sheet, kit, design, onSave, onRemove, onClose }: Props): JSX.Element {
  const [cells, setCells] = useState(() =>
    Object.fromEntries(Object.entries(sheet.cellsOf(design)).map(([key, cell]) => [key, `${cell}`])),
  );
  const keys = kit.columnsFor?.(cells) ?? Object.keys(sheet.columns);
  const lastGood = useRef(design);
  let problem: string | undefined;
  try {
    [lastGood.current] = readDesigns(
      sheet,
      writeDesigns(sheet, [Object.fromEntries(keys.map((key) => [key, cells[key]]))]),
    );
  } catch (error) {
    problem = messageOf(error).replace(/^Row \d+, column "(.*?)"/, '$1');
  }

  function save(event: Event): void {
    event.preventDefault();
    onSave(lastGood.current);
  }

  return (
    <Dialog title={onRemove ? 'Edit card' : 'New card'} wide onClose={onClose}>
      <form class="card-form" onSubmit={save}>
        <span class={problem ? 'card-face is-stale' : 'card-face'}>{kit.face?.(lastGood.current)}</span>
        <div class="card-cells">
          {keys.map((key) => {
            const [label] = sheet.columns[key];
            const set = (cell: string): void => setCells({ ...cells, [key]: cell });
            const choices = kit.choices?.[key]?.map((value) => ({ value, label: value }));
            return (
              <label key={key} data-column={key}>
                <small>{label}</small>
                {choices ? (
                  <Select label={label} choices={choices} value={cells[key]} onChange={set} />
                ) : (
                  <input
                    type="text"
                    maxLength={600}
                    value={cells[key] ?? ''}
                    onInput={(event) => set(event.currentTarget.value)}
                  />
                )}
              </label>
            );
          })}
          {kit.Help && <kit.Help />}
        </div>
        <div class="actions">
          <Problem>{problem}</Problem>
          {onRemove && (
            <button type="button" class="button" onClick={onRemove}>
              Remove
            </button>
          )}
          <button type="submit" class="button primary" disabled={problem !== undefined}>
            Save card
          </button>
        </div>
      </form>
    </Dialog>
  );
}
