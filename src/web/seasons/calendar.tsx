import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reportOf } from '../../season/report.ts';
import { currentRound, resultsOf, type Round, scoringOf, type Season } from '../../season/season.ts';
import { nameOf } from '../../season/standings.ts';
import { goTo } from '../navigation.ts';
import { Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { EntrantBadge } from './badge.tsx';
import { CalendarDialog } from './calendar-dialog.tsx';
import type { SeasonProps } from './link.ts';
import { ResultDialog } from './result-dialog.tsx';

/** In a long season, the latest few results are shown until the rest are asked for. */
const RECENT = 3;

export function Calendar(props: SeasonProps): JSX.Element {
  const { season, isOrganiser } = props;
  const [isEditing, setEditing] = useState(false);
  const [isWhole, setWhole] = useState(false);
  const run = resultsOf(season).length;
  const first = isWhole || run <= 2 * RECENT ? 0 : run - RECENT;
  return (
    <section class="panel">
      <header>
        <h2>Calendar</h2>
        {first > 0 && (
          <button type="button" class="button" onClick={() => setWhole(true)}>
            Show {first} earlier
          </button>
        )}
        {isOrganiser && (
          <button type="button" class="button" aria-label="Edit the calendar" onClick={() => setEditing(true)}>
            Edit
          </button>
        )}
      </header>
      <ol class="season-rounds">
        {season.rounds.map(
          (_, index) =>
            index >= first && <Row key={`${index}.${run}`} {...props} index={index} isLatest={index === run - 1} />,
        )}
      </ol>
      {isEditing && <CalendarDialog {...props} onClose={() => setEditing(false)} />}
    </section>
  );
}

function Row({ isLatest, ...props }: SeasonProps & { index: number; isLatest: boolean }): JSX.Element {
  const { season, index } = props;
  const round = season.rounds[index];
  const [isOpen, setOpen] = useState(isLatest);
  const heading = (
    <>
      <span class="round-number">{index + 1}</span>
      <span class="caption">
        {round.venue}
        <small>{statusOf(season, round)}</small>
      </span>
    </>
  );
  return (
    <li>
      {round.result ? (
        <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            {heading}
            <Icon name="forward" />
          </summary>
          {isOpen && <Report {...props} />}
        </details>
      ) : (
        <div>{heading}</div>
      )}
    </li>
  );
}

function statusOf(season: Season, round: Round): string {
  if (!round.result) return round.race ? 'Under way' : round === currentRound(season) ? 'Next' : '';
  const [first] = round.result.placings;
  return `${first.place ? `${nameOf(season, first)} won` : 'No finishers'}${round.race ? '' : ' · at a real table'}`;
}

function Report({ index, ...props }: SeasonProps & { index: number }): JSX.Element {
  const { season, link, lostRaces, isOrganiser } = props;
  const { race, result } = season.rounds[index];
  const { board, inWords, isLowestBest } = scoringOf(season);
  const [isCorrecting, setCorrecting] = useState(false);
  const task = useTask();

  async function replay(id: string): Promise<void> {
    await link.fetchReplay?.(id);
    goTo(`replay/${id}`);
  }

  return (
    <div class="round-report">
      <p>{reportOf(season, index).join(' ')}</p>
      <div class="actions">
        <Problem>{task.problem}</Problem>
        {race && lostRaces?.includes(race.id) && <small>Its replay is not saved in this browser.</small>}
        {race && !lostRaces?.includes(race.id) && (
          <button type="button" class="button" disabled={task.busy} onClick={() => task.run(() => replay(race.id))}>
            <Icon name="play" />
            Replay
          </button>
        )}
        {!race && isOrganiser && board && (
          <button type="button" class="button" onClick={() => setCorrecting(true)}>
            Correct the result
          </button>
        )}
      </div>
      <ol class="season-placings">
        {result?.placings.map((placing) => (
          <li key={`${placing.seat}.${placing.car}`}>
            <span class="rank">{placing.place ?? 'Out'}</span>
            <EntrantBadge season={season} seat={placing.seat} />
            <span class="caption">
              {nameOf(season, placing)}
              <small>{placing.note}</small>
            </span>
            {!isLowestBest && <span>{inWords(placing.score)}</span>}
          </li>
        ))}
      </ol>
      {isCorrecting && <ResultDialog {...props} round={index} onClose={() => setCorrecting(false)} />}
    </div>
  );
}
