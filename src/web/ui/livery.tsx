import type { JSX } from 'preact';

/** A car's paint, and the ink that can be read on it. Its number always tells it apart without either. */
export interface Livery {
  readonly paint: string;
  readonly ink: string;
}

const DARK = '#11141a';
const LIGHT = '#ffffff';

export const LIVERIES: readonly Livery[] = [
  { paint: '#d92d37', ink: LIGHT },
  { paint: '#1f6fe0', ink: LIGHT },
  { paint: '#ffcb2e', ink: DARK },
  { paint: '#22c08a', ink: DARK },
  { paint: '#8f4fe0', ink: LIGHT },
  { paint: '#ff8a2b', ink: DARK },
  { paint: '#ff8fc2', ink: DARK },
  { paint: '#59d5f2', ink: DARK },
  { paint: '#eceef2', ink: DARK },
  { paint: '#8a5a34', ink: LIGHT },
  { paint: '#a6d632', ink: DARK },
  { paint: '#3d4a63', ink: LIGHT },
];

export function CarBadge({ livery, label }: { livery: Livery; label: string | number }): JSX.Element {
  return (
    <span class="car-badge" style={{ background: livery.paint, color: livery.ink }}>
      {label}
    </span>
  );
}
