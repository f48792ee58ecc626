import type { JSX } from 'preact';
import type { Card } from '../../server/protocol.ts';
import { ChoiceField } from '../ui/fields.tsx';
import { clockInWords } from './words.ts';

type Clock = Card['clock'];

const CLOCKS: readonly Clock[] = [
  null,
  ...[30, 60, 120, 300].map((seconds) => ({ seconds })),
  ...[1, 2, 3, 7].map((days) => ({ days })),
];
const CHOICES = CLOCKS.map(clockInWords).map((label) => ({ value: label, label }));

export function ClockField({ clock, onChange }: { clock: Clock; onChange: (clock: Clock) => void }): JSX.Element {
  return (
    <ChoiceField
      label="Clock"
      hint="When it runs out, a bot takes that one decision"
      choices={CHOICES}
      value={clockInWords(clock)}
      onChange={(words) => onChange(CLOCKS.find((other) => clockInWords(other) === words) ?? null)}
    />
  );
}
