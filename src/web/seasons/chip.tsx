import type { ComponentChildren, JSX } from 'preact';

interface Props {
  name: string;
  isChosen: boolean;
  onClick(): void;
  /** What stands before the name. */
  children: ComponentChildren;
}

/** One of a grid of names. Each keeps its place when it is tapped, so that a quick thumb finds the next. */
export function Chip({ name, isChosen, onClick, children }: Props): JSX.Element {
  return (
    <button type="button" class="button" aria-pressed={isChosen} onClick={onClick}>
      {children}
      <span class="name">{name}</span>
    </button>
  );
}
