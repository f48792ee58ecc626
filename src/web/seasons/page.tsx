import type { JSX } from 'preact';
import { PaddockError } from '../../engine/errors.ts';
import { SEASON_GAMES } from '../../games/scorings.ts';
import { loadScreen } from '../games/index.ts';
import '../online/online.css';
import '../setup/setup.css';
import { Loaded } from '../ui/loaded.tsx';
import { tracksFor } from './calendar-fields.tsx';
import type { SeasonLink } from './link.ts';
import { ListPage, localListings } from './list-page.tsx';
import { localSeason } from './local-link.ts';
import { onlineSeason } from './online-link.ts';
import { PlanPage } from './plan-page.tsx';
import { SeasonPage } from './season-page.tsx';
import './seasons.css';

/** The list, new/GAME, local/ID and online/ID. */
export default function SeasonsPage({ path: [where, id = ''] }: { path: string[] }): JSX.Element {
  async function plan(): Promise<Parameters<typeof PlanPage>[0]> {
    const game = SEASON_GAMES.find((other) => other === id);
    if (!game) throw new PaddockError('That game has no championships.');
    const screen = await loadScreen(game);
    return { game, screen, tracks: await tracksFor(screen) };
  }

  async function open(): Promise<Parameters<typeof SeasonPage>[0]> {
    const link: SeasonLink = where === 'local' ? localSeason(id) : await onlineSeason(id);
    return { link, first: await link.look() };
  }

  if (where === 'new') return <Loaded load={plan}>{(props) => <PlanPage {...props} />}</Loaded>;
  if (where) return <Loaded load={open}>{(props) => <SeasonPage {...props} />}</Loaded>;
  return <Loaded load={localListings}>{(local) => <ListPage local={local} />}</Loaded>;
}
