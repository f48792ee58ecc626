import type { Policy } from '../../../engine/bot.ts';
import type { Rules, Seat } from '../../../engine/game.ts';
import { best, sum } from '../../../engine/lists.ts';
import { crossesLine } from '../../../track/track.ts';
import { CHALLENGER_LOSES, DEFENDER_LOSES } from '../challenge.ts';
import { legalMoves } from '../destinations.ts';
import { HIGHEST_ROLL, moveBy, SWAP_STEPS } from '../phases.ts';
import { cardsDrawnInExchange } from '../pit-stop.ts';
import { hasFinished } from '../position.ts';
import { raceOf } from '../race.ts';
import { costOfMove, limpAllowance } from '../resources.ts';
import type { Action, Car, Card, Gauges, MoveAction, MovePhase, Race, Raceway57, State } from '../types.ts';
import { solvedTracks } from './solved-track.ts';

// Everything is weighed in turns, of which fewer is better. The solved track knows only the die, so these
// figures stand in for what it leaves out.

/** What holding a card is worth with most of the race still to run. High cards wait for a place at the back. */
const CARD_WORTH: Readonly<Record<Card, number>> = {
  2: 0.03,
  3: 0.15,
  4: 0.05,
  5: 0.18,
  6: 0.42,
  7: 0.42,
  8: 0.25,
  9: 0.35,
  10: 0.45,
  wild: 0.75,
};
const UNSEEN_CARD_WORTH = 0.33;
const RED_LINE_WORTH = 0.5;
/** What rolling again is worth, by the last roll. */
const ROLL_AGAIN_GAIN = [0, 0, 0.04, 0.12, 0.27, 0.5, 0.8];
/** The risk of being wrecked, by Chassis. */
const CHASSIS_RISK = [20, 1.6, 1.1, 0.45, 0.25, 0.1, 0.04, 0];
/** Cards and the Red Line lose their worth over the last turns, since they cannot be taken home. */
const LAST_TURNS = 5;

export function pro(rules: Rules<Raceway57>): Policy<Raceway57> {
  const judge = new Judge(raceOf(rules.options));
  return { choose: (state, seat, legal) => best(legal, (action) => -judge.turnsAfter(state, seat, action)) };
}

export class Judge {
  private readonly race: Race;
  private readonly solved: ReturnType<typeof solvedTracks>;

  constructor(race: Race) {
    this.race = race;
    this.solved = solvedTracks(race);
  }

  /** Comparable only between the actions of one decision. */
  turnsAfter(state: State, seat: Seat, action: Action): number {
    const { phase } = state;
    const car = state.cars[phase.step === 'damage' ? phase.car : state.mover];
    switch (action.type) {
      case 'roll':
        return this.afterRoll(state);
      case 'card':
        return this.afterBestMove(state, moveBy('card', action.card)) + this.worth(car, CARD_WORTH[action.card]);
      case 'swap': {
        const loss = this.worth(car, CARD_WORTH[action.card] - UNSEEN_CARD_WORTH);
        return action.card === 'wild' ? Infinity : this.afterBestMove(state, moveBy('swap', SWAP_STEPS)) + loss;
      }
      case 'limp':
        return this.afterBestMove(state, moveBy('limp', limpAllowance(this.race.options)));
      case 'move':
        return phase.step === 'move' ? this.afterMove(state, phase, action) : 0;
      case 'pass':
        return this.turnsLeft(car);
      case 'service':
        return this.afterService(state, seat, action.repairs);
      case 'wild':
        return this.worth(car, CARD_WORTH.wild);
      case 'take-damage':
        return phase.step === 'damage' ? this.harm(car, phase.points) : 0;
      case 'discard': {
        const drawn = phase.step === 'exchange' ? cardsDrawnInExchange(state, seat, action.cards.length) : 0;
        return sum(action.cards.map((card) => CARD_WORTH[card])) - drawn * UNSEEN_CARD_WORTH;
      }
    }
  }

  turnsLeft(car: Car): number {
    return this.solved(car.pit).turnsLeft(this.race.options.laps + 1 - car.lap, car.space, car);
  }

  /** The worth of something kept for later, which fades as the flag nears. */
  private worth(car: Car, fullWorth: number): number {
    return fullWorth * Math.max(0, Math.min(1, (this.turnsLeft(car) - 1) / LAST_TURNS));
  }

  private harm(car: Car, points: number): number {
    if (car.chassis <= points) return CHASSIS_RISK[0];
    return this.worth(car, CHASSIS_RISK[car.chassis - points] - CHASSIS_RISK[car.chassis]);
  }

  /** One search at the highest roll serves every face, since a lower roll reaches the same spaces by the same routes. */
  private afterRoll(state: State): number {
    const highest = moveBy('die', HIGHEST_ROLL);
    const byRoll = Array<number>(HIGHEST_ROLL).fill(Infinity);
    for (const move of legalMoves(this.race, state, highest)) {
      if (move.redLine) continue;
      const turns = this.afterMove(state, highest, move);
      for (let roll = move.steps; roll <= HIGHEST_ROLL; roll++) byRoll[roll - 1] = Math.min(byRoll[roll - 1], turns);
    }
    const stuck = this.turnsLeft(state.cars[state.mover]);
    return sum(byRoll.map((turns) => (turns === Infinity ? stuck : turns))) / HIGHEST_ROLL;
  }

  private afterBestMove(state: State, phase: MovePhase): number {
    return Math.min(...legalMoves(this.race, state, phase).map((move) => this.afterMove(state, phase, move)));
  }

  private afterMove(state: State, phase: MovePhase, move: MoveAction): number {
    const { board } = this.race;
    const before = state.cars[state.mover];
    const car = { ...before, space: move.to };
    if (crossesLine(board.track, before.space, move.to)) car.lap++;
    const resource = board.resource[move.to];
    const cost = costOfMove(phase, move.steps);
    const needsWild = move.wild || cost > car[resource];
    if (!needsWild) car[resource] -= cost;

    let turns = this.turnsLeft(car) + this.lostByComingShort(state, car);
    if (needsWild) turns += this.worth(car, CARD_WORTH.wild);
    if (move.redLine) {
      // A stop is planned on the space itself, and rolling on would usually throw it away.
      const gain = board.pit[move.to] ? 0 : ROLL_AGAIN_GAIN[phase.allowance];
      return turns - gain + (before.hasRedLine ? this.worth(car, RED_LINE_WORTH) : 0);
    }
    if (move.challenge === undefined) return turns;
    const rivals = this.race.options.players - 1;
    return (
      turns + (this.harm(car, CHALLENGER_LOSES) - this.harm(state.cars[move.challenge], DEFENDER_LOSES) / rivals) / 2
    );
  }

  /** Once a car has finished there is no next turn, and only the distance covered counts. */
  private lostByComingShort(state: State, car: Car): number {
    if (hasFinished(this.race, car) || !state.cars.some((other) => hasFinished(this.race, other))) return 0;
    return this.race.board.track.stepsToLine[car.space];
  }

  private afterService(state: State, seat: Seat, repairs: Gauges): number {
    const before = state.cars[state.mover];
    const car = {
      ...before,
      fuel: before.fuel + repairs.fuel,
      suspension: before.suspension + repairs.suspension,
      tires: before.tires + repairs.tires,
    };
    const safer = CHASSIS_RISK[before.chassis] - CHASSIS_RISK[before.chassis + repairs.chassis];
    const freshCards = this.race.options.dieOnly ? 0 : cardsDrawnInExchange(state, seat, 0) * UNSEEN_CARD_WORTH;
    return this.turnsLeft(car) - this.worth(car, safer + freshCards);
  }
}
