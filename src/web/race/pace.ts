import { usePreference } from '../storage/preferences.ts';
import type { Choice } from '../ui/fields.tsx';

/** Each value multiplies how long moves take on screen. */
export const PACES: readonly Choice<number>[] = [
  { value: 1.7, label: 'Slow' },
  { value: 1, label: 'Normal' },
  { value: 0.45, label: 'Fast' },
  { value: 0, label: 'Instant' },
];

export function usePace(): [number, (pace: number) => void] {
  return usePreference('pace', 1);
}
