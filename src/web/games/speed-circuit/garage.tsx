import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameJson } from '../../../engine/json.ts';
import { upTo } from '../../../engine/lists.ts';
import { capitalised, counted } from '../../../engine/words.ts';
import { ATTRIBUTES, type Attribute, DOWNFORCES } from '../../../games/speed-circuit/charts.ts';
import { edgeOn, oddsOf } from '../../../games/speed-circuit/dice.ts';
import { BUILD_POINTS, MOST_ON_AN_ATTRIBUTE, pointsIn, ratingsOf } from '../../../games/speed-circuit/garage.ts';
import { type Preset, presetsFor } from '../../../games/speed-circuit/presets.ts';
import type { Build, CarIndex, Race, Table, View } from '../../../games/speed-circuit/types.ts';
import { percent } from '../../../games/speed-circuit/wording.ts';
import { FormulaCar } from '../../board/car-shapes.tsx';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Spoken } from '../../race/narrator.tsx';
import { Thread } from '../../thread.ts';
import { ChoiceField } from '../../ui/fields.tsx';
import type { Advise } from './advice-worker.ts';
import type { Asking } from './decision.ts';
import { ATTRIBUTE_NAMES, badgeOf } from './looks.ts';

const HINTS: Record<Attribute, string> = {
  startSpeed: 'And your grid group',
  acceleration: 'Gained in a turn',
  deceleration: 'Shed in a turn',
  topSpeed: 'For long straights',
  wear: 'Pays for speeding',
};

/** The recommended builds for a team's cars, once they have been worked out. */
export function useAdvice(race: Race, isWanted: boolean): readonly Build[] | undefined {
  const [advice, setAdvice] = useState<Build[]>();
  useEffect(() => {
    if (!isWanted || advice) return undefined;
    const thread = new Thread<Advise>(
      () => new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' }),
    );
    // Without it the garage still has its presets.
    thread.ask((advise) => advise(race.options)).then(setAdvice, console.warn);
    return () => thread.stop();
  }, [race, isWanted, advice]);
  return advice;
}

export interface Workbench {
  car: CarIndex;
  build: Build;
  presets: readonly Preset[];
  isAdvised: boolean;
  change(build: Build): void;
}

export function workbenchFor({ race, view, selection, select }: Asking, advice?: readonly Build[]): Workbench {
  const car = view.cars.findIndex(({ seat, build }) => seat === view.viewer && build === null);
  const { buildPoints } = view.cars[car];
  const advised = advice?.[BUILD_POINTS.indexOf(buildPoints)];
  const stock = presetsFor(race, buildPoints);
  const presets = advised
    ? [{ name: 'Recommended', about: `Forgiving at ${race.options.track.name}`, build: advised }, ...stock]
    : stock;
  return {
    car,
    presets,
    isAdvised: advised !== undefined,
    build: selection ? JSON.parse(selection) : presets[0].build,
    change: (build) => select(JSON.stringify(build)),
  };
}

export function Garage({ race, view, bench }: { race: Race; view: View; bench: Workbench }): JSX.Element {
  const { car, build, presets, change } = bench;
  const { livery, label } = badgeOf(view.cars, car);
  const { buildPoints } = view.cars[car];
  const spent = pointsIn(build);
  const chosen = presets.find((preset) => sameJson(preset.build, build));
  const safe = (table: Table): string => percent(oddsOf(race.charts, table, edgeOn(table, build.downforce)).good);
  return (
    <section class="sc-garage" aria-label="Garage">
      <header>
        <svg viewBox="-0.75 -0.45 1.5 0.9" aria-hidden="true">
          <FormulaCar paint={livery.paint} />
        </svg>
        <h2>Car {label}</h2>
        <span class="sc-points" role="img" aria-label={`${spent} of ${buildPoints} points spent`}>
          {upTo(Math.max(spent, buildPoints)).map((point) => (
            <i key={point} class={point >= buildPoints ? 'over' : point < spent ? 'spent' : ''} />
          ))}
          {spent} / {buildPoints}
        </span>
      </header>
      <div class="sc-presets" role="group" aria-label="Presets">
        {!bench.isAdvised && (
          <button type="button" disabled>
            Recommended<small>Studying the track…</small>
          </button>
        )}
        {presets.map((preset) => (
          <button key={preset.name} type="button" aria-pressed={preset === chosen} onClick={() => change(preset.build)}>
            {preset.name}
            <small>{preset.about}</small>
          </button>
        ))}
      </div>
      {ATTRIBUTES.map((attribute) => (
        <ChoiceField
          key={attribute}
          label={ATTRIBUTE_NAMES[attribute]}
          hint={HINTS[attribute]}
          choices={upTo(MOST_ON_AN_ATTRIBUTE + 1).map((points) => ({
            value: points,
            label: `${ratingsOf(race, { ...build, [attribute]: points })[attribute]}`,
          }))}
          value={build[attribute]}
          onChange={(points) => change({ ...build, [attribute]: points })}
        />
      ))}
      {race.options.wingedCars && (
        <ChoiceField
          label="Downforce"
          hint={`Safe rolls: corners ${safe('chance')}, brakes ${safe('brakes')}, engine ${safe('acceleration')}`}
          choices={DOWNFORCES.map((value) => ({ value, label: capitalised(value) }))}
          value={build.downforce}
          onChange={(downforce) => change({ ...build, downforce })}
        />
      )}
    </section>
  );
}

export function GarageControls({ race, view, play, bench }: Asking & { bench: Workbench }): JSX.Element {
  const { car, build } = bench;
  const spare = view.cars[car].buildPoints - pointsIn(build);
  const problem = spare > 0 ? `Spend ${counted(spare, 'more point')}.` : `Take back ${counted(-spare, 'point')}.`;
  return (
    <div class="control-bar">
      <Ask title={`Build car ${car + 1}`}>
        {spare === 0
          ? 'Ready to race as it is. Each step to the right costs one point. Builds are secret until all are in.'
          : problem}
      </Ask>
      <Spoken>{ATTRIBUTES.map((each) => `${ATTRIBUTE_NAMES[each]} ${ratingsOf(race, build)[each]}`).join(', ')}</Spoken>
      <div class="actions">
        <ActionButton
          tone="primary"
          label="Race this car"
          disabled={spare !== 0}
          onClick={() => play({ type: 'build', build })}
        />
      </div>
    </div>
  );
}
