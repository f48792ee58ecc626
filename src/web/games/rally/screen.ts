import howToPlay from '../../../../docs/rally.md';
import { sum } from '../../../engine/lists.ts';
import { capitalised } from '../../../engine/words.ts';
import { isOver } from '../../../games/rally/actions.ts';
import { rally } from '../../../games/rally/index.ts';
import { type Event, type RallyGame, TALK_LEVELS, type View } from '../../../games/rally/types.ts';
import { numberChoices } from '../fields.ts';
import type { GameScreen, OptionField } from '../screen.ts';
import { Debrief } from './debrief.tsx';
import { RallyRace } from './race.tsx';
import { describePosition, TIPS } from './teaching.ts';

const FIELDS: readonly OptionField[] = [
  {
    key: 'talk',
    label: 'Talk',
    hint: 'Easy: show your cards. Medium: hints only. Hard: the Co-driver asks, and the rest say yes or no',
    choices: TALK_LEVELS.map((value) => ({ value, label: capitalised(value) })),
  },
  {
    key: 'difficulty',
    label: 'Difficulty',
    hint: 'Points added to every Stage, for crews who win too often',
    choices: ['−1', '0', '+1', '+2', '+3'].map((label, at) => ({ value: at - 1, label })),
  },
  { key: 'drafting', label: 'Stage order drafting', hint: 'The Co-driver sets the order of each Day’s Stages' },
  { key: 'driveOn', label: 'Drive on', hint: 'A failed Stage is left behind, not retried' },
  {
    key: 'questions',
    label: 'Questions on Hard',
    hint: 'To each partner, on each attempt',
    choices: numberChoices(0, 1, 2, 3, 4),
  },
];

const HOLD_MS: Partial<Record<Event['type'], number>> = { remark: 550, spent: 900, redrawn: 700, repaired: 500 };
const REVEAL_MS = 5000;

/** A player dismisses a reveal when they have read it, so only onlookers and the last one need it held. */
function holdMs(events: readonly Event[], view: View): number {
  const revealMs = typeof view.viewer === 'number' && !isOver(view) ? 0 : REVEAL_MS;
  return sum(events.map(({ type }) => (type === 'reveal' ? revealMs : (HOLD_MS[type] ?? 0))));
}

const screen: GameScreen<RallyGame> = {
  game: rally,
  Race: RallyRace,
  Results: Debrief,
  hasWideResults: true,
  howToPlay,
  fields: FIELDS,
  tips: TIPS,
  describePosition,
  // A reveal sounds the same whatever its result, which the sum on the screen has yet to reach.
  cues: { reveal: 'card', redrawn: 'card', spent: 'good', ordered: 'drive' },
  holdMs,
  headline: (_rules, view) => (view.phase === 'won' ? 'The crew finished the rally' : 'The car was wrecked'),
};

export default screen;
