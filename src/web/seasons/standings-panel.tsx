import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import type { Standing, Standings } from '../../engine/scoring.ts';
import { resultsOf, roundName, scoringOf, type Season } from '../../season/season.ts';
import { nameOf, standingsOf } from '../../season/standings.ts';
import { ChoiceField, Select } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';
import { EntrantBadge } from './badge.tsx';
import { PointsChart } from './points-chart.tsx';
import { useWidth } from './use-width.ts';

/** In pixels, as in the style sheet: a round's column, and the least that the names and totals need. */
const COLUMN = 40;
const NAMES_AND_TOTALS = 200;

interface Props {
  season: Season;
  ownSeat?: Seat;
}

export function StandingsPanel({ season, ownSeat }: Props): JSX.Element {
  const tables = useMemo(() => standingsOf(season), [season]);
  const [which, setWhich] = useState(0);
  const [picked, setPicked] = useState<Seat>();
  const { about, isLowestBest } = scoringOf(season);
  const traces = season.entrants.map(({ name }, seat) => ({ value: seat, label: name }));
  return (
    <>
      <section class="panel season-standings">
        <header>
          <h2>Standings</h2>
          {tables.length > 1 && (
            <ChoiceField
              label="Table"
              choices={tables.map((table, value) => ({ value, label: table.title }))}
              value={which}
              onChange={setWhich}
            />
          )}
        </header>
        <RoundByRound season={season} ownSeat={ownSeat} table={tables[which]} />
        <p class="footnote">
          {about} A box marks a win.
          {season.rounds.some(({ result }) => result?.standIns.length) && ' * A bot stood in.'}
        </p>
      </section>
      <section class="panel">
        <header>
          <h2>The title race</h2>
          <Select<Seat | undefined>
            label="Pick out a line"
            choices={[{ value: undefined, label: 'Everyone' }, ...traces]}
            value={picked}
            onChange={setPicked}
          />
        </header>
        <PointsChart season={season} rows={tables[which].rows} ownSeat={ownSeat} picked={picked} />
        <p class="footnote">Running totals{isLowestBest && ', with the lowest at the top'}.</p>
      </section>
    </>
  );
}

/** As many rounds as fit, the latest first to hand, with buttons for the rest. */
function RoundByRound({ season, ownSeat, table: { title, rows } }: Props & { table: Standings }): JSX.Element {
  const [frame, width] = useWidth();
  const [pagesBack, setPagesBack] = useState(0);
  const scoring = scoringOf(season);
  const run = resultsOf(season).length;
  const room = Math.min(run, Math.max(1, Math.floor((width - NAMES_AND_TOTALS) / COLUMN)));
  const back = Math.min(pagesBack, Math.ceil(run / room) - 1);
  const first = Math.max(0, run - room * (back + 1));
  const rounds = upTo(room).map((at) => first + at);

  function cell(row: Standing, round: number): JSX.Element {
    const { result } = season.rounds[round];
    const winner = result?.placings[0];
    const won = winner?.place === 1 && winner.seat === row.seat && winner.car === (row.car ?? winner.car);
    const score = `${row.scores[round] ?? '–'}${result?.standIns.includes(row.seat) ? '*' : ''}`;
    return <td key={round}>{won ? <mark>{score}</mark> : score}</td>;
  }

  return (
    <div ref={frame}>
      {room < run && (
        <div class="season-pager">
          <IconButton
            icon="back"
            label="Earlier rounds"
            disabled={first === 0}
            onClick={() => setPagesBack(back + 1)}
          />
          <small role="status">{`${scoring.roundName}s ${first + 1} to ${first + room} of ${run}`}</small>
          <IconButton
            icon="forward"
            label="Later rounds"
            disabled={back === 0}
            onClick={() => setPagesBack(back - 1)}
          />
        </div>
      )}
      <table class="season-table" aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {rounds.map((round) => (
              <th key={round} scope="col" title={season.rounds[round].venue} aria-label={roundName(season, round)}>
                {`${scoring.roundName[0]}${round + 1}`}
              </th>
            ))}
            <th scope="col">{scoring.totalName}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={`${row.seat}.${row.car}`} class={row.seat === ownSeat ? 'own' : undefined}>
              <th scope="row">
                <div>
                  <span class="rank">{row.rank}</span>
                  <EntrantBadge season={season} seat={row.seat} />
                  <span class="name">{nameOf(season, row)}</span>
                </div>
              </th>
              {rounds.map((round) => cell(row, round))}
              <td>{row.total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
