import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listed } from '../../engine/words.ts';
import { optionsAt, surplusOf, whyNoRace } from '../../season/rounds.ts';
import { currentRound, resultsOf, type Round, roundName, scoringOf, type Season } from '../../season/season.ts';
import { leadersOf, nameOf, standingsOf } from '../../season/standings.ts';
import { goTo } from '../navigation.ts';
import { TrackOutline } from '../setup/track-picker.tsx';
import { Glyph } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { Attendance } from './attendance.tsx';
import { ChangeDialog } from './change-dialog.tsx';
import { GridDialog } from './grid-dialog.tsx';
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
  const [dialog, setDialog] = useState<'result' | 'grid' | 'abandon'>();
  const task = useTask();
  const index = resultsOf(season).length;
  const track = useMemo(() => optionsAt(season, round.track).track, [round]);
  const { race } = round;
  const obstacle = whyNoRace(season);
  const isCrowded = surplusOf(season) > 0;
  const canType = scoringOf(season).board !== undefined && season.entrants.length > 0;
  // A club that raced at a real table last time most likely will again.
  const isAtTable = index > 0 && !season.rounds[index - 1].race;
  const isDriving = !link.invite || race?.grid.some((place) => place.seat === seat);
  const close = (): void => setDialog(undefined);
  const start = (): void => task.run(async () => goTo(link.racePath(await link.start(index))));

  return (
    <section class="panel next-round">
      <TrackOutline track={track} />
      <div class="caption">
        <span class="kicker">{`${roundName(season, index)} of ${season.rounds.length}`}</span>
        <h2>{round.venue}</h2>
        <small role="status">
          {race ? 'Under way.' : isAtTable && obstacle ? '' : (obstacle ?? gridInWords(props))}
        </small>
      </div>
      <div class="actions">
        <Problem>{task.problem}</Problem>
        {!isOrganiser && !race && seat !== undefined && (
          <div class="field">
            <span class="caption">Can you make it?</span>
            <Attendance {...props} entrant={season.entrants[seat]} label="Can you make it?" task={task} />
          </div>
        )}
        {isOrganiser && race && (
          <button type="button" class="button" onClick={() => setDialog('abandon')}>
            Abandon
          </button>
        )}
        {isOrganiser && !race && canType && (
          <button type="button" class={isAtTable ? 'button primary' : 'button'} onClick={() => setDialog('result')}>
            Type in a result
          </button>
        )}
        {isOrganiser && !race && (
          <button
            type="button"
            class={isAtTable ? 'button' : 'button primary'}
            disabled={task.busy || (obstacle !== undefined && !isCrowded)}
            onClick={isCrowded ? () => setDialog('grid') : start}
          >
            {isCrowded ? 'Choose the grid' : `Start ${roundName(season, index).toLowerCase()}`}
          </button>
        )}
        {race && (
          <a class="button primary" href={`#/${link.racePath(race.id)}`}>
            {isDriving ? 'Go to the race' : 'Watch'}
          </a>
        )}
      </div>
      {dialog === 'result' && <ResultDialog {...props} round={index} onClose={close} />}
      {dialog === 'grid' && <GridDialog {...props} onClose={close} />}
      {dialog === 'abandon' && race && (
        <ChangeDialog
          {...props}
          title="Abandon this race?"
          action="Abandon the race"
          changes={[{ type: 'abandon', race: race.id }]}
          onClose={close}
        >
          <p>
            {link.invite ? 'It ends for everyone, and does not count.' : 'It stays in My races, but will not count.'}{' '}
            You can then start the round again.
          </p>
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
    away.length > 0 &&
      `${away.length > 1 ? 'Bots' : 'A bot'} will stand in for ${listed(away.map(({ name }) => name))}.`,
    !isOrganiser && 'The organiser starts the race.',
  ]
    .filter(Boolean)
    .join(' ');
}

function Champions({ season }: { season: Season }): JSX.Element {
  const tables = standingsOf(season);
  const { inWords, isLowestBest } = scoringOf(season);
  return (
    <section class="panel next-round champions">
      <Glyph path={TROPHY} />
      {tables.map((table) => {
        const leaders = leadersOf(table);
        return (
          <div key={table.title} class="caption">
            <span class="kicker">{tables.length > 1 ? `${table.title}’ champion` : 'Champion'}</span>
            <h2>{listed(leaders.map((row) => nameOf(season, row)))}</h2>
            <small>{isLowestBest ? `Places add up to ${leaders[0].total}` : inWords(leaders[0].total)}</small>
          </div>
        );
      })}
    </section>
  );
}
