import type { ComponentChildren, JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import { MAX_DAMAGE } from '../../../games/rally/attempt.ts';
import { crewNames } from '../../../games/rally/commentary.ts';
import { hindsight } from '../../../games/rally/debrief.ts';
import { rallyOf } from '../../../games/rally/options.ts';
import type { Attempt, Rally, RallyGame } from '../../../games/rally/types.ts';
import { markedIn } from '../../board/advised.tsx';
import type { ResultsProps } from '../screen.ts';
import { Chip } from './cards.tsx';
import { Reasons, VERDICTS } from './reveal.tsx';
import { SumTable } from './sum-table.tsx';

interface EntryProps {
  rally: Rally;
  attempt: Attempt;
  names: readonly string[];
  children: ComponentChildren;
}

function Entry({ rally, attempt, names, children }: EntryProps): JSX.Element {
  const { sets = 0, clearing = 0, nearest } = hindsight(rally, attempt) ?? {};
  return (
    <details>
      <summary>
        <b>{`SS${attempt.leg + 1}`}</b>
        <span>
          {rally.cards.stages[attempt.stage].name}
          <small>{clearing > 0 ? `${clearing} of ${counted(sets, 'set')} would do` : 'No set could clear it'}</small>
        </span>
        <strong class={`rally-stamp ${attempt.outcome}`}>{VERDICTS[attempt.outcome]}</strong>
      </summary>
      {attempt.hands?.map((hand, seat) => (
        <div key={seat} class="rally-chips">
          <b>{names[seat]}</b>
          {markedIn(hand, attempt.played[seat]).map((isPlayed, at) => (
            <Chip key={at} card={rally.cards.crew[hand[at]]} isMarked={isPlayed} />
          ))}
        </div>
      ))}
      {attempt.outcome === 'failed' && nearest && (
        <p>{`The nearest set that clears: ${nearest.map((cards, seat) => `${crewNames(rally, cards)} (${names[seat]})`).join(', ')}.`}</p>
      )}
      {children}
      <SumTable
        rally={rally}
        conditions={attempt}
        played={attempt.played.map((cards, seat) => ({ name: names[seat], cards }))}
      />
    </details>
  );
}

export function Debrief(race: ResultsProps<RallyGame>): JSX.Element {
  const { rules, view, story, names } = race;
  const reveals = story.flatMap(({ type }, at) => (type === 'reveal' ? [at] : []));
  const rally = rallyOf(rules.options);
  const cleared = view.attempts.filter(({ outcome }) => outcome !== 'failed');
  const figures = [
    [`${cleared.length}/${rally.stageCount}`, 'Stages cleared'],
    [`${view.damage}/${MAX_DAMAGE}`, 'Damage'],
    [`${cleared.filter(({ outcome }) => outcome === 'exact').length}`, 'Exact matches'],
  ];
  return (
    <div class="rally rally-debrief">
      <ul>
        {figures.map(([figure, label]) => (
          <li key={label}>
            <b>{figure}</b>
            {label}
          </li>
        ))}
      </ul>
      <h3>Debrief: open a Stage to see every hand</h3>
      {view.attempts.map((attempt, at) => (
        <Entry key={at} rally={rally} attempt={attempt} names={names}>
          <Reasons rally={rally} race={race} at={reveals[at]} />
        </Entry>
      ))}
    </div>
  );
}
