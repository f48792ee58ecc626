import type { Choice } from '../ui/fields.tsx';

export function numberChoices(...values: number[]): Choice<number>[] {
  return values.map((value) => ({ value, label: `${value}` }));
}
