import type { JSX } from 'preact';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...input }: Props & { maxLength: number }): JSX.Element {
  return (
    <label class="field season-text">
      <span class="caption">{label}</span>
      <input type="text" {...input} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

/** For `namesIn`. */
export function NamesField({ label, hint, onChange, ...input }: Props & { hint: string }): JSX.Element {
  return (
    <label class="field season-names">
      <span class="caption">
        {label}
        <small>{hint}</small>
      </span>
      <textarea
        rows={4}
        maxLength={4000}
        autocapitalize="words"
        spellcheck={false}
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
