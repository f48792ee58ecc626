import { counted } from '../../../engine/words.ts';
import { STEP } from '../../../games/speed-circuit/charts.ts';
import { mayAccelerateFrom } from '../../../games/speed-circuit/corners.ts';
import { together } from '../../../games/speed-circuit/forecast.ts';
import { type PlotPreview, previewPlot } from '../../../games/speed-circuit/previews.ts';
import { carsDirectlyAhead } from '../../../games/speed-circuit/slipstream.ts';
import type { Car, CarIndex, Race, View } from '../../../games/speed-circuit/types.ts';
import { aheadInBrief, aheadInWords, priceInWords, tollInWords, toneOf } from '../../../games/speed-circuit/wording.ts';
import { best } from '../../../engine/lists.ts';
import { ActionButton } from '../../race/layout.tsx';
import { Tag } from './circuit.tsx';
import { Cockpit } from './cockpit.tsx';
import type { Asking, Decision } from './decision.ts';

/** What else bears on a plot, if anything does. */
function remark(race: Race, view: View, index: CarIndex, { speed, line }: PlotPreview): string {
  const car = view.cars[index];
  const [leader] = carsDirectlyAhead(race, view, car);
  if (leader !== undefined && speed >= race.charts.slipstream.one) {
    return `You may slipstream car ${leader + 1} if it plots ${speed} or more.`;
  }
  if (car.status === 'spun') return 'You rejoin from a standstill.';
  if (car.speed > 0 && !mayAccelerateFrom(race.board, car.space)) return 'No accelerating from inside a corner.';
  const isInTheWay = (rival: Car): boolean => rival.status === 'running' && line.path.includes(rival.space);
  return view.cars.some(isInTheWay) ? 'Cars ahead may end up on this line.' : '';
}

export function plotting(asking: Asking, index: CarIndex): Decision {
  const { race, view, legal, play, selection, select } = asking;
  const car = view.cars[index];
  const previews = legal.flatMap((action) => (action.type === 'plot' ? [previewPlot(race, car, action.speed)] : []));
  const chosen =
    previews.find(({ speed }) => `${speed}` === selection) ??
    best(previews, ({ speed, now, ahead }) => speed - 1000 * (now.price + ahead.price));
  const confirm = (): void => play({ type: 'plot', car: index, speed: chosen.speed });
  const finishes = ({ line }: PlotPreview): boolean => line.crossesLine && car.lap === race.options.laps;
  const inWords = (preview: PlotPreview): string => {
    const tolls = preview.tolls.map((toll) => tollInWords(race, car, toll)).join(' ');
    const ahead = finishes(preview) ? 'This takes the flag.' : aheadInWords(preview.now, preview.ahead);
    return `${preview.speed} mph, ${counted(preview.speed / STEP, 'space')}. ${tolls} ${ahead}`;
  };
  const landings = new Map([...previews.toReversed(), chosen].map((preview) => [preview.line.end.space, preview]));

  return {
    route: [car.space, ...chosen.line.path],
    targets: [...landings].map(([space, preview]) => {
      const tone = toneOf(car, together(preview.now, preview.ahead));
      return {
        space,
        tone: tone === 'free' ? undefined : 'warning',
        description: inWords(preview),
        // In a corner, a second figure in mph would be taken for the limit.
        badge: race.board.limit[space] === 0 && (
          <Tag text={`${preview.speed}${tone === 'risky' ? '!' : ''}`} tone={tone} />
        ),
      };
    }),
    onSelect: (space) => select(`${landings.get(space)?.speed}`),
    onConfirm: confirm,
    controls: (
      <Cockpit
        scene={asking}
        car={index}
        title="Plot a speed"
        detail={`${inWords(chosen)} ${remark(race, view, index, chosen)}`}
      >
        <div class="sc-speeds" role="group" aria-label="Speeds">
          {previews.map((preview) => {
            const { speed, now, ahead, tolls } = preview;
            const aheadTone = toneOf({ ...car, wear: car.wear - now.wear }, ahead);
            return (
              <button
                key={speed}
                type="button"
                class={`sc-speed ${toneOf(car, now)} ${speed === car.speed ? 'held' : ''}`}
                aria-pressed={preview === chosen}
                onClick={() => (`${speed}` === selection ? confirm() : select(`${speed}`))}
              >
                <b>{speed}</b>
                <span>{priceInWords(race, car, tolls)}</span>
                <small class={aheadTone}>{finishes(preview) ? 'the flag' : aheadInBrief(car, now, ahead)}</small>
              </button>
            );
          })}
        </div>
        <ActionButton tone="primary" label={`Lock in ${chosen.speed}`} onClick={confirm} />
      </Cockpit>
    ),
  };
}
