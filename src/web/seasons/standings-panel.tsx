import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import { resultsOf, roundName, scoringOf, type Season } from '../../season/season.ts';
import { nameOf, standingsOf } from '../../season/standings.ts';
import { ChoiceField } from '../ui/fields.tsx';
import { EntrantBadge } from './badge.tsx';
import { PointsChart } from './points-chart.tsx';

export function StandingsPanel({ season, ownSeat }: { season: Season; ownSeat?: Seat }): JSX.Element {
  const tables = useMemo(() => standingsOf(season), [season]);
  const [which, setWhich] = useState(0);
  const [picked, setPicked] = useState<Seat>();
  const { title, rows } = tables[which];
  const { about, isLowestBest, totalName } = scoringOf(season);
  const run = season.rounds.slice(0, resultsOf(season).length);
  const scroller = useRef<HTMLDivElement>(null);
  // Where the rounds do not all fit, the latest are the ones to show.
  useLayoutEffect(() => scroller.current?.scrollTo(scroller.current.scrollWidth, 0), [run.length]);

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
        <div ref={scroller} class="season-scroll" tabIndex={0} role="group" aria-label="Standings, round by round">
          <table class="season-table" aria-label={title}>
            <thead>
              <tr>
                <th scope="col">{title}</th>
                {run.map(({ venue }, round) => (
                  <th key={round} scope="col" title={venue} aria-label={roundName(season, round)}>
                    {roundName(season, round).replace(/[a-z ]/g, '')}
                  </th>
                ))}
                <th scope="col">{totalName}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={`${row.seat}.${row.car}`} class={row.seat === ownSeat ? 'own' : undefined}>
                  <th scope="row">
                    <button
                      type="button"
                      aria-pressed={row.seat === picked}
                      onClick={() => setPicked(row.seat === picked ? undefined : row.seat)}
                    >
                      <span class="rank">{row.rank}</span>
                      <EntrantBadge season={season} seat={row.seat} />
                      <span class="name">{nameOf(season, row)}</span>
                    </button>
                  </th>
                  {run.map(({ result }, round) => {
                    const first = result?.placings[0];
                    const won = first?.place === 1 && first.seat === row.seat && first.car === (row.car ?? first.car);
                    const score = `${row.scores[round] ?? '–'}${result?.standIns.includes(row.seat) ? '*' : ''}`;
                    return <td key={round}>{won ? <mark>{score}</mark> : score}</td>;
                  })}
                  <td>{row.total}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <p class="footnote">
          {about} A box marks a win.
          {run.some(({ result }) => result?.standIns.length) && ' * A bot stood in.'}
        </p>
      </section>
      <section class="panel">
        <h2>The title race</h2>
        <PointsChart season={season} rows={rows} picked={picked} />
        <p class="footnote">{`Running totals${isLowestBest ? ', with the lowest at the top' : ''}. Choose a name in the standings to trace it.`}</p>
      </section>
    </>
  );
}
