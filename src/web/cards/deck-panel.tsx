import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type DeckSheet, writeDeck } from '../../engine/deck.ts';
import type { Game } from '../../engine/game.ts';
import { sameJson } from '../../engine/json.ts';
import { counted } from '../../engine/words.ts';
import { describeDeck } from '../../games/decks.ts';
import { type Settings, standardOptions } from '../../games/house-rules.ts';
import { download } from '../ui/download.ts';
import { ChoiceField } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { CardDialog } from './card-dialog.tsx';
import { deckIn } from './files.ts';
import type { Editor, Kit } from './kit.ts';

interface Props {
  game: Game;
  sheet: DeckSheet;
  kit: Kit;
  editor: Editor<Settings>;
  rulesId: string;
}

export function DeckPanel({ game, sheet, kit, editor, rulesId }: Props): JSX.Element {
  const deck = editor.values[sheet.option];
  const standard = standardOptions(game)[sheet.option];
  const designs = sheet.designsIn(deck);
  const samples = sheet.designsIn(standard);
  const groups = [...new Set(samples.map((design) => kit.groupOf?.(design)))];
  const [group, setGroup] = useState(groups[0]);
  // One past the last design is a new one.
  const [editing, setEditing] = useState<number>();
  const task = useTask();
  const isShown = (design: unknown): boolean => kit.groupOf?.(design) === group;
  const load = (file: File): void =>
    task.run(async () => editor.set([sheet.option], (await deckIn(game, file))[sheet.option]));

  function replace(at: number, ...design: unknown[]): void {
    editor.set([sheet.option], sheet.deckOf(designs.toSpliced(at, 1, ...design)));
    if (design.length > 0) setGroup(kit.groupOf?.(design[0]));
    setEditing(undefined);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) load(file);
  }

  return (
    <section class="deck panel" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <header>
        <div class="caption">
          <h2>Deck</h2>
          <small role="status">
            {describeDeck(sheet, deck)}. {sameJson(deck, standard) && 'This deck is our own, not the printed one.'}
          </small>
        </div>
        <div class="actions">
          <button
            type="button"
            class="button"
            onClick={() => download(`${game.id}-deck.csv`, writeDeck(sheet, deck), 'text/csv')}
          >
            <Icon name="download" />
            Save CSV
          </button>
          <FileButton accept=".csv,.tsv,.txt" onFile={load}>
            Load CSV
          </FileButton>
          <a class="button" href={`#/cards/${game.id}/${rulesId}/print`}>
            Print
          </a>
        </div>
      </header>
      <Problem>{task.problem}</Problem>
      {groups.length > 1 && (
        <ChoiceField
          label="Cards"
          choices={groups.map((value) => ({ value, label: value ?? '' }))}
          value={group}
          onChange={setGroup}
        />
      )}
      <div class="designs">
        {designs.map(
          (design, at) =>
            isShown(design) && (
              <button key={at} type="button" onClick={() => setEditing(at)}>
                <span class="unseen">{`Edit ${kit.nameOf?.(design)}, ${counted(sheet.copiesOf(design), 'copy', 'copies')}`}</span>
                <span class="card-face" aria-hidden="true">
                  {kit.face?.(design)}
                </span>
                {sheet.copiesOf(design) !== 1 && (
                  <b class="copies" aria-hidden="true">
                    ×{sheet.copiesOf(design)}
                  </b>
                )}
              </button>
            ),
        )}
        <button type="button" class="new-design" onClick={() => setEditing(designs.length)}>
          <Icon name="plus" />
          New card
        </button>
      </div>
      {editing !== undefined && (
        <CardDialog
          sheet={sheet}
          kit={kit}
          design={designs[editing] ?? samples.find(isShown)}
          onSave={(design) => replace(editing, design)}
          onRemove={editing < designs.length ? () => replace(editing) : undefined}
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}
