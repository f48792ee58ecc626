import type { Rules } from '../engine/game.ts';

/** Whether the rules limit what players may say to each other, as Rally's Medium and Hard do. */
export function limitsTalk({ game, options }: Rules): boolean {
  return game === 'rally' && 'talk' in options && options.talk !== 'easy';
}
