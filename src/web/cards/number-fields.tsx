import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../engine/words.ts';
import { settingAt } from '../../games/house-rules.ts';
import type { Editor, Path } from './kit.ts';

interface InputProps {
  editor: Editor;
  path: Path;
  label: string;
  step?: number;
  /** For a value that cannot be set on its own. */
  onValue?: (value: number) => void;
}

/** Takes a number as soon as the game would, and otherwise says why not and keeps the last good one. */
export function NumberInput({ editor, path, label, step, onValue }: InputProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; refusal?: string }>();
  function type(text: string): void {
    const refusal = text === '' ? 'needs a number' : editor.refusal(path, Number(text));
    setTyped({ text, refusal });
    if (refusal) return;
    if (onValue) onValue(Number(text));
    else editor.set(path, Number(text));
  }
  return (
    <span class="number-input">
      <input
        type="number"
        aria-label={label}
        aria-invalid={typed?.refusal !== undefined}
        step={step}
        value={typed?.text ?? Number(settingAt(editor.values, path) ?? 0)}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {typed?.refusal && <span role="alert">{capitalised(typed.refusal)}</span>}
    </span>
  );
}

export function NumberField({ hint, ...input }: InputProps & { hint?: string }): JSX.Element {
  return (
    <div class="field">
      <span class="caption">
        {input.label}
        {hint && <small>{hint}</small>}
      </span>
      <NumberInput {...input} />
    </div>
  );
}

interface TableProps {
  editor: Editor;
  columns: readonly string[];
  /** Each row is a list of numbers in the options. */
  rows: readonly { label: string; path: Path; step?: number }[];
  /** Takes a row's new numbers, where it is not enough to set them at its path. */
  onRow?: (path: Path, numbers: number[]) => void;
}

export function NumberTable({ editor, columns, rows, onRow = editor.set }: TableProps): JSX.Element {
  // A list that is shorter than the table has zeros after it.
  const numbersAt = (path: Path): number[] =>
    columns.map((_, at) => Number(settingAt(editor.values, [...path, at]) ?? 0));
  const padded = (path: Path): Editor => ({
    ...editor,
    refusal: (cell, value) => editor.refusal(path, numbersAt(path).with(Number(cell.at(-1)), value as number)),
  });
  return (
    <table class="number-table">
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, path, step }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map((column, at) => (
              <td key={column}>
                <NumberInput
                  editor={padded(path)}
                  path={[...path, at]}
                  label={`${label}, ${column}`}
                  step={step}
                  onValue={(value) => onRow(path, numbersAt(path).with(at, value))}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Panel({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class="panel">
      <legend>{title}</legend>
      {children}
      {note && <p class="footnote">{note}</p>}
    </fieldset>
  );
}
