import type { JSX } from 'preact';
import { listed } from '../../engine/words.ts';
import { LISTINGS } from '../games/index.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { knownTokens, type OwnTable } from './identity.ts';
import { NotifyField } from './notify-field.tsx';
import './online.css';
import { Share } from './share.tsx';
import { refreshTables, useTurns } from './turns.ts';
import { clockInWords } from './words.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const GROUPS: Record<string, (table: OwnTable) => boolean> = {
  'Your turn': ({ isYourTurn }) => isYourTurn,
  Waiting: ({ isYourTurn, stage }) => !isYourTurn && stage !== 'over',
  Finished: ({ stage }) => stage === 'over',
};

export default function TablesPage(): JSX.Element {
  return <Loaded load={refreshTables}>{() => <Tables />}</Loaded>;
}

function Tables(): JSX.Element {
  const { tables = [] } = useTurns();
  return (
    <Page title="My tables">
      <div class="page-heading">
        <h1>My tables</h1>
      </div>
      <div class="my-tables">
        <div>
          {tables.length === 0 && (
            <p class="empty">No online tables yet. Make one and send its link to your friends.</p>
          )}
          {Object.entries(GROUPS)
            .filter(([, belongs]) => tables.some(belongs))
            .map(([title, belongs]) => (
              <section key={title} class="race-list" aria-label={title}>
                <h2>{title}</h2>
                {tables.filter(belongs).map((table) => (
                  <TableRow key={table.id} table={table} />
                ))}
              </section>
            ))}
        </div>
        <div>
          <section class="panel">
            <h2>New table</h2>
            <div class="new-tables">
              {LISTINGS.map(({ id, name }) => (
                <a key={id} class="button" href={`#/host/${id}`}>
                  {name}
                </a>
              ))}
            </div>
          </section>
          {knownTokens().length > 0 && (
            <section class="panel">
              <h2>Your devices</h2>
              <NotifyField />
              <details class="disclosure">
                <summary>Play on another device</summary>
                <p class="footnote">
                  Keep this link to yourself: whoever opens it can see your cards, move for you and run your seasons.
                </p>
                <Share path={`identity/${knownTokens().join('/')}`} label="Your private link" />
              </details>
            </section>
          )}
        </div>
      </div>
    </Page>
  );
}

function statusOf({ stage, seats, waitingOn, winners = [], isYourTurn, clock }: OwnTable): string {
  const names = (some: readonly number[]): string => listed(some.map((seat) => seats[seat].name));
  if (stage === 'lobby') return `${seats.filter(({ kind }) => kind !== 'open').length} of ${seats.length} seats taken`;
  if (stage === 'over') return winners.length > 0 ? `${names(winners)} won` : 'Nobody won';
  if (isYourTurn) return clockInWords(clock);
  return waitingOn.length > 0 ? `Waiting for ${names(waitingOn)}` : 'The bots are moving';
}

function TableRow({ table }: { table: OwnTable }): JSX.Element {
  const { id, game, track, seats, seat, isYourTurn, movedAt } = table;
  const rivals = seats.filter(({ kind }, other) => other !== seat && kind !== 'open').map(({ name }) => name);
  return (
    <div class="race-row">
      <span class="caption">
        <strong>{[LISTINGS.find((listing) => listing.id === game)?.name, track].filter(Boolean).join(' · ')}</strong>
        {rivals.length > 0 && <small>With {listed(rivals)}</small>}
        <small>{`${statusOf(table)} · ${WHEN.format(movedAt)}`}</small>
      </span>
      <a class={isYourTurn ? 'button primary' : 'button'} href={`#/table/${id}`}>
        {isYourTurn ? 'Play' : 'Open'}
      </a>
    </div>
  );
}
