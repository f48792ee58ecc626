import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listed } from '../../engine/words.ts';
import { optionsAt, whyNoRace } from '../../season/rounds.ts';
import { currentRound, resultsOf, type Round, roundName, scoringOf, type Season } from '../../season/season.ts';
import { leadersOf, nameOf, standingsOf } from '../../season/standings.ts';
import { goTo } from '../navigation.ts';
import { TrackOutline } from '../setup/track-picker.tsx';
import { Glyph } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { ChangeDialog } from './change-dialog.tsx';
import type { SeasonProps } from './link.ts';
import { ResultDialog } from './result-dialog.tsx';

const TROPHY = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8';

/** The one obvious thing to do next, or the champion. */
export function NextRound(props: SeasonProps): JSX.Element {
  const round = currentRound(props.season);
  return round ? <InHand {...props} round={round} /> : <Champions season={props.season} />;
}

function InHand({ round, ...props }: SeasonProps & { round: Round }): JSX.Element {
  const { season, link, isOrganiser, seat } = props;
  const [dialog, setDialog] = useState<'result' | 'abandon'>();
  const task = useTask();
  const index = resultsOf(season).length;
  const track = useMemo(() => optionsAt(season, round.track).track, [round]);
  const { race } = round;
  const obstacle = whyNoRace(season);
  const isDriving = !link.invite || race?.grid.some((place) => place.seat === seat);
  const close = (): void => setDialog(undefined);

  return (
    <section class="panel next-round">
      <TrackOutline track={track} />
      <div class="caption">
        <span class="kicker">{`${roundName(season, index)} of ${season.rounds.length}`}</span>
        <h2>{round.venue}</h2>
        <small role="status">{race ? 'Under way.' : (obstacle ?? gridInWords(props))}</small>
      </div>
      <div class="actions">
        <Problem>{task.problem}</Problem>
        {isOrganiser && race && (
          <button type="button" class="button" onClick={() => setDialog('abandon')}>
            Abandon
          </button>
        )}
        {isOrganiser && !race && scoringOf(season).board && season.entrants.length > 0 && (
          <button type="button" class="button" onClick={() => setDialog('result')}>
            Type in a result
          </button>
        )}
        {isOrganiser && !race && (
          <button
            type="button"
            class="button primary"
            disabled={task.busy || obstacle !== undefined}
            onClick={() => task.run(async () => goTo(link.racePath(await link.start(index))))}
          >
            Start {roundName(season, index).toLowerCase()}
          </button>
        )}
        {race && (
          <a class="button primary" href={`#/${link.racePath(race.id)}`}>
            {isDriving ? 'Go to the race' : 'Watch'}
          </a>
        )}
      </div>
      {dialog === 'result' && <ResultDialog {...props} round={index} onClose={close} />}
      {dialog === 'abandon' && race && (
        <ChangeDialog
          {...props}
          title="Abandon this race?"
          action="Abandon the race"
          change={{ type: 'abandon', race: race.id }}
          onClose={close}
        >
          <p>It will not count, even if it is played to the end. You can then start the round again.</p>
        </ChangeDialog>
      )}
    </section>
  );
}

function gridInWords({ season, unclaimed, isOrganiser }: SeasonProps): string {
  const coming = season.entrants.filter(({ attendance }) => attendance !== 'absent');
  const away = coming.filter(
    (entrant) => entrant.attendance === 'stand-in' || unclaimed.includes(season.entrants.indexOf(entrant)),
  );
  return [
    `${coming.length} on the grid.`,
    away.length > 0 && `A bot will stand in for ${listed(away.map(({ name }) => name))}.`,
    !isOrganiser && 'The organiser starts the race.',
  ]
    .filter(Boolean)
    .join(' ');
}

function Champions({ season }: { season: Season }): JSX.Element {
  const tables = standingsOf(season);
  return (
    <section class="panel next-round champions">
      <Glyph path={TROPHY} />
      {tables.map((table) => {
        const leaders = leadersOf(table);
        return (
          <div key={table.title} class="caption">
            <span class="kicker">{tables.length > 1 ? `${table.title}’ champion` : 'Champion'}</span>
            <h2>{listed(leaders.map((row) => nameOf(season, row)))}</h2>
            <small>{scoringOf(season).inWords(leaders[0].total)}</small>
          </div>
        );
      })}
    </section>
  );
}
