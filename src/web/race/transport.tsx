import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../ui/icon.tsx';
import './transport.css';

interface Props {
  at: number;
  last: number;
  isPlaying: boolean;
  onGo: (step: number) => void;
  onToggle: () => void;
  /** More buttons, at the end. */
  children: ComponentChildren;
}

/** A replay's buttons and slider. */
export function Transport({ at, last, isPlaying, onGo, onToggle, children }: Props): JSX.Element {
  return (
    <div class="transport">
      <div>
        <IconButton icon="first" label="To the start" onClick={() => onGo(0)} />
        <IconButton icon="back" label="Previous move" onClick={() => onGo(at - 1)} />
        <IconButton icon={isPlaying ? 'pause' : 'play'} label={isPlaying ? 'Pause' : 'Play'} onClick={onToggle} />
        <IconButton icon="forward" label="Next move" onClick={() => onGo(at + 1)} />
        <IconButton icon="last" label="To the finish" onClick={() => onGo(last)} />
      </div>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={last}
        value={at}
        onInput={(event) => onGo(event.currentTarget.valueAsNumber)}
      />
      <span class="transport-count">{`Move ${at} of ${last}`}</span>
      {children}
    </div>
  );
}
