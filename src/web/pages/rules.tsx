import type { JSX } from 'preact';
import { loadScreen } from '../games/index.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Manual } from '../ui/manual.tsx';
import { Page } from '../ui/page.tsx';

export default function RulesPage({ path: [game] }: { path: string[] }): JSX.Element {
  return (
    <Loaded load={() => loadScreen(game)}>
      {(screen) => (
        <Page title={`How to play ${screen.game.name}`}>
          <Manual html={screen.howToPlay} />
          <p class="manual">
            <a class="button primary" href={`#/setup/${game}`}>
              Set up a race
            </a>
          </p>
        </Page>
      )}
    </Loaded>
  );
}
