import howToPlay from '../../../../docs/downforce.md';
import { downforce } from '../../../games/downforce/index.ts';
import { BETS } from '../../../games/downforce/board.ts';
import { carsOf, isHome } from '../../../games/downforce/position.ts';
import { TRACKS } from '../../../games/downforce/tracks.ts';
import type { Downforce, Event } from '../../../games/downforce/types.ts';
import type { Cue } from '../../race/sounds.tsx';
import type { GameScreen, OptionField } from '../screen.ts';
import { announcer } from './announcer.ts';
import { DownforceRace } from './race.tsx';
import { DownforceResults } from './results.tsx';
import { describePosition, TIPS } from './teaching.ts';
import { holdMs } from './timing.ts';

const FIELDS: readonly OptionField[] = [
  {
    key: 'powers',
    label: 'Powers',
    choices: [
      { value: 'all', label: 'All twelve' },
      { value: 'base', label: 'Base' },
      { value: 'expansion', label: 'Danger Circuit' },
      { value: 'none', label: 'None' },
    ],
  },
  { key: 'twoPowers', label: 'Two powers to a lot', hint: 'With all twelve. You still keep only one' },
  { key: 'oddsBetting', label: 'Odds betting', hint: 'The further back a car runs, the more a bet on it pays' },
  { key: 'beginner', label: 'Beginner race', hint: 'No auction, powers or bets: the first car home wins' },
];

const CUES: Partial<Record<Event['type'], Cue>> = {
  sale: 'good',
  card: 'card',
  move: 'drive',
  blocked: 'crash',
  finish: 'good',
};

const screen: GameScreen<Downforce> = {
  game: downforce,
  Race: DownforceRace,
  Results: DownforceResults,
  howToPlay,
  fields: FIELDS,
  tracks: TRACKS,
  tips: TIPS,
  describePosition,
  announcer,
  cues: CUES,
  holdMs,
  isOut: (_rules, view, seat) => view.bets.length === BETS && carsOf(view, seat).every((car) => isHome(view, car)),
};

export default screen;
