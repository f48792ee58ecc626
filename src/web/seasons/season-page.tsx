import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { sameJson } from '../../engine/json.ts';
import type { Change } from '../../season/changes.ts';
import { whyClosed } from '../../season/entrants.ts';
import { resultsOf, scoringOf } from '../../season/season.ts';
import { NameField, useName } from '../online/name-field.tsx';
import { Share } from '../online/share.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { Calendar } from './calendar.tsx';
import { Entrants } from './entrants.tsx';
import { Exports } from './exports.tsx';
import type { SeasonLink, SeasonProps, Shown } from './link.ts';
import { NextRound } from './next-round.tsx';
import { StandingsPanel } from './standings-panel.tsx';

const LOOK_EVERY = 4000;

export function SeasonPage({ link, first }: { link: SeasonLink; first: Shown }): JSX.Element {
  const [shown, setShown] = useState(first);
  const looks = useRef(0);

  async function refresh(): Promise<void> {
    const look = ++looks.current;
    const latest = await link.look();
    if (look === looks.current) setShown((before) => (sameJson(before, latest) ? before : latest));
  }

  useEffect(() => {
    // A look that fails is made good by the next.
    const peek = (): void => void (document.hidden || refresh().catch(() => undefined));
    const timer = link.invite && setInterval(peek, LOOK_EVERY);
    document.addEventListener('visibilitychange', peek);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', peek);
    };
  }, []);

  const { season, seat, unclaimed } = shown;
  const { game, about } = scoringOf(season);
  const props: SeasonProps = { ...shown, link, send: (change: Change) => link.change(change).then(refresh) };
  const hasResults = resultsOf(season).length > 0;
  const closed = whyClosed(season);
  const { invite } = link;
  const people = (
    <>
      <Entrants {...props} />
      {invite && (
        <section class="panel">
          <h2>{closed ? 'Share' : 'Invite'}</h2>
          <Share path={invite.path} label="Link to this season" />
          <p class="footnote">
            {closed ? `${closed} Anyone with the link can follow it.` : 'One link, to enter and to follow every round.'}
          </p>
        </section>
      )}
    </>
  );

  return (
    <Page title={season.name}>
      <div class="season">
        <div class="page-heading">
          <div>
            <h1>{season.name}</h1>
            <p class="footnote">{hasResults ? game.name : `${game.name} · ${about}`}</p>
          </div>
        </div>
        {invite && seat === undefined && (!closed || unclaimed.length > 0) && (
          <Joining
            expected={unclaimed.map((other) => season.entrants[other].name)}
            join={(name) => invite.join(name).then(refresh)}
          />
        )}
        <NextRound {...props} />
        <div class="setup-column">{hasResults ? <StandingsPanel season={season} ownSeat={seat} /> : people}</div>
        <div class="setup-column">
          <Calendar {...props} />
          {hasResults && people}
          <Exports {...props} />
        </div>
      </div>
    </Page>
  );
}

function Joining({ expected, join }: { expected: string[]; join(name: string): Promise<void> }): JSX.Element {
  const [name] = useName();
  const task = useTask();

  function submit(event: Event): void {
    event.preventDefault();
    task.run(() => join(name));
  }

  return (
    <form class="panel join season-join" onSubmit={submit}>
      <NameField />
      <button type="submit" class="button primary" disabled={task.busy}>
        Enter the season
      </button>
      {expected.length > 0 && (
        <p class="footnote">Already listed? Type your name as it stands: {expected.join(', ')}.</p>
      )}
      <Problem>{task.problem}</Problem>
    </form>
  );
}
