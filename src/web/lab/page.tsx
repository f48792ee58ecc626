import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BotLevel } from '../../engine/bot.ts';
import { upTo } from '../../engine/lists.ts';
import type { TrackFile } from '../../track/file.ts';
import { LISTINGS, loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { settle } from '../setup/option-fields.tsx';
import { rulesWithId, STANDARD_RULES, useHouseRules } from '../storage/house-rules.ts';
import { type Choice, Select } from '../ui/fields.tsx';
import { GameTabs } from '../ui/game-tabs.tsx';
import { Icon } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { listDrafts, loadDraft } from '../workshop/drafts.ts';
import './lab.css';
import { Results } from './results.tsx';
import { Labelled, type SideChoice, SideFields } from './side-fields.tsx';
import { type Lab, useLab } from './use-lab.ts';

const FIELDS: readonly Choice<readonly BotLevel[]>[] = [
  { value: ['pro'], label: 'Pros' },
  { value: ['rookie'], label: 'Rookies' },
  { value: ['champion'], label: 'Champions (slow)' },
  { value: ['random'], label: 'Random moves' },
  { value: ['pro', 'rookie'], label: 'One pro, with rookies' },
  { value: ['champion', 'pro'], label: 'One champion, with pros' },
];
const RACES = [30, 100, 300, 1000, 3000, 10_000, 100_000].map((value) => ({
  value,
  label: value.toLocaleString('en'),
}));

/** #/lab/<game>, and after that /track/<id> or /rules/<id>: see address.ts. */
export default function LabPage({ path: [game = LISTINGS[0].id, kind, id] }: { path: string[] }): JSX.Element {
  const load = async () => {
    const screen = await loadScreen(game);
    const own = screen.tracks ?? [];
    const track = kind === 'track' ? (own.find((file) => file.id === id) ?? (await loadDraft(id))) : own[0];
    const standard = { track: track?.id, rules: STANDARD_RULES.id };
    const first = kind === 'rules' && id !== standard.rules ? [standard, { ...standard, rules: id }] : [standard];
    return { screen, first, tracks: [...own, ...(await listDrafts(screen.game.id))] };
  };
  return <Loaded load={load}>{(parts) => <Bench {...parts} />}</Loaded>;
}

function Bench({
  screen,
  tracks,
  first,
}: {
  screen: GameScreen;
  tracks: TrackFile[];
  first: SideChoice[];
}): JSX.Element {
  const { game } = screen;
  const allRules = useHouseRules(game.id);
  const [sides, setSides] = useState(first);
  const [players, setPlayers] = useState(4);
  const [bots, setBots] = useState(FIELDS[0].value);
  const [races, setRaces] = useState(1000);
  const [seed, setSeed] = useState('1');
  const lab = useLab();
  const counts = upTo(game.players.max + 1).slice(game.players.min);

  function submit(event: Event): void {
    event.preventDefault();
    if (lab.progress) return;
    const options = sides.map((side) => {
      const track = tracks.find(({ id }) => id === side.track);
      return settle(screen, players, { ...rulesWithId(allRules, side.rules).options, ...(track && { track }) }).options;
    });
    lab.run({ game: game.id, players, bots: bots.slice(0, players), races, seed: Number(seed), sides: options });
  }

  function addSide(): void {
    const [{ track, rules }] = sides;
    const other = tracks.find(({ id }) => id !== track);
    setSides([...sides, other ? { track: other.id, rules } : { track, rules: allRules[allRules.length - 1].id }]);
  }

  return (
    <Page title={`${game.name} lab`}>
      <div class="page-heading">
        <h1>The lab</h1>
        <a href={`#/cards/${game.id}`}>Cards and charts</a>
      </div>
      <GameTabs page="lab" game={game.id} />
      <form class="lab-form panel" onSubmit={submit}>
        <div class="lab-sides">
          {sides.map((side, at) => (
            <SideFields
              key={at}
              side={sides.length > 1 ? at : undefined}
              choice={side}
              tracks={tracks}
              allRules={allRules}
              onChange={(choice) => setSides(sides.with(at, choice))}
              onRemove={() => setSides(sides.toSpliced(at, 1))}
            />
          ))}
          {sides.length === 1 && (
            <button type="button" class="lab-compare" onClick={addSide}>
              <Icon name="plus" />
              Compare with {tracks.length > 0 ? 'another track or rules' : 'other rules'}
            </button>
          )}
        </div>
        <div class="lab-run">
          <Labelled label="Players">
            <Select
              label="Players"
              choices={counts.map((value) => ({ value, label: `${value}` }))}
              value={players}
              onChange={setPlayers}
            />
          </Labelled>
          <Labelled label="Bots">
            <Select label="Bots" choices={FIELDS} value={bots} onChange={setBots} />
          </Labelled>
          <Labelled label="Races">
            <Select label="Races" choices={RACES} value={races} onChange={setRaces} />
          </Labelled>
          <Labelled label="Seed">
            <input
              type="text"
              inputMode="numeric"
              required
              pattern="\d{1,15}"
              title="A whole number. The same seed gives the same figures."
              value={seed}
              onInput={(event) => setSeed(event.currentTarget.value.trim())}
            />
          </Labelled>
          <Controls lab={lab} />
        </div>
        <Problem>{lab.problem}</Problem>
      </form>
      {lab.outcome ? (
        <Results {...lab.outcome} isStale={lab.progress !== undefined} />
      ) : (
        <p class="empty">
          Bots race your track or house rules hundreds of times, on this device. See who wins from where, how close it
          is and where the trouble happens, or put two versions side by side.
        </p>
      )}
    </Page>
  );
}

/** One button that starts and stops, so that it keeps the keyboard's focus. */
function Controls({ lab: { progress, stop } }: { lab: Lab }): JSX.Element {
  function press(event: Event): void {
    if (!progress) return;
    event.preventDefault();
    stop();
  }
  return (
    <div class="lab-go">
      {progress && (
        <label>
          <small>{progress.done === 0 ? 'Warming up the bots' : `${progress.done} of ${progress.races} races`}</small>
          <progress value={progress.done} max={progress.races} />
        </label>
      )}
      <button type="submit" class={progress ? 'button' : 'button primary'} onClick={press}>
        {progress ? 'Stop' : 'Run the races'}
      </button>
    </div>
  );
}
