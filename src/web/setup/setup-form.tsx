import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameScreen } from '../games/screen.ts';
import { rulesWithId, useHouseRules } from '../storage/house-rules.ts';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import type { RuleChoices } from './choices.ts';
import { HouseRulesPanel } from './house-rules-panel.tsx';
import { OptionFields, settle } from './option-fields.tsx';
import './setup.css';
import { TrackPicker } from './track-picker.tsx';

interface Props {
  screen: GameScreen;
  heading: string;
  players: number;
  choices: RuleChoices;
  onChange: (change: Partial<RuleChoices>) => void;
  /** Who races, above the track. */
  seats: ComponentChildren;
  /** More panels, above the rules. */
  children?: ComponentChildren;
  submitLabel: string;
  onSubmit: (options: Record<string, unknown>) => Promise<void>;
}

/** The track and the rules of a new race, whether it is run here or online. */
export function SetupForm(props: Props): JSX.Element {
  const { screen, players, choices, onChange } = props;
  const { game, tracks } = screen;
  const { changes } = choices;
  const rules = rulesWithId(useHouseRules(game.id), choices.rules);
  const task = useTask();
  const { options, values, problem } = useMemo(
    () => settle(screen, players, { ...rules.options, ...changes }),
    [players, changes, rules],
  );
  const change = (key: string, value: unknown): void => onChange({ changes: { ...changes, [key]: value } });

  function submit(event: Event): void {
    event.preventDefault();
    task.run(() => props.onSubmit(options));
  }

  return (
    <form class="setup" onSubmit={submit}>
      <div class="page-heading">
        <h1>{props.heading}</h1>
        <a href={`#/rules/${game.id}`}>How to play</a>
      </div>
      <div class="setup-column">
        {props.seats}
        {tracks && (
          <TrackPicker tracks={tracks} chosen={changes.track ?? tracks[0].id} onChange={(id) => change('track', id)} />
        )}
      </div>
      <div class="setup-column">
        {props.children}
        <HouseRulesPanel game={game} players={players} choices={choices} onChange={onChange} />
        <OptionFields fields={screen.fields} players={players} values={values} onChange={change} />
      </div>
      <div class="setup-go actions">
        <Problem>{problem ?? task.problem}</Problem>
        <button type="button" class="button" onClick={() => onChange({ rules: undefined, changes: {} })}>
          Standard rules
        </button>
        <button type="submit" class="button primary" disabled={task.busy || problem !== undefined}>
          {props.submitLabel}
        </button>
      </div>
    </form>
  );
}
