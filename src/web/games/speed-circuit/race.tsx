import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { carToAct, isSealed } from '../../../games/speed-circuit/actions.ts';
import { raceOf } from '../../../games/speed-circuit/options.ts';
import { isRacing } from '../../../games/speed-circuit/plot.ts';
import { routineDrive } from '../../../games/speed-circuit/previews.ts';
import { runningOrder } from '../../../games/speed-circuit/scoring.ts';
import { rowOfSpace } from '../../../games/speed-circuit/spin.ts';
import type { CarIndex, Race, SpeedCircuit, View } from '../../../games/speed-circuit/types.ts';
import type { Space } from '../../../track/track.ts';
import { Board } from '../../board/board.tsx';
import { FormulaCar } from '../../board/car-shapes.tsx';
import { Ask, RaceLayout } from '../../race/layout.tsx';
import { questionOf, useDraft, waitingFor } from '../prompts.ts';
import type { RaceProps } from '../screen.ts';
import { useAutoDrive } from './auto-drive.tsx';
import { Circuit, LimitSigns } from './circuit.tsx';
import { Cockpit } from './cockpit.tsx';
import type { Asking } from './decision.ts';
import { DiceTray } from './dice-tray.tsx';
import { useField } from './field.ts';
import { Garage, GarageControls, useAdvice, workbenchFor } from './garage.tsx';
import { badgeOf, landscapeOf } from './looks.ts';
import { decisionFor } from './questions.tsx';
import './speed-circuit.css';
import { describeCar, explainSpace } from './teaching.ts';
import { Tower } from './tower.tsx';

/** The spaces of road in front of a car that the camera keeps in view. */
const ROAD_AHEAD = 8;
/** And behind it, so that the car is clear of the notices at the edge of the stage. */
const ROAD_BEHIND = 2;

export function SpeedCircuitRace(props: RaceProps<SpeedCircuit>): JSX.Element {
  const { rules, view, events, story, names, drivers, play } = props;
  const race = raceOf(rules.options);
  const { board } = race;
  const backdrop = useMemo(() => <Circuit board={board} />, [board]);
  const advice = useAdvice(
    race,
    typeof view.viewer === 'number' && (view.phase === 'entry' || view.phase === 'garage'),
  );

  // A frame with no events is an undo or a reload, and driving on from it would undo the undo.
  const [autoDrives] = useAutoDrive(drivers);
  const routine = props.prompt && autoDrives && events.length > 0 ? routineDrive(race, view) : undefined;
  useLayoutEffect(() => {
    if (routine) queueMicrotask(() => play(routine));
  }, [routine !== undefined, props.prompt?.id]);
  const prompt = routine ? undefined : props.prompt;

  const question = questionOf({ view, prompt });
  const [selection, select] = useDraft<string>(question);
  const asking: Asking | undefined = prompt && {
    race,
    view,
    names,
    play,
    legal: prompt.legal,
    selection,
    select,
  };
  const bench = asking && view.phase === 'garage' ? workbenchFor(asking, advice) : undefined;
  const decision = asking && !bench ? decisionFor(asking) : undefined;

  const first = prompt?.legal[0];
  const asked = first?.type === 'plot' ? first.car : prompt && !isSealed(view) ? carToAct(view) : undefined;
  const watched = asked ?? carToWatch(race, view);
  const cars = useField(board, view, story, asked);
  const covered = cars.filter(({ aside }) => !aside).map(({ space }) => space);
  const landing = decision?.route?.at(-1);
  if (landing !== undefined && asked !== undefined) {
    covered.push(landing);
    if (landing !== view.cars[asked].space)
      cars.push({ id: 'ghost', space: landing, ...badgeOf(view.cars, asked), look: 'ghost' });
  }
  const focus =
    view.turn > 0 && watched !== undefined
      ? [...roadAround(race, view.cars[watched].space), ...(decision?.targets ?? []).map(({ space }) => space)].flatMap(
          (space) => rowOfSpace(board, space),
        )
      : undefined;

  function explain(space: Space): string {
    const car = view.cars.findIndex((each) => each.status === 'running' && each.space === space);
    // A spun car is drawn beside its space, and a car in a corner carries the limit on its nose.
    const spun = view.cars.flatMap((each, index) =>
      each.status === 'spun' && rowOfSpace(board, each.space).includes(space)
        ? `Spun off here: ${describeCar(view, index, names)}`
        : [],
    );
    const isRoadTold = car < 0 || board.limit[space] > 0;
    return [car >= 0 && describeCar(view, car, names), isRoadTold && explainSpace(board, space), ...spun]
      .filter(Boolean)
      .join(' ');
  }

  return (
    <RaceLayout
      subtitle={race.options.track.name}
      status={statusOf(race, view, watched)}
      stage={
        <>
          <Board
            track={board.track}
            backdrop={backdrop}
            ground={landscapeOf(race.options.track.id).ground}
            margin={2.6}
            cars={cars}
            Shape={FormulaCar}
            pace={props.pace}
            focus={focus}
            targets={decision?.targets}
            selected={decision?.targets && landing}
            routes={decision?.route && [decision.route]}
            explainSpace={explain}
            onSelect={decision?.onSelect}
            onConfirm={decision?.onConfirm}
          >
            <LimitSigns board={board} spaces={covered} />
          </Board>
          <DiceTray view={view} story={story} events={events} />
          {bench && <Garage race={race} view={view} bench={bench} />}
        </>
      }
      standings={<Tower race={race} view={view} names={names} story={story} watched={watched} />}
      controls={
        <div key={question} class="sc-controls">
          {asking && bench ? (
            <GarageControls {...asking} bench={bench} />
          ) : (
            (decision?.controls ?? <Waiting {...props} car={watched} />)
          )}
        </div>
      }
    />
  );
}

function Waiting({ rules, view, names, waitingOn, car }: RaceProps<SpeedCircuit> & { car?: CarIndex }): JSX.Element {
  const race = raceOf(rules.options);
  const waiting = waitingFor({ view, waitingOn, names });
  const detail = waiting && view.move ? `Car ${view.queue[0] + 1} is moving.` : waiting;
  if (view.turn === 0 || car === undefined) {
    return (
      <Ask title={view.turn > 0 ? 'The flag' : isSealed(view) ? 'In the garage' : 'Forming the grid'}>{detail}</Ask>
    );
  }
  return <Cockpit scene={{ race, view, names }} car={car} title={`Turn ${view.turn}`} detail={detail} />;
}

/** The viewer's next car to move or else their leading one, and for anyone else the leader. */
function carToWatch(race: Race, view: View): CarIndex | undefined {
  const racing = [...view.queue, ...runningOrder(race, view)].filter((car) => isRacing(view.cars[car]));
  return racing.find((car) => view.cars[car].seat === view.viewer) ?? racing.at(view.queue.length);
}

function roadAround({ board }: Race, from: Space): Space[] {
  const spaces = [from];
  while (spaces.length <= ROAD_AHEAD) spaces.push(board.onward[spaces[spaces.length - 1]][0]);
  for (let step = 0; step < ROAD_BEHIND; step++) {
    const behind = board.onward.findIndex((next) => next.includes(spaces[0]));
    if (behind >= 0) spaces.unshift(behind);
  }
  return spaces;
}

function statusOf({ options }: Race, view: View, car: CarIndex | undefined): string {
  if (view.turn === 0) return isSealed(view) ? 'Garage' : 'Grid';
  return car === undefined ? 'Finish' : `Lap ${Math.max(1, view.cars[car].lap)} / ${options.laps}`;
}
