import howToPlay from '../../../../docs/raceway57.md';
import { sum } from '../../../engine/lists.ts';
import { raceway57 } from '../../../games/raceway57/index.ts';
import { nextLeg } from '../../../games/raceway57/series.ts';
import { TRACKS } from '../../../games/raceway57/tracks.ts';
import type { Event, Raceway57 } from '../../../games/raceway57/types.ts';
import { driveMs } from '../../board/cars.tsx';
import type { Cue } from '../../race/sounds.tsx';
import { numberChoices } from '../fields.ts';
import type { GameScreen, OptionField } from '../screen.ts';
import { Raceway57Race } from './race.tsx';
import { finishingOrder, Raceway57Results } from './results.tsx';
import { describePosition, TIPS } from './teaching.ts';

const ADVANCED = 'Advanced rules';

const FIELDS: readonly OptionField[] = [
  {
    key: 'laps',
    label: 'Laps',
    hint: 'Four or more is the advanced game',
    choices: numberChoices(1, 2, 3, 4, 5, 6, 8, 10),
  },
  { key: 'teams', label: 'Teams', hint: 'Two cars each, with a hand of six', offeredFor: (players) => players === 2 },
  { key: 'dieOnly', label: 'Die only', hint: 'No cards, for young drivers' },
  { key: 'characterWilds', label: 'Character cards', hint: 'Two more Wilds in the deck' },
  {
    key: 'challengeFromBehind',
    label: 'Challenge from behind',
    hint: 'By pulling out from right behind a rival',
    group: ADVANCED,
  },
  { key: 'shortLimp', label: 'Short limp', hint: 'One space on an empty gauge, not two', group: ADVANCED },
  { key: 'slowPits', label: 'Slow pit crews', hint: 'Three points a turn, not four', group: ADVANCED },
  { key: 'startingGauges', label: 'Gauges start at', choices: numberChoices(5, 6, 7), group: ADVANCED },
  {
    key: 'legs',
    label: 'Legs',
    hint: 'Each result sets the next grid',
    choices: numberChoices(1, 2, 3, 4, 5),
    group: ADVANCED,
  },
];

const HOLD_MS: Partial<Record<Event['type'], number>> = {
  'green-flag': 800,
  roll: 420,
  'red-line': 550,
  card: 420,
  swap: 420,
  service: 400,
  pass: 500,
  challenge: 1000,
  damage: 350,
  'shrug-off': 600,
  wreck: 700,
  win: 1100,
};

const CUES: Partial<Record<Event['type'], Cue>> = {
  roll: 'dice',
  'red-line': 'dice',
  challenge: 'dice',
  card: 'card',
  swap: 'card',
  drive: 'drive',
  service: 'good',
  damage: 'crash',
};

const screen: GameScreen<Raceway57> = {
  game: raceway57,
  Race: Raceway57Race,
  Results: Raceway57Results,
  howToPlay,
  fields: FIELDS,
  tracks: TRACKS,
  tips: TIPS,
  describePosition,
  cues: CUES,
  // The next die is thrown while a car rolls to a stop.
  holdMs: (events) =>
    sum(
      events.map((event) => (event.type === 'drive' ? 0.7 * driveMs(event.path.length) : (HOLD_MS[event.type] ?? 0))),
    ),
  isOut: (_rules, view, seat) => view.cars.every((car) => car.seat !== seat || car.wreck > 0),
  nextRace({ options }, view) {
    const next = nextLeg(options, finishingOrder(view));
    return next ? { label: 'Next leg', options: next } : { label: 'Rematch', options: { ...options, earlierLegs: [] } };
  },
};

export default screen;
