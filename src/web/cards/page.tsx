import type { JSX } from 'preact';
import { LISTINGS, loadScreen } from '../games/index.ts';
import { Loaded } from '../ui/loaded.tsx';
import './cards.css';
import { loadKit } from './kits.ts';
import { RulesEditor } from './rules-editor.tsx';
import { Sheets } from './sheets.tsx';

/** #/cards/<game>/<house rules>, and /print after that for the card sheets. */
export default function CardsPage({ path: [game = LISTINGS[0].id, id, print] }: { path: string[] }): JSX.Element {
  const load = async () => {
    const screen = await loadScreen(game);
    return { screen, kit: await loadKit(screen.game.id) };
  };
  return (
    <Loaded load={load}>
      {(parts) => (print ? <Sheets {...parts} id={id} /> : <RulesEditor {...parts} id={id} />)}
    </Loaded>
  );
}
