import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SEASON_GAMES, type SeasonGame } from '../../games/scorings.ts';
import { checkSeasonSize, readSeason } from '../../season/season-file.ts';
import { progressOf } from '../../season/standings.ts';
import type { SeasonListing } from '../../server/seasons/protocol.ts';
import { listingOf } from '../games/index.ts';
import { goTo } from '../navigation.ts';
import { FileButton } from '../ui/file-button.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { localSeason } from './local-link.ts';
import { ownSeasons } from './online-link.ts';
import { addSeason, listSeasons } from './saves.ts';

const PITCHES: Record<SeasonGame, string> = {
  'speed-circuit':
    'A calendar of tracks, with titles for drivers and teams. Race here, or type in results from your table.',
  raceway57: 'A series of legs. Each result sets the next starting order.',
  downforce: 'A tour of the tracks, with the money added up.',
};

export async function localListings(): Promise<SeasonListing[]> {
  return Promise.all(
    (await listSeasons()).map(async ({ id }) => {
      const { season } = await localSeason(id).look();
      return { id, name: season.name, game: season.game, progress: progressOf(season) };
    }),
  );
}

export function ListPage({ local }: { local: SeasonListing[] }): JSX.Element {
  const [online, setOnline] = useState<SeasonListing[]>([]);
  const task = useTask();
  useEffect(() => task.run(() => ownSeasons().then(setOnline)), []);

  async function importFile(file: File): Promise<void> {
    checkSeasonSize(file.size);
    goTo(`seasons/local/${await addSeason(readSeason(await file.text()))}`);
  }

  return (
    <Page title="Seasons">
      <div class="page-heading">
        <h1>Seasons</h1>
        <FileButton accept=".json" onFile={(file) => task.run(() => importFile(file))}>
          Import
        </FileButton>
      </div>
      <Problem>{task.problem}</Problem>
      <div class="season-lists">
        <SeasonList heading="Online" where="online" seasons={online} />
        <SeasonList heading="On this device" where="local" seasons={local} />
        <section>
          <h2>Start a championship</h2>
          <div class="season-games">
            {SEASON_GAMES.map(listingOf).map(({ id, name, Picture }) => (
              <a key={id} class="season-game" href={`#/seasons/new/${id}`}>
                <div class="game-picture" aria-hidden="true">
                  <Picture />
                </div>
                <div class="caption">
                  <h3>{name}</h3>
                  <small>{PITCHES[id as SeasonGame]}</small>
                </div>
              </a>
            ))}
          </div>
        </section>
      </div>
    </Page>
  );
}

function SeasonList(props: { heading: string; where: string; seasons: SeasonListing[] }): JSX.Element | null {
  if (props.seasons.length === 0) return null;
  return (
    <section class="race-list">
      <h2>{props.heading}</h2>
      {props.seasons.map(({ id, name, game, progress }) => (
        <div key={id} class="race-row">
          <span class="caption">
            <strong>{name}</strong>
            <small>{`${listingOf(game).name} · ${progress}`}</small>
          </span>
          <a class="button" href={`#/seasons/${props.where}/${id}`} aria-label={`Open ${name}`}>
            Open
          </a>
        </div>
      ))}
    </section>
  );
}
