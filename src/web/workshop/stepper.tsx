import type { JSX } from 'preact';
import { IconButton } from '../ui/icon.tsx';

interface Props {
  label: string;
  hint?: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, hint, value, min, max, step = 1, onChange }: Props): JSX.Element {
  return (
    <div class="field stepper" role="group" aria-label={label}>
      <span class="caption">
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <IconButton
        icon="minus"
        label={`${label}: less`}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - step))}
      />
      <output>{Math.round(value * 10) / 10}</output>
      <IconButton
        icon="plus"
        label={`${label}: more`}
        disabled={value >= max}
        onClick={() => onChange(Math.min(max, value + step))}
      />
    </div>
  );
}
