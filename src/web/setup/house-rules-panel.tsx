import type { JSX } from 'preact';
import type { Game } from '../../engine/game.ts';
import { capitalised } from '../../engine/words.ts';
import { DECK_SHEETS } from '../../games/decks.ts';
import { departures } from '../../games/house-rules.ts';
import { deckIn, nameOf } from '../cards/files.ts';
import { addRules, rulesChoices, rulesWithId, useHouseRules } from '../storage/house-rules.ts';
import { Select } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { type RuleChoices, withHouseRules } from './choices.ts';

interface Props {
  game: Game;
  players: number;
  choices: RuleChoices;
  onChange: (choices: Partial<RuleChoices>) => void;
}

export function HouseRulesPanel({ game, players, choices, onChange }: Props): JSX.Element {
  const all = useHouseRules(game.id);
  const chosen = rulesWithId(all, choices.rules);
  const task = useTask();
  const hasDeck = game.id in DECK_SHEETS;
  const loadDeck = (file: File): void =>
    task.run(async () => {
      const options = { ...chosen.options, ...(await deckIn(game, file)) };
      onChange({ rules: addRules(game.id, { name: nameOf(file), options }).id });
    });
  return (
    <fieldset class="panel">
      <legend>House rules</legend>
      <div class="field">
        <Select
          label="House rules"
          choices={rulesChoices(all)}
          value={chosen.id}
          onChange={(id) => onChange(withHouseRules(choices, id))}
        />
        <span class="actions">
          {hasDeck && (
            <FileButton accept=".csv,.tsv,.txt" onFile={loadDeck}>
              Load a deck
            </FileButton>
          )}
          <a class="button" href={`#/cards/${game.id}/${chosen.id}`}>
            Edit {hasDeck ? 'cards' : 'charts'}
          </a>
        </span>
      </div>
      <Problem>{task.problem}</Problem>
      <p class="footnote">
        {capitalised(departures(game, chosen.options, players).join(', ')) ||
          'Enter the cards or charts from your own box, or your club’s'}
        .
      </p>
    </fieldset>
  );
}
