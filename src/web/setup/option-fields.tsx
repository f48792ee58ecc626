import type { JSX } from 'preact';
import { messageOf } from '../../engine/errors.ts';
import type { GameScreen, OptionField } from '../games/screen.ts';
import { type Choice, ChoiceField, Switch } from '../ui/fields.tsx';

type Values = Record<string, unknown>;

const isOffered = (field: OptionField, players: number): boolean => field.offeredFor?.(players) ?? true;
const groupOf = (field: OptionField): string => field.group ?? 'Rules';

/** House rules may set a number that the field does not usually offer. */
function including(choices: readonly Choice<unknown>[], value: unknown): readonly Choice<unknown>[] {
  const isExtra = typeof value === 'number' && !choices.some((choice) => choice.value === value);
  return isExtra ? [...choices, { value, label: `${value}` }] : choices;
}

/** The options to race with, the value that each field then shows, and the game's objection if it has one. */
export function settle(
  screen: GameScreen,
  players: number,
  changes: Values,
): { options: Values; values: Values; problem?: string } {
  const withheld = screen.fields.filter((field) => !isOffered(field, players)).map(({ key }) => key);
  const options = {
    ...Object.fromEntries(Object.entries(changes).filter(([key]) => !withheld.includes(key))),
    players,
  };
  try {
    return { options, values: { ...screen.game.configure(options).options, ...options } };
  } catch (error) {
    return {
      options,
      values: { ...screen.game.configure({ players }).options, ...options },
      problem: messageOf(error),
    };
  }
}

interface Props {
  fields: readonly OptionField[];
  players: number;
  values: Values;
  onChange: (key: string, value: unknown) => void;
}

export function OptionFields({ fields, players, values, onChange }: Props): JSX.Element {
  const offered = fields.filter((field) => isOffered(field, players));
  return (
    <>
      {[...new Set(offered.map(groupOf))].map((group) => (
        <fieldset key={group} class="panel">
          <legend>{group}</legend>
          {offered
            .filter((field) => groupOf(field) === group)
            .map(({ key, label, hint, choices }) =>
              choices ? (
                <ChoiceField
                  key={key}
                  label={label}
                  hint={hint}
                  choices={including(choices, values[key])}
                  value={values[key]}
                  onChange={(value) => onChange(key, value)}
                />
              ) : (
                <Switch
                  key={key}
                  label={label}
                  hint={hint}
                  checked={values[key] === true}
                  onChange={(value) => onChange(key, value)}
                />
              ),
            )}
        </fieldset>
      ))}
    </>
  );
}
