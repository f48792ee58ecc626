import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { upTo } from '../../../engine/lists.ts';
import { BETS } from '../../../games/downforce/board.ts';
import { carName } from '../../../games/downforce/commentary.ts';
import { describeMove } from '../../../games/downforce/move-words.ts';
import { raceOf } from '../../../games/downforce/options.ts';
import { carsOf, isHome, runningOrder } from '../../../games/downforce/position.ts';
import { CARS, type Downforce, type Event, HOME, type Race, type View } from '../../../games/downforce/types.ts';
import type { Space } from '../../../track/track.ts';
import { Board } from '../../board/board.tsx';
import type { BoardCar } from '../../board/cars.tsx';
import { RaceLayout } from '../../race/layout.tsx';
import type { RaceProps } from '../screen.ts';
import { Callouts } from './callouts.tsx';
import { Circuit } from './circuit.tsx';
import { Controls } from './controls.tsx';
import './downforce.css';
import { landscapeOf } from './landscape.tsx';
import { PAINTS } from './looks.ts';
import { RaceCar } from './pieces.tsx';
import type { Leg } from './plan.ts';
import { BlockedTags, Preview } from './preview.tsx';
import { Saleroom } from './saleroom.tsx';
import { Standings } from './standings.tsx';
import { explainCar, explainSpace } from './teaching.ts';
import { BETTING_OPENS } from './turn-controls.tsx';
import { useTurn } from './use-turn.ts';

export function DownforceRace(props: RaceProps<Downforce>): JSX.Element {
  const { rules, view, events, story, names } = props;
  const race = useMemo(() => raceOf(rules.options), [rules]);
  const { track } = race.board;
  const backdrop = useMemo(() => <Circuit board={race.board} />, [race]);
  const turn = useTurn(props);
  const { plan, editing } = turn;
  // While a line is being changed, the board shows the card as far as that line.
  const legs = plan?.legs.slice(0, editing ? plan.legs.indexOf(editing) + 1 : undefined) ?? [];
  const step = turn.mayChange(editing?.step) ? editing.step : undefined;
  const moves = step?.legal.filter((action) => action.type === 'move').filter(({ to }) => to !== HOME) ?? [];
  const blocked = events.flatMap((event) =>
    event.type === 'blocked' ? { route: [event.space], lost: event.lost } : [],
  );

  function steer(space: Space): void {
    // Of two routes to one space, an owner takes the one that earns a bonus and a rival the one that does not.
    const isOwn = editing !== undefined && view.owners[editing.car] === view.viewer;
    const there = moves.filter(({ to }) => to === space);
    if (step) turn.change(step, there.find(({ bonus }) => bonus === isOwn) ?? there[0]);
  }

  const cars = carsOnBoard(view, events, legs);

  function explain(space: Space): string {
    // While a card is previewed, the cars are not drawn where they stand.
    const car = CARS.find((each) => cars.some((drawn) => drawn.livery === PAINTS[each] && drawn.space === space));
    return car === undefined ? explainSpace(race, space) : explainCar(race, view, car, names);
  }

  const targets =
    step &&
    editing &&
    moves
      .filter(({ to }, at) => moves.findIndex((move) => move.to === to) === at)
      .map((move) => ({
        space: move.to,
        description: `${carName(editing.car)}: ${describeMove(race, step.legal, move)}`,
      }));

  return (
    <RaceLayout
      subtitle={race.options.track.name}
      status={statusOf(race, view)}
      stage={
        <>
          <Board
            track={track}
            backdrop={backdrop}
            ground={landscapeOf(track.file.id).ground}
            margin={1.9}
            cars={cars}
            Shape={RaceCar}
            pace={props.pace}
            focus={focusOf(race, view, events, editing ? [editing] : legs)}
            targets={targets}
            selected={step?.action.type === 'move' && step.action.to !== HOME ? step.action.to : undefined}
            explainSpace={explain}
            onSelect={steer}
            onConfirm={() => (view.phase === 'card' ? turn.edit(undefined) : turn.confirm())}
            underCars={<Preview track={track} legs={legs} />}
          >
            <BlockedTags track={track} legs={plan ? legs : blocked} />
          </Board>
          {view.phase === 'auction' || view.phase === 'keep' ? (
            <Saleroom race={race} view={view} names={names} />
          ) : (
            !plan && <Callouts race={race} view={view} names={names} story={story} events={events} />
          )}
          {plan?.startsBetting && <p class="df-banner steady">{BETTING_OPENS}</p>}
        </>
      }
      standings={<Standings race={race} view={view} names={names} />}
      controls={<Controls {...props} race={race} turn={turn} />}
    />
  );
}

/** A car that the plan moves is shown where it would end up. One that finishes drives over the line before it goes. */
function carsOnBoard(view: View, events: readonly Event[], legs: readonly Leg[]): BoardCar[] {
  return CARS.flatMap((car): BoardCar[] => {
    const painted = { livery: PAINTS[car], label: PAINTS[car].letter };
    const look = view.owners[car] === view.viewer ? 'active' : undefined;
    const planned = legs.findLast((leg) => leg.car === car && leg.route.length > 1)?.route.at(-1);
    if (planned !== undefined) return [{ ...painted, id: `planned ${car}`, space: planned, look }];
    const move = events.filter((event) => event.type === 'move').findLast((event) => event.car === car);
    const space = isHome(view, car) ? move?.path.at(-1) : view.spaces[car];
    return space === undefined ? [] : [{ ...painted, id: car, space, look, route: move && [move.from, ...move.path] }];
  });
}

/** What a small screen keeps in view: the planned routes, or else the traffic round the car that matters now. */
function focusOf({ board }: Race, view: View, events: readonly Event[], legs: readonly Leg[]): Space[] {
  const { track } = board;
  const isNear = (anchor: Space, reach: number) => (space: Space) =>
    Math.abs(track.stepsToLine[space] - track.stepsToLine[anchor]) <= reach;
  const withRoad = (spaces: readonly Space[]): Space[] => [...spaces, ...upTo(track.size).filter(isNear(spaces[0], 3))];
  if (legs.length > 0) return withRoad(legs.flatMap(({ route }) => route));
  const racing = runningOrder(board, view).filter((car) => !isHome(view, car));
  if (racing.length === 0) return [];
  // A bet is on the whole field.
  if (view.phase === 'bet') return withRoad(racing.map((car) => view.spaces[car]));
  const own = view.phase === 'card' && view.active === view.viewer ? carsOf(view, view.active) : [];
  const ownCar = racing.find((car) => own.includes(car));
  const driven = ownCar !== undefined ? [] : events.flatMap((event) => (event.type === 'move' ? event.path : []));
  const anchor = driven.at(-1) ?? view.spaces[ownCar ?? racing[0]];
  return withRoad([anchor, ...driven, ...racing.map((car) => view.spaces[car]).filter(isNear(anchor, 9))]);
}

function statusOf({ options }: Race, view: View): string {
  if (view.phase === 'auction') return `Lot ${view.sales.length + 1} / ${CARS.length}`;
  if (view.phase === 'keep') return 'Powers';
  if (view.phase === 'over') return 'Finish';
  if (view.finished.length > 0) return `${view.finished.length} / ${CARS.length} home`;
  return options.beginner ? 'Race' : `Bets ${view.bets.length} / ${BETS}`;
}
