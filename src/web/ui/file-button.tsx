import type { JSX } from 'preact';
import { Icon } from './icon.tsx';

interface Props {
  accept: string;
  onFile: (file: File) => void;
  children: string;
}

export function FileButton({ accept, onFile, children }: Props): JSX.Element {
  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Cleared, so that the same file can be chosen again once it has been mended.
    input.value = '';
    if (file) onFile(file);
  }
  return (
    <label class="button">
      <Icon name="upload" />
      {children}
      <input class="unseen" type="file" accept={accept} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
