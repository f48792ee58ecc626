import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetched } from '../fetched.ts';
import { LISTINGS, loadScreen } from '../games/index.ts';
import type { Listing } from '../games/listing.ts';
import { youAndBots } from '../local/drivers.ts';
import { startRace } from '../local/garage.ts';
import { listRaces, type RaceSummary } from '../storage/saves.ts';
import { Icon } from '../ui/icon.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import './pages.css';
import { RaceRow } from './race-row.tsx';

export function Home(): JSX.Element {
  const [unfinished, setUnfinished] = useState<RaceSummary>();
  useEffect(() => {
    // Where storage is blocked there is nothing to carry on with, and starting a race will say so.
    listRaces().then(
      (races) => setUnfinished(races.find((race) => !race.result)),
      () => undefined,
    );
  }, []);
  return (
    <Page>
      <div class="hero">
        <div>
          <h1>
            Racing board games, <em>ready on the grid</em>
          </h1>
          <p>
            Race the bots, pass one screen round the table, or send friends a link. No account and nothing to install.
          </p>
        </div>
        {unfinished && <RaceRow race={unfinished} />}
      </div>
      <div class="game-cards">
        {LISTINGS.map((listing) => (
          <GameCard key={listing.id} listing={listing} />
        ))}
      </div>
    </Page>
  );
}

function GameCard({ listing }: { listing: Listing }): JSX.Element {
  const { id, name, line, players, length, Picture, rivals } = listing;
  const task = useTask();
  // The race's page and screen are fetched while the worker deals.
  const raceNow = (): void =>
    task.run(() => Promise.all([startRace(id, {}, youAndBots(rivals)), loadScreen(id), fetched(import('./race.tsx'))]));
  return (
    <article class="game-card" aria-label={name}>
      <div class="game-picture" aria-hidden="true">
        <Picture />
      </div>
      <div class="game-words">
        <h2>{name}</h2>
        <p>{line}</p>
        <p class="game-facts">
          <span>
            <Icon name="people" />
            {players}
          </span>
          <span>
            <Icon name="clock" />
            {length}
          </span>
          <a href={`#/rules/${id}`}>How to play</a>
        </p>
        <Problem>{task.problem}</Problem>
        <div class="actions">
          <button type="button" class="button primary" disabled={task.busy} onClick={raceNow}>
            Race now
          </button>
          <a class="button" href={`#/setup/${id}`}>
            Set up
          </a>
          <a class="button" href={`#/host/${id}`}>
            Play online
          </a>
        </div>
      </div>
    </article>
  );
}
