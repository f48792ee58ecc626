import type { Chance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { draw, handLimit } from './cards.ts';
import { carCount } from './options.ts';
import { CHOOSE } from './phases.ts';
import { rollOff } from './roll-off.ts';
import type { Car, Race, State, Tell } from './types.ts';

/** Lanes, cards, then who goes first. In a series the last leg's result takes the place of both roll-offs. */
export function start({ options, board, cards }: Race, chance: Chance, tell: Tell): State {
  const lastLeg = options.earlierLegs.at(-1);
  const lanes = lastLeg ?? rollOff(upTo(carCount(options)), 'lanes', chance, tell);
  const level = options.startingGauges;
  const cars = lanes.map(
    (_, index): Car => ({
      // Team-mates sit two apart, so that the teams take turns about.
      seat: index % options.players,
      space: board.grid[lanes.indexOf(index)],
      lap: 0,
      pit: lanes.indexOf(index) + 1,
      fuel: level,
      suspension: level,
      tires: level,
      chassis: level,
      hasMoved: false,
      hasRedLine: true,
      wreck: 0,
      towed: false,
    }),
  );
  const seats = upTo(options.players);
  const state: State = {
    round: 1,
    lastAdvance: 0,
    starter: 0,
    mover: 0,
    phase: CHOOSE,
    cars,
    discards: [],
    hands: seats.map(() => []),
    deck: [...cards],
  };
  if (!options.dieOnly) for (const seat of seats) draw(state, seat, handLimit(state, seat), chance, tell);
  // Each seat's first car has the seat's own number.
  state.starter = state.mover = (lastLeg ?? rollOff(seats, 'start', chance, tell))[0];
  tell?.({ type: 'green-flag', pole: lanes[0], car: state.starter });
  return state;
}
