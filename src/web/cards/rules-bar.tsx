import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/game.ts';
import { MAX_NAME_LENGTH, writeHouseRules } from '../../games/house-rules.ts';
import { deleteRules, rulesChoices, STANDARD_RULES } from '../storage/house-rules.ts';
import { DeleteDialog } from '../ui/delete-dialog.tsx';
import { download } from '../ui/download.ts';
import { Select } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { houseRulesIn } from './files.ts';
import type { OpenRules } from './use-rules.ts';

/** Choosing, naming, copying, exporting and deleting sets of house rules. */
export function RulesBar({ game, opened }: { game: Game; opened: OpenRules }): JSX.Element {
  const { all, rules } = opened;
  const [isDeleting, setDeleting] = useState(false);
  const task = useTask();
  const named = { name: rules.name.trim() || 'Unnamed', options: rules.options };

  function remove(): void {
    deleteRules(game.id, rules.id);
    opened.open(STANDARD_RULES.id);
    setDeleting(false);
  }

  return (
    <div class="rules-bar panel">
      <Select label="House rules" choices={rulesChoices(all)} value={rules.id} onChange={opened.open} />
      {rules === STANDARD_RULES ? (
        <small>Change anything, and it is saved in this browser as your own house rules.</small>
      ) : (
        <input
          type="text"
          aria-label="Name of these house rules"
          placeholder="Name"
          maxLength={MAX_NAME_LENGTH}
          value={rules.name}
          onInput={(event) => opened.rename(event.currentTarget.value)}
        />
      )}
      <div class="actions">
        {rules !== STANDARD_RULES && (
          <>
            <IconButton icon="cards" label="Make a copy" onClick={() => opened.add(named)} />
            <IconButton
              icon="download"
              label="Export these house rules"
              onClick={() => download(`${named.name}.json`, writeHouseRules(game, named), 'application/json')}
            />
            <IconButton icon="bin" label="Delete these house rules" onClick={() => setDeleting(true)} />
          </>
        )}
        <FileButton accept=".json" onFile={(file) => task.run(async () => opened.add(await houseRulesIn(game, file)))}>
          Import rules
        </FileButton>
      </div>
      <Problem>{task.problem}</Problem>
      {isDeleting && (
        <DeleteDialog title={`Delete ${named.name}?`} onDelete={remove} onClose={() => setDeleting(false)}>
          Races and seasons already started with these rules keep them.
        </DeleteDialog>
      )}
    </div>
  );
}
