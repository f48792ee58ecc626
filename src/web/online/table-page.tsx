import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PaddockError } from '../../engine/errors.ts';
import type { Rules } from '../../engine/game.ts';
import { loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { downloadRace } from '../local/garage.ts';
import { goTo, useTitle } from '../navigation.ts';
import { ActionButton } from '../race/layout.tsx';
import type { Frame } from '../race/link.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { StandingsButton } from '../seasons/standings-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { call } from './api.ts';
import { ownTables, tokenFor } from './identity.ts';
import { Lobby } from './lobby.tsx';
import { Notices } from './notices.tsx';
import { type OnlineLink, openOnlineLink } from './online-link.ts';
import { OnlineTable, useChanges } from './online-table.ts';
import './online.css';
import { fetchReplay, recordAt } from './replays.ts';
import { TableMenu } from './table-menu.tsx';
import { TableTalk } from './table-talk.tsx';

interface Props {
  table: OnlineTable;
  screen: GameScreen;
}

export default function TablePage({ path: [id = ''] }: { path: string[] }): JSX.Element {
  const leaving = useRef(new AbortController()).current;
  useEffect(() => () => leaving.abort(), []);

  async function load(): Promise<Props> {
    if (!/^[\w-]+$/.test(id)) throw new PaddockError('There is no such table. Check that the link is complete.');
    // Unlike a socket, this fails with a reason when the server cannot be reached.
    const { game } = await call<{ game: string }>('GET', `tables/${id}`);
    const token = await tokenFor(id, ownTables);
    leaving.signal.throwIfAborted();
    const table = new OnlineTable(id, token);
    leaving.signal.addEventListener('abort', () => table.close());
    const [screen] = await Promise.all([loadScreen(game), table.opened]);
    return { table, screen };
  }
  return <Loaded load={load}>{(props) => <AtTable {...props} />}</Loaded>;
}

function AtTable({ table, screen }: Props): JSX.Element {
  useChanges(table);
  if (table.info.stage === 'abandoned') return <CalledOff season={table.info.season} />;
  if (table.info.stage === 'lobby') return <Lobby table={table} screen={screen} />;
  return (
    <Loaded load={() => openOnlineLink(table)}>
      {(link) => <OnlineRace table={table} screen={screen} link={link} />}
    </Loaded>
  );
}

function CalledOff({ season }: { season?: string }): JSX.Element {
  return (
    <Page title="Called off">
      <div class="panel announcement">
        <h1>This race was called off</h1>
        <p>{season ? 'It does not count. The organiser can start the round again.' : 'Its table is closed.'}</p>
        <div class="actions">
          <a class="button primary" href={season ? `#/seasons/online/${season}` : '#/tables'}>
            {season ? 'Back to the season' : 'My tables'}
          </a>
        </div>
      </div>
    </Page>
  );
}

function OnlineRace({ table, screen, link }: Props & { link: OnlineLink }): JSX.Element {
  useTitle(screen.game.name);
  const task = useTask();
  const recordText = async (): Promise<string> => `${JSON.stringify(await recordAt(table.id))}\n`;

  async function replay(part = ''): Promise<void> {
    await fetchReplay(table.id);
    goTo(`replay/${table.id}${part}`);
  }

  function afterwards(rules: Rules, last: Frame): JSX.Element {
    const next = screen.nextRace?.(rules, last.view);
    const { season } = table.info;
    const isCalled = table.info.rematch !== undefined;
    const rematch = async (): Promise<void> => {
      const { id } = await table.call<{ id: string }>('POST', 'rematch', { options: next?.options });
      goTo(`table/${id}`);
    };
    return (
      <>
        <Problem>{task.problem}</Problem>
        <ActionButton
          label="Export"
          onClick={() => task.run(async () => downloadRace(link.game, await recordText()))}
        />
        <ActionButton label="Review" onClick={() => task.run(() => replay('/review'))} />
        <ActionButton label="Replay" onClick={() => task.run(replay)} />
        {season && <StandingsButton where="online" id={season} />}
        {!season && table.info.seat !== undefined && (
          <ActionButton
            tone="primary"
            label={next?.label ?? 'Rematch'}
            detail={isCalled && 'A seat is waiting'}
            onClick={() => task.run(rematch)}
          />
        )}
      </>
    );
  }

  return (
    <RaceScreen
      link={link}
      screen={screen}
      afterwards={afterwards}
      allowsHints={table.info.hints}
      tools={<TableTalk table={table} />}
      menu={<TableMenu table={table} orders={link.orders} />}
      notices={<Notices table={table} link={link} />}
    />
  );
}
