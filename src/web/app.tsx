import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { fetched } from './fetched.ts';
import { useRoute } from './navigation.ts';
import { Home } from './pages/home.tsx';
import { Loaded } from './ui/loaded.tsx';
import { Trouble } from './ui/page.tsx';

type PageModule = { default: ComponentType<{ path: string[] }> };

/** Each page loads on demand. The key is the first part of its address, and it is handed the rest. */
const PAGES = new Map<string, () => Promise<PageModule>>([
  ['setup', () => import('./pages/setup.tsx')],
  ['race', () => import('./pages/race.tsx')],
  ['replay', () => import('./pages/replay.tsx')],
  ['races', () => import('./pages/races.tsx')],
  ['host', () => import('./online/host-page.tsx')],
  ['table', () => import('./online/table-page.tsx')],
  ['tables', () => import('./online/tables-page.tsx')],
  ['identity', () => import('./online/identity-page.tsx')],
  ['seasons', () => import('./seasons/page.tsx')],
  ['cards', () => import('./cards/page.tsx')],
  ['lab', () => import('./lab/page.tsx')],
  ['workshop', () => import('./workshop/page.tsx')],
  ['rules', () => import('./pages/rules.tsx')],
]);

export function App(): JSX.Element {
  const route = useRoute();
  return <Route key={route.join('/')} route={route} />;
}

function Route({ route: [name, ...path] }: { route: string[] }): JSX.Element {
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (crash) return <Trouble>This page has hit a fault. Your races are saved, and reloading may clear it.</Trouble>;
  if (!name) return <Home />;
  const load = PAGES.get(name);
  if (!load) return <Trouble>There is no page at this address.</Trouble>;
  return <Loaded load={() => fetched(load())}>{({ default: Page }) => <Page path={path} />}</Loaded>;
}
