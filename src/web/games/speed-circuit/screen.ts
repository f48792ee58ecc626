import howToPlay from '../../../../docs/speed-circuit.md';
import { sum } from '../../../engine/lists.ts';
import { speedCircuit } from '../../../games/speed-circuit/index.ts';
import { TWO_CAR_PLAYERS } from '../../../games/speed-circuit/options.ts';
import { isRacing } from '../../../games/speed-circuit/plot.ts';
import { TRACKS } from '../../../games/speed-circuit/tracks.ts';
import type { Event, SpeedCircuit, View } from '../../../games/speed-circuit/types.ts';
import type { Cue } from '../../race/sounds.tsx';
import { numberChoices } from '../fields.ts';
import type { GameScreen, OptionField } from '../screen.ts';
import { announcer } from './announcer.ts';
import { AutoDriveSettings } from './auto-drive.tsx';
import { SpeedCircuitRace } from './race.tsx';
import { SpeedCircuitResults } from './results.tsx';
import { describePosition, TIPS } from './teaching.ts';

const FIELDS: readonly OptionField[] = [
  {
    key: 'laps',
    label: 'Laps',
    hint: 'Wear and skill are given by the lap',
    choices: numberChoices(1, 2, 3, 4, 5),
  },
  {
    key: 'twoCars',
    label: 'Two-car teams',
    hint: `Usual with up to ${TWO_CAR_PLAYERS} players. Anyone may still field one`,
  },
  { key: 'wingedCars', label: 'Winged cars', hint: 'Choose the downforce of each car' },
];

/** The time for a whole field's drives, each of which is far longer than its share, so that they overlap. */
const FIELD_MS = 1500;
const HOLD_MS: Partial<Record<Event['type'], number>> = {
  grid: 700,
  plots: 150,
  challenge: 400,
  block: 400,
  collision: 500,
  spin: 600,
  retire: 800,
  finish: 300,
  result: 1000,
};

function holdFor(event: Event, view: View): number {
  if (event.type === 'drive') return view.phase === 'pay' ? 0 : Math.min(170, FIELD_MS / view.cars.length);
  if (event.type !== 'test' && event.type !== 'grid-roll') return HOLD_MS[event.type] ?? 0;
  if (!event.roll || (event.type === 'grid-roll' && event.tieBreak)) return 0;
  const matters = event.seat === view.viewer || (event.type === 'test' && event.outcome !== 'good');
  return matters ? 800 : 100;
}

const CUES: Partial<Record<Event['type'], Cue>> = {
  'grid-roll': 'dice',
  test: 'dice',
  plots: 'card',
  drive: 'drive',
  collision: 'crash',
  spin: 'crash',
  retire: 'crash',
  finish: 'good',
};

const screen: GameScreen<SpeedCircuit> = {
  game: speedCircuit,
  Race: SpeedCircuitRace,
  Results: SpeedCircuitResults,
  hasWideResults: true,
  Settings: AutoDriveSettings,
  howToPlay,
  fields: FIELDS,
  tracks: TRACKS,
  tips: TIPS,
  describePosition,
  announcer,
  cues: CUES,
  holdMs: (events, view) => sum(events.map((event) => holdFor(event, view))),
  isOut: (_rules, view, seat) => view.turn > 0 && !view.cars.some((car) => car.seat === seat && isRacing(car)),
};

export default screen;
