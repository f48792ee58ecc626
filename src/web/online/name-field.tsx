import type { JSX } from 'preact';
import { LIMITS } from '../../server/limits.ts';
import { usePreference } from '../storage/preferences.ts';

export function useName(): [string, (name: string) => void] {
  return usePreference('name', '');
}

export function NameField(): JSX.Element {
  const [name, setName] = useName();
  return (
    <input
      type="text"
      class="name-field"
      aria-label="Your name"
      placeholder="Your name"
      autocomplete="nickname"
      required
      pattern=".*\S.*"
      maxLength={LIMITS.nameLength}
      value={name}
      onInput={(event) => setName(event.currentTarget.value)}
    />
  );
}
