import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DECK_SHEETS } from '../../games/decks.ts';
import { standardOptions, withSetting } from '../../games/house-rules.ts';
import type { GameScreen, OptionField } from '../games/screen.ts';
import { labAddress } from '../lab/address.ts';
import { goTo } from '../navigation.ts';
import { chooseHouseRules } from '../setup/choices.ts';
import { OptionFields } from '../setup/option-fields.tsx';
import { GameTabs } from '../ui/game-tabs.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { DeckPanel } from './deck-panel.tsx';
import type { Editor, Kit } from './kit.ts';
import { NumberField, Panel } from './number-fields.tsx';
import { inWords, objectionTo } from './objections.ts';
import { RulesBar } from './rules-bar.tsx';
import { useOpenRules } from './use-rules.ts';

/** Every option is on offer to two players. */
const PLAYERS = 2;

/** The set-up page offers the usual few values of these. Here any is allowed that the game takes. */
const isNumber = ({ choices }: OptionField): boolean =>
  choices?.every(({ value, label }) => label === `${Number(value)}`) ?? false;

export function RulesEditor({ screen, kit, id }: { screen: GameScreen; kit: Kit; id?: string }): JSX.Element {
  const { game, fields } = screen;
  const opened = useOpenRules(game, id);
  const { rules } = opened;
  const values = useMemo(() => ({ ...standardOptions(game, PLAYERS), ...rules.options }), [rules]);
  const objection = useMemo(() => objectionTo(game, rules.options), [rules]);
  const sheet = DECK_SHEETS[game.id];

  const editor: Editor<typeof values> = {
    values,
    set: (path, value) => opened.change(withSetting(game, rules.options, path, value)),
    refusal(path, value) {
      const found = objectionTo(game, withSetting(game, { [path[0]]: values[path[0]] }, path, value));
      return path.every((key, depth) => found?.path[depth] === `${key}`) ? found?.cause : undefined;
    },
  };

  function race(): void {
    chooseHouseRules(game.id, rules.id);
    goTo(`setup/${game.id}`);
  }

  return (
    <Page title={`${game.name} cards and charts`}>
      <div class="page-heading">
        <h1>Cards and charts</h1>
      </div>
      <GameTabs page="cards" game={game.id} />
      <RulesBar game={game} opened={opened} />
      {sheet && <DeckPanel game={game} sheet={sheet} kit={kit} editor={editor} rulesId={rules.id} />}
      <div class="charts">
        {kit.Charts && <kit.Charts editor={{ ...editor, values: { players: PLAYERS, ...values } }} />}
        <OptionFields
          fields={fields.filter((field) => !isNumber(field))}
          players={PLAYERS}
          values={values}
          onChange={(key, value) => editor.set([key], value)}
        />
        {fields.some(isNumber) && (
          <Panel title="Numbers">
            {fields.filter(isNumber).map(({ key, label, hint }) => (
              <NumberField key={key} editor={editor} path={[key]} label={label} hint={hint} />
            ))}
          </Panel>
        )}
      </div>
      <div class="rules-go actions">
        <Problem>{opened.problem ?? (objection && inWords(objection))}</Problem>
        <IconButton icon="undo" label="Undo" wide disabled={!opened.undo} onClick={() => opened.undo?.()} />
        <button
          type="button"
          class="button"
          disabled={!!objection}
          onClick={() => goTo(labAddress(game.id, { rules: rules.id }))}
        >
          Test in the lab
        </button>
        <button type="button" class="button primary" disabled={!!objection} onClick={race}>
          Set up a race
        </button>
      </div>
    </Page>
  );
}
