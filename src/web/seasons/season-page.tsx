import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyClosed } from '../../season/entrants.ts';
import { resultsOf, scoringOf } from '../../season/season.ts';
import { Share } from '../online/share.tsx';
import { ChoiceField } from '../ui/fields.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { Calendar } from './calendar.tsx';
import { Entrants } from './entrants.tsx';
import { Exports } from './exports.tsx';
import { Joining } from './joining.tsx';
import type { SeasonLink, SeasonProps, Shown } from './link.ts';
import { NextRound } from './next-round.tsx';
import { SeasonRules } from './season-rules.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { StandingsPanel } from './standings-panel.tsx';
import { useSeason } from './use-season.ts';

/** Once there are results, a narrow screen shows one of these at a time. */
const PARTS = ['Standings', 'Calendar', 'Entrants'].map((label) => ({ value: label, label }));

/** The tab is kept with the page's place in the history, so that Back from a replay returns to the calendar. */
function usePart(): [string, (part: string) => void] {
  const [part, setPart] = useState(PARTS.find(({ value }) => value === history.state)?.value ?? PARTS[0].value);
  function show(next: string): void {
    history.replaceState(next, '');
    setPart(next);
  }
  return [part, show];
}

export function SeasonPage({ link, first }: { link: SeasonLink; first: Shown }): JSX.Element {
  const { shown, trouble, refresh } = useSeason(link, first);
  const [part, setPart] = usePart();
  const [isSetting, setSetting] = useState(false);
  const { season, seat, unclaimed, isOrganiser } = shown;
  const { game, about } = scoringOf(season);
  const hasResults = resultsOf(season).length > 0;
  const closed = whyClosed(season);
  const canJoin = !closed || unclaimed.length > 0;
  const { invite } = link;
  const props: SeasonProps = {
    ...shown,
    link,
    async send(...changes) {
      try {
        for (const change of changes) await link.change(change);
      } finally {
        await refresh();
      }
    },
  };
  const partClass = (name: string): string => (hasResults && name !== part ? 'setup-column elsewhere' : 'setup-column');
  // Someone who organises without racing is not asked to enter until they look at the entrants.
  const joining = invite && seat === undefined && canJoin && (
    <Joining {...shown} join={(name) => invite.join(name).then(refresh)} />
  );
  const sharing = invite && (
    <section class="panel">
      <h2>{canJoin ? 'Invite' : 'Share'}</h2>
      <p class="footnote">
        {canJoin ? 'One link, to enter and to follow every round.' : `${closed} Anyone with the link can follow it.`}
      </p>
      <Share path={invite.path} label="Link to this season" />
    </section>
  );

  return (
    <Page title={season.name}>
      <div class={hasResults ? 'season has-results' : 'season'}>
        <div class="page-heading">
          <h1>{season.name}</h1>
          {isOrganiser && (
            <button type="button" class="button" onClick={() => setSetting(true)}>
              Settings
            </button>
          )}
          <p class="footnote">{hasResults ? game.name : `${game.name} · ${about}`}</p>
        </div>
        <Problem>{trouble}</Problem>
        {!isOrganiser && joining}
        <NextRound {...props} />
        {hasResults && <ChoiceField label="Show" choices={PARTS} value={part} onChange={setPart} />}
        {hasResults && (
          <div class={partClass('Standings')}>
            <StandingsPanel season={season} ownSeat={seat} />
            <Exports season={season} />
          </div>
        )}
        <div class="season-side">
          <div class={partClass('Entrants')}>
            {isOrganiser && sharing}
            <Entrants {...props} />
            {isOrganiser ? joining : sharing}
          </div>
          <div class={partClass('Calendar')}>
            <Calendar {...props} />
            <SeasonRules {...props} />
            {!hasResults && <Exports season={season} />}
          </div>
        </div>
      </div>
      {isSetting && <SettingsDialog {...props} onClose={() => setSetting(false)} />}
    </Page>
  );
}
