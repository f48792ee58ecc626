import type { ComponentChildren, JSX } from 'preact';
import { ordinal } from '../../engine/words.ts';
import { CarBadge, type Livery } from '../ui/livery.tsx';
import './podium.css';

export interface Placing {
  name: string;
  livery: Livery;
  label: string | number;
  /** Such as the margin or the points. */
  note?: ComponentChildren;
}

/** The first three on steps and the rest in a list, from placings in finishing order. */
export function Podium({ placings }: { placings: readonly Placing[] }): JSX.Element {
  return (
    <ol class="podium">
      {placings.map(({ name, livery, label, note }, at) => (
        <li key={at} class={at < 3 ? `step step-${at + 1}` : 'rest'}>
          <b class="place">{ordinal(at + 1)}</b>
          <CarBadge livery={livery} label={label} />
          <strong>{name}</strong>
          <small>{note}</small>
        </li>
      ))}
    </ol>
  );
}
