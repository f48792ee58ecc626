import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { raceOf } from '../../../games/raceway57/race.ts';
import type { Event, Race, Raceway57, View } from '../../../games/raceway57/types.ts';
import type { Space } from '../../../track/track.ts';
import { Board } from '../../board/board.tsx';
import { StockCar } from '../../board/car-shapes.tsx';
import type { BoardCar } from '../../board/cars.tsx';
import { RaceLayout } from '../../race/layout.tsx';
import { LIVERIES } from '../../ui/livery.tsx';
import { questionOf, useDraft } from '../prompts.ts';
import type { RaceProps } from '../screen.ts';
import { Callout } from './callout.tsx';
import { Controls, type Opening } from './controls.tsx';
import { Dashboards } from './dashboard.tsx';
import { GRASS } from './looks.ts';
import { targetsOf } from './move-controls.tsx';
import { useMovePlan } from './move-plan.ts';
import './raceway57.css';
import { Speedway } from './speedway.tsx';
import { describeCar, explainSpace } from './teaching.ts';

export function Raceway57Race(props: RaceProps<Raceway57>): JSX.Element {
  const { rules, view, events, story, names, prompt } = props;
  const race = useMemo(() => raceOf(rules.options), [rules]);
  const backdrop = useMemo(() => {
    const crews = new Map(view.cars.map(({ pit }, car) => [pit, { livery: LIVERIES[car], label: car + 1 }]));
    return <Speedway board={race.board} crews={crews} />;
  }, [race]);
  const question = questionOf(props);
  const [opening, open] = useDraft<Opening>(question);
  const plan = useMovePlan(race, props, opening?.action);
  const [hovered, setHovered] = useState<Space>();

  const mover = view.cars[view.mover];
  const after = plan && !plan.usesWild ? { ...mover, [plan.selected.resource]: plan.selected.left } : undefined;
  const previewed = plan?.destinations.find(({ space }) => space === hovered)?.plain ?? plan?.move;
  const cars = carsOf(view, events);
  if (plan && plan.move.steps > 0) cars.push({ ...ghostOf(view), space: plan.selected.space });
  const driven = cars.find(({ route }) => route)?.route;
  const focus = plan
    ? [mover.space, ...plan.destinations.map(({ space }) => space)]
    : prompt || !driven
      ? roadAhead(race, mover.space)
      : driven;

  function explain(space: Space): string {
    const car = view.cars.findIndex((each) => each.space === space && !each.towed);
    return car < 0 ? explainSpace(race.board, space) : describeCar(race.options, view, car, names);
  }

  return (
    <RaceLayout
      subtitle={race.options.track.name}
      status={statusOf(race, view)}
      stage={
        <>
          <Board
            track={race.board.track}
            backdrop={backdrop}
            ground={GRASS}
            margin={2.6}
            cars={cars}
            Shape={StockCar}
            pace={props.pace}
            focus={focus}
            targets={plan && targetsOf(race, plan)}
            selected={plan?.selected.space}
            routes={plan && previewed && [plan.routeTo(previewed)]}
            onSelect={(space) => plan?.select(space)}
            onConfirm={() => plan?.confirm(plan.move)}
            explainSpace={explain}
            onHover={setHovered}
          />
          <Callout story={story} />
        </>
      }
      standings={<Dashboards race={race} view={view} names={names} after={after} />}
      controls={
        <Controls key={question} {...props} race={race} plan={plan} after={after} opening={opening} onOpen={open} />
      }
    />
  );
}

function carsOf(view: View, events: readonly Event[]): BoardCar[] {
  return view.cars.flatMap((car, index): BoardCar[] => {
    const drive = events.find((event) => event.type === 'drive' && event.car === index);
    const route = drive?.type === 'drive' ? [drive.from, ...drive.path] : undefined;
    const isActive = index === view.mover && view.phase.step !== 'over';
    const look = car.wreck ? 'wrecked' : isActive ? 'active' : undefined;
    return car.towed ? [] : [{ id: index, space: car.space, livery: LIVERIES[index], label: index + 1, route, look }];
  });
}

function ghostOf({ mover }: View): Omit<BoardCar, 'space'> {
  return { id: 'ghost', livery: LIVERIES[mover], label: mover + 1, look: 'ghost' };
}

/** A car's space and about a roll's worth of road in front of it. */
function roadAhead({ board: { track } }: Race, from: Space): Space[] {
  const spaces = [from];
  while (spaces.length < 6) {
    const last = spaces[spaces.length - 1];
    spaces.push(track.ahead[last][0] ?? track.diagonal[last][0]);
  }
  return spaces;
}

/** The viewer's own lap, or for a spectator the leader's. */
function statusOf({ options }: Race, view: View): string {
  const own = view.cars.filter(({ seat, wreck }) => seat === view.viewer && !wreck);
  const lap = Math.max(1, ...(own.length > 0 ? own : view.cars).map((car) => car.lap));
  const leg = options.legs > 1 ? `Leg ${options.earlierLegs.length + 1} · ` : '';
  return leg + (lap > options.laps || view.phase.step === 'over' ? 'Finish' : `Lap ${lap} / ${options.laps}`);
}
