import type { JSX } from 'preact';
import type { Rules } from '../../engine/game.ts';
import { loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { exportRace, startRace } from '../local/garage.ts';
import { openLocalLink } from '../local/local-link.ts';
import { goTo, useTitle } from '../navigation.ts';
import { ActionButton } from '../race/layout.tsx';
import type { Frame, RaceLink } from '../race/link.ts';
import { RaceScreen } from '../race/race-screen.tsx';
import { seasonOfRace } from '../seasons/saves.ts';
import { StandingsButton } from '../seasons/standings-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';

interface LocalRace {
  link: RaceLink;
  screen: GameScreen;
  /** The season that it is a round of. */
  season?: string;
}

export default function RacePage({ path: [id] }: { path: string[] }): JSX.Element {
  async function load(): Promise<LocalRace> {
    const [link, season] = await Promise.all([openLocalLink(id), seasonOfRace(id)]);
    return { link, season, screen: await loadScreen(link.game) };
  }
  return <Loaded load={load}>{(race) => <LocalRaceScreen id={id} {...race} />}</Loaded>;
}

function LocalRaceScreen({ id, link, screen, season }: LocalRace & { id: string }): JSX.Element {
  useTitle(screen.game.name);
  const task = useTask();
  const exportButton = <ActionButton label="Export" onClick={() => task.run(() => exportRace(id, link.game))} />;

  function afterwards(rules: Rules, last: Frame): JSX.Element {
    const { label, options } = screen.nextRace?.(rules, last.view) ?? { label: 'Rematch', options: link.options };
    return (
      <>
        <Problem>{task.problem}</Problem>
        {exportButton}
        <ActionButton label="Review" onClick={() => goTo(`replay/${id}/review`)} />
        <ActionButton label="Replay" onClick={() => goTo(`replay/${id}`)} />
        {season ? (
          <StandingsButton where="local" id={season} />
        ) : (
          <ActionButton
            tone="primary"
            label={label}
            onClick={() => task.run(() => startRace(link.game, options, link.drivers))}
          />
        )}
      </>
    );
  }

  const menu = (
    <div class="actions">
      <Problem>{task.problem}</Problem>
      {exportButton}
      <ActionButton
        label="Leave"
        detail="The race is saved"
        onClick={() => goTo(season ? `seasons/local/${season}` : '')}
      />
    </div>
  );
  return <RaceScreen allowsHints link={link} screen={screen} afterwards={afterwards} menu={menu} />;
}
