import { useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/game.ts';
import { listed } from '../../engine/words.ts';
import type { RaceProps } from './screen.ts';

/** Names the question on screen. As a key, it starts a control afresh for each. */
export function questionOf({ view, prompt }: Pick<RaceProps, 'view' | 'prompt'>): string {
  return `${view.viewer} ${prompt?.id}`;
}

/** State that lasts only as long as the question, such as an answer that is being lined up. */
export function useDraft<Draft>(question: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const [stored, store] = useState<{ question: string; draft?: Draft }>();
  return [stored?.question === question ? stored.draft : undefined, (draft) => store({ question, draft })];
}

/** Whether the viewer is offered an action of this type, or one that passes this test. */
export function offers<T extends GameTypes & { action: { type: string } }>(
  { prompt }: RaceProps<T>,
  wanted: T['action']['type'] | ((action: T['action']) => unknown),
): boolean {
  return (
    prompt?.legal.some((action) => (typeof wanted === 'string' ? action.type === wanted : wanted(action))) === true
  );
}

/** "Waiting for Comet and Zephyr.", or nothing if it is only the viewer. */
export function waitingFor({ view, waitingOn, names }: Pick<RaceProps, 'view' | 'waitingOn' | 'names'>): string {
  const others = waitingOn.filter((seat) => seat !== view.viewer).map((seat) => names[seat]);
  return others.length > 0 ? `Waiting for ${listed(others)}.` : '';
}
