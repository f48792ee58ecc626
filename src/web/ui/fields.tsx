import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Labelled {
  label: string;
  hint?: string;
}

export function Switch(props: Labelled & { checked: boolean; onChange: (checked: boolean) => void }): JSX.Element {
  return (
    <label class="field">
      <Caption {...props} />
      <input
        type="checkbox"
        role="switch"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value> extends Labelled {
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

const MOST_SEGMENTS = 5;

/** One of a few values: side by side where they fit, otherwise a list. */
export function ChoiceField<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, choices, value, onChange } = props;
  const name = useId();
  return (
    <div class="field">
      <Caption {...props} />
      {choices.length > MOST_SEGMENTS ? (
        <Select {...props} />
      ) : (
        <div class="segments" role="radiogroup" aria-label={label}>
          {choices.map((choice) => (
            <label key={choice.label}>
              <input
                type="radio"
                name={name}
                checked={choice.value === value}
                onChange={() => onChange(choice.value)}
              />
              {choice.label}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}

export function Select<Value>({ label, choices, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <select aria-label={label} onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}>
      {choices.map((choice) => (
        <option key={choice.label} selected={choice.value === value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

function Caption({ label, hint }: Labelled): JSX.Element {
  return (
    <span class="caption">
      {label}
      {hint && <small>{hint}</small>}
    </span>
  );
}
