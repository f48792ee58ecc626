import { useMemo, useState } from 'preact/hooks';
import { NO_CHANCE, seededChance } from '../../../engine/chance.ts';
import { best } from '../../../engine/lists.ts';
import { routeOf } from '../../../games/raceway57/destinations.ts';
import { costOfMove, isLimping } from '../../../games/raceway57/resources.ts';
import type { Action, Car, MoveAction, MovePhase, Race, Raceway57, Resource } from '../../../games/raceway57/types.ts';
import { crossesLine, racePosition, type Space } from '../../../track/track.ts';
import type { RaceProps } from '../screen.ts';

/** A space that the mover can stop on, with every way of stopping there. */
export interface Destination {
  space: Space;
  /** The shortest way there that challenges nobody. It uses a Wild only if it must. */
  plain: MoveAction;
  moves: MoveAction[];
  resource: Resource;
  cost: number;
  /** The gauge after paying. Negative where only a Wild can pay. */
  left: number;
}

/** A move being lined up, which the table has not heard of yet. */
export interface MovePlan {
  /** The card or limp that would come first, while the turn is still open. */
  opening?: Action;
  phase: MovePhase;
  destinations: Destination[];
  selected: Destination;
  usesWild: boolean;
  /** What the main button does. */
  move: MoveAction;
  routeTo(move: MoveAction): Space[];
  select(space: Space): void;
  toggleWild(): void;
  confirm(move: MoveAction): void;
}

/** Asks the rules where the prompt, or an opening that has only been pointed at, would let the car go. */
export function useMovePlan(
  race: Race,
  { rules, view, prompt, play }: RaceProps<Raceway57>,
  opening: Action | undefined,
): MovePlan | undefined {
  const options = useMemo(() => {
    if (!prompt || typeof view.viewer !== 'number') return undefined;
    // Rivals' hands are guessed, and make no difference to a move.
    const state = rules.fromView(view, seededChance(0));
    if (opening) rules.apply(state, view.viewer, opening, NO_CHANCE);
    const { phase } = state;
    const moves = rules.legal(state, view.viewer).filter((action) => action.type === 'move');
    if (phase.step !== 'move' || moves.length === 0) return undefined;
    return { state, phase, destinations: destinationsOf(race, view.cars[view.mover], phase, moves) };
  }, [prompt?.id, view.viewer, opening]);
  const [choice, setChoice] = useState<{ of: typeof options; space?: Space; wild?: boolean }>();
  if (!options) return undefined;

  const { state, phase, destinations } = options;
  const car = view.cars[view.mover];
  const chosen = choice?.of === options ? choice : undefined;
  const selected = destinations.find(({ space }) => space === chosen?.space) ?? furthestSafe(race, car, destinations);
  const withWild = selected.moves.find((move) => move.wild && move.challenge === undefined);
  const move = (chosen?.wild && withWild) || selected.plain;
  return {
    opening,
    phase,
    destinations,
    selected,
    usesWild: move.wild === true,
    move,
    routeTo: (action) => [car.space, ...routeOf(race, state, phase, action).path],
    select: (space) => setChoice({ ...chosen, of: options, space }),
    toggleWild: () => setChoice({ of: options, space: selected.space, wild: !chosen?.wild }),
    confirm: (action) => (opening ? play(opening, action) : play(action)),
  };
}

function destinationsOf({ board }: Race, car: Car, phase: MovePhase, moves: readonly MoveAction[]): Destination[] {
  return [...new Set(moves.map(({ to }) => to))].map((space) => {
    const there = moves.filter(({ to }) => to === space);
    const [plain] = there;
    const resource = board.resource[space];
    const cost = costOfMove(phase, plain.steps);
    return { space, plain, moves: there, resource, cost, left: car[resource] - cost };
  });
}

/**
 * The space selected to begin with: the nearest to the flag that empties no gauge. It is no advice on when to pit,
 * except that a car with a lap still to limp is not sent past its crew.
 */
function furthestSafe(
  { board: { track, pit }, options }: Race,
  car: Car,
  destinations: readonly Destination[],
): Destination {
  return best(destinations, ({ space, cost, left }) => {
    const lap = car.lap + (crossesLine(track, car.space, space) ? 1 : 0);
    if (lap > options.laps) return (left < 0 ? 1e6 : 2e6) + racePosition(track, 0, space);
    if (pit[space] && isLimping(car) && lap < options.laps) return 1e5;
    const safety = cost === 0 || left > 0 ? 0 : left - 1;
    return safety * 1e4 + lap * 1e3 - track.stepsToLine[space] + left / 10;
  });
}
