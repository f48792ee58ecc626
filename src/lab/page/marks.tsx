import type { JSX } from 'preact';
import { SIDES } from '../wording.ts';

export function SideTag({ side }: { side: number }): JSX.Element {
  return <span class={`side-tag side-${side}`}>{SIDES[side]}</span>;
}

export function RealMark(): JSX.Element {
  return <mark title="The two sides differ by more than luck explains">Real</mark>;
}
