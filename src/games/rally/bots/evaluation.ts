import { type Features, type Forecast, networkOf } from '../../../bots/forecast.ts';
import { sum } from '../../../engine/lists.ts';
import { MAX_DAMAGE } from '../attempt.ts';
import { conditionsOf, demandOf, neededFromCrew } from '../demand.ts';
import { suits } from '../resolve.ts';
import type { Rally, State } from '../types.ts';
import { WEIGHTS } from './weights.ts';
import { burdensOf, promiseOf } from './worth.ts';

function featuresOf(rally: Rally, state: State): Features {
  const { talk, players, difficulty, driveOn } = rally.options;
  const stages = rally.stageCount - state.leg;
  const lives = MAX_DAMAGE - state.damage;
  // Luck grows with the square root of the Stages to go, and every advantage is measured against it.
  const scale = 1 / Math.sqrt(stages);
  const ahead = Math.sqrt(stages);
  const burdens = burdensOf(rally);
  const demand = demandOf(rally, conditionsOf(state));
  const cards = state.hands.flat();
  const promise = sum(cards.map((card) => promiseOf(rally, card))) / Math.sqrt(cards.length);
  const specialists = cards.filter((card) => rally.cards.crew[card].tag && suits(rally.cards.crew[card], demand.tags));
  const asked = sum(neededFromCrew(demand)) - 4 * (players + 1);
  return {
    base: 1,
    stages: ahead,
    lastStage: stages === 1 ? 1 : 0,
    lives: Math.log(lives),
    livesLate: lives * scale,
    lastLife: lives === 1 ? 1 : 0,
    medium: talk === 'medium' ? 1 : 0,
    mediumAhead: talk === 'medium' ? ahead : 0,
    hard: talk === 'hard' ? 1 : 0,
    hardAhead: talk === 'hard' ? ahead : 0,
    three: players === 3 ? ahead : 0,
    four: players === 4 ? ahead : 0,
    crewOnMedium: talk === 'medium' ? (players - 2) * ahead : 0,
    crewOnHard: talk === 'hard' ? (players - 2) * ahead : 0,
    difficulty: difficulty * ahead,
    driveOn: driveOn ? lives * scale : 0,
    cannotLose: driveOn && lives > stages ? 1 : 0,
    momentum: state.momentum * scale,
    someMomentum: Math.min(2, state.momentum) * scale,
    faults: sum(state.faults.map((fault) => burdens[fault])) * (ahead - scale),
    asked: (asked * scale) / 3,
    askedOnLastLives: (asked * scale) / 3 / lives,
    hands: (promise * scale) / 2,
    specialists: Math.min(2, specialists.length) * scale,
  };
}

/** Whether the crew will finish, from the start of an attempt. The first row is winning and the second losing. */
export function winnerForecast(rally: Rally): Forecast<State> {
  return {
    network: networkOf(WEIGHTS.winner),
    rows: (state) => [featuresOf(rally, state), {}],
    outcome: ({ phase }) => [phase === 'won' ? 0 : 1],
  };
}
