import * as z from 'zod';
import { wholeNumber } from '../engine/parse.ts';
import type { Placing, SeatCar } from '../engine/scoring.ts';
import { closeRound, roundInHand } from './rounds.ts';
import {
  CARS_IN_A_TEAM,
  entrantName,
  MAX_LIST,
  roundName,
  scoringOf,
  type Season,
  SeasonError,
  seatNamed,
  title,
} from './season.ts';

const car = z.strictObject({
  name: entrantName.describe('The entrant.'),
  car: wholeNumber(0, CARS_IN_A_TEAM - 1)
    .default(0)
    .describe('0 for their first car, and 1 for their second.'),
});

export const typedResult = z.strictObject({
  round: z.int().min(0).describe('Counted from 0.'),
  venue: title.optional().describe("Where it was raced, if not on the calendar's track."),
  cars: z
    .array(car.extend({ finished: z.boolean().default(true) }))
    .min(1, { error: 'must list the cars that started' })
    .max(MAX_LIST)
    .describe('Every starter, with the finishers in their order.'),
  lapLeaders: z.array(car.nullable()).max(MAX_LIST).default([]).describe('Who led lap 1 and lap 2.'),
});

export type TypedResult = z.output<typeof typedResult>;

function indexAmong(season: Season, cars: readonly SeatCar[], wanted: z.output<typeof car>): number {
  const seat = seatNamed(season, wanted.name);
  return cars.findIndex((other) => other.seat === seat && other.car === wanted.car);
}

/** What a result from a real table scores. */
export function scoreTyped(season: Season, typed: Pick<TypedResult, 'cars' | 'lapLeaders'>): Placing[] {
  const { board, game } = scoringOf(season);
  if (!board) throw new SeasonError('bad-options', `${game.name} results cannot be typed in.`);
  const cars = typed.cars.map(({ name, car, finished }) => ({ seat: seatNamed(season, name), car, finished }));
  const twice = typed.cars.find((one, at) => indexAmong(season, cars, one) !== at);
  if (twice) throw new SeasonError('bad-options', `${twice.name}'s car ${twice.car + 1} is in the result twice.`);
  if (typed.lapLeaders.length > board.bonusLaps) {
    throw new SeasonError('bad-options', `Only the leaders of the first ${board.bonusLaps} laps score.`);
  }
  const lapLeaders = typed.lapLeaders.map((leader) => leader && indexAmong(season, cars, leader));
  if (lapLeaders.includes(-1)) {
    throw new SeasonError('bad-options', `The leader of lap ${lapLeaders.indexOf(-1) + 1} is not among the starters.`);
  }
  return board.classify({ cars, lapLeaders });
}

/** Gives the round in hand its result, or corrects one that was typed in. So a repeat counts once. */
export function typeIn(season: Season, typed: TypedResult): void {
  const given = season.rounds.at(typed.round);
  const round = given?.result ? given : roundInHand(season, typed.round);
  if (round.race) {
    const why = round.result ? 'was raced here, and its result stands' : 'is being raced. Abandon that race first';
    throw new SeasonError('wrong-stage', `${roundName(season, typed.round)} ${why}.`);
  }
  const placings = scoreTyped(season, typed);
  const lapLeaders = typed.lapLeaders.map((leader) => leader && indexAmong(season, placings, leader));
  const result = { placings, standIns: [], lapLeaders };
  round.venue = typed.venue ?? round.venue;
  if (round.result) round.result = result;
  else closeRound(season, round, result);
}
