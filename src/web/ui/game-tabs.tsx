import type { JSX } from 'preact';
import type { GameId } from '../../engine/game.ts';
import { LISTINGS } from '../games/index.ts';
import './game-tabs.css';

/** Links to the same page for each game. */
export function GameTabs({ page, game }: { page: string; game: GameId }): JSX.Element {
  return (
    <nav class="game-tabs" aria-label="Game">
      {LISTINGS.map(({ id, name }) => (
        <a key={id} href={`#/${page}/${id}`} aria-current={id === game ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
