import type { Seat } from '../../../engine/game.ts';
import { upTo } from '../../../engine/lists.ts';
import type { Board } from '../board.ts';
import { betPayout, prizeFor } from '../money.ts';
import { isHome, powerOfCar, stepsLeft } from '../position.ts';
import { type Car, CARS, HOME, type Power, type Race, type State } from '../types.ts';

// How a race stands for one seat. Nothing here reads a rival's hand or bets.

/** Fitted by self-play at four players. Distances are in spaces. */
export const WEIGHTS = {
  /** What a space still in the seat's own hand counts for, against one already driven. */
  held: 0.36,
  /** What a wild space in hand is worth, in millions. */
  wild: 0.02,
  /** What a car loses by sitting just behind another in single file. */
  queue: 1.7,
  /** The lead that makes a car a 3 to 1 favourite over another: at the flag, and more for each space to go. */
  spread: 1.93,
  spreadPerSpace: 0.45,
  /** How much rivals' prizes count against the seat. */
  spite: 2.6,
  /** How much of a bet's top payout rides on each place: for the seat's own bets, and against the favourite. */
  backed: 0.2,
  favourite: 0.22,
  /** Millions for each space driven by a car of the seat's, which guards against a stall. */
  safety: 0.08,
  /** The same two distances when betting, where the whole hand is still to be played. */
  betHeld: 0.12,
  betSpread: 2.5,
  betOwn: 1.18,
};

/** Roughly the spaces that a power gains each of its cars over a whole race. */
export const POWER_WORTH: Readonly<Record<Power, number>> = {
  aggressive: 2.7,
  cunning: 3.4,
  determined: 3.7,
  strategic: 3.7,
  tricky: 2,
  unpredictable: 3,
  ambitious: 4,
  bold: 3.1,
  defensive: 3.4,
  experienced: 2.7,
  reckless: 2,
  tough: 2.8,
};

const QUEUE_REACH = 5;

/** By space: how fully a car there stops the road, from 0 in the open to 1 in single file. */
export function chokepoints({ track, dangerous }: Board): Float64Array {
  return Float64Array.from(upTo(track.size), (space) => {
    const [section] = track.extents[space].ref;
    const lanes = track.sections[section];
    const regular = lanes.filter((lane) => !dangerous[lane[0]]).length;
    if (regular === 1) return lanes.length === 1 ? 1 : 0.5;
    return regular === 2 ? 0.15 : 0;
  });
}

/** Judges positions for one seat, whose stakes do not change in the course of a card. */
export class Outlook {
  /** By car: what the seat gains when it moves up one place. */
  readonly stakes: number[];
  private readonly race: Race;
  private readonly chokes: Float64Array;
  private readonly seat: Seat;
  private readonly left = [0, 0, 0, 0, 0, 0];
  private readonly form = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
  /** By car, then wilds: the spaces in the hand last looked at. */
  private readonly held = [0, 0, 0, 0, 0, 0, 0];
  private hand: State['hands'][number] | undefined;

  constructor(race: Race, chokes: Float64Array, state: State, seat: Seat) {
    this.race = race;
    this.chokes = chokes;
    this.seat = seat;
    const { options } = race;
    const perPlace = prizeFor(options, 0) / (CARS.length - 1) || 1;
    this.stakes = state.owners.map((owner) => (owner === seat ? 1 : owner === null ? 0 : -WEIGHTS.spite) * perPlace);
    state.bets.forEach(({ order, picks }, bet) => {
      this.stakes[picks[seat]] += WEIGHTS.backed * betPayout(options, bet, order, picks[seat], 0);
      // Rivals' bets are hidden, but most will be on the car that led when they were made.
      this.stakes[order[0]] -= WEIGHTS.favourite * betPayout(options, bet, order, order[0], 0);
    });
  }

  /** About how many millions the position is worth, up to a constant. */
  worth(state: State): number {
    const { stakes, left } = this;
    const form = this.formOf(state, WEIGHTS.held);
    let worth = this.held[CARS.length] * WEIGHTS.wild;
    for (let car = 0; car < CARS.length; car++) {
      if (state.owners[car] === this.seat) worth -= WEIGHTS.safety * left[car];
      for (let other = 0; other < car; other++) {
        const lead = form[car] - form[other];
        const spread = WEIGHTS.spread + WEIGHTS.spreadPerSpace * Math.min(left[car], left[other]);
        worth += ((stakes[car] - stakes[other]) * lead) / (2 * (spread + Math.abs(lead)));
      }
    }
    return worth;
  }

  /** By car, its chances of finishing first, second and third. */
  podiumChances(state: State): number[][] {
    const form = this.formOf(state, WEIGHTS.betHeld);
    const toGo = Math.min(...this.left.filter((left) => left > 0), this.race.board.lap);
    const spread = WEIGHTS.betSpread * (WEIGHTS.spread + WEIGHTS.spreadPerSpace * toGo);
    const strengths = CARS.map((car) => {
      const power = powerOfCar(state, car);
      const help = (power ? POWER_WORTH[power] : 0) + (state.owners[car] === null ? -10 : 0);
      const own = state.owners[car] === this.seat ? WEIGHTS.betOwn : 0;
      return Math.exp(Math.min(300, (form[car] + own + (help * this.left[car]) / this.race.board.lap) / spread));
    });
    const chances = CARS.map(() => [0, 0, 0]);
    const fill = (place: number, racing: readonly Car[], chance: number): void => {
      const total = racing.reduce((all, car) => all + strengths[car], 0);
      for (const car of racing) {
        const share = (chance * strengths[car]) / total;
        chances[car][place] += share;
        if (place < 2 && share > 0.01) fill(place + 1, racing.toSpliced(racing.indexOf(car), 1), share);
      }
    };
    fill(0, CARS, 1);
    return chances;
  }

  /** By car: minus the distance that it has to go, allowing for the seat's hand and for queues. */
  private formOf(state: State, heldWeight: number): number[] {
    const { left, form, held } = this;
    this.countHand(state.hands[this.seat]);
    for (let car = 0; car < CARS.length; car++) left[car] = stepsLeft(this.race.board, state, car);
    for (let car = 0; car < CARS.length; car++) {
      if (isHome(state, car)) form[car] = 20 * (CARS.length - state.finished.indexOf(car));
      else form[car] = heldWeight * Math.min(held[car], left[car]) - left[car];
    }
    for (let blocker = 0; blocker < CARS.length; blocker++) {
      const space = state.spaces[blocker];
      if (space === HOME || this.chokes[space] === 0) continue;
      for (let car = 0; car < CARS.length; car++) {
        const gap = left[car] - left[blocker];
        if (gap > 0 && gap < QUEUE_REACH) form[car] -= WEIGHTS.queue * this.chokes[space] * (1 - gap / QUEUE_REACH);
      }
    }
    return form;
  }

  private countHand(hand: State['hands'][number]): void {
    if (hand === this.hand) return;
    this.hand = hand;
    this.held.fill(0);
    for (const card of hand) for (const { car, value } of this.race.lines[card]) this.held[car ?? CARS.length] += value;
  }
}
