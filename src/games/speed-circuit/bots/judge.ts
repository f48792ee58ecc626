import { lapLength } from '../../../track/track.ts';
import { STEP } from '../charts.ts';
import { outlayOf } from '../forecast.ts';
import { creditsOf, type Line, lineOf, lineOfDrive } from '../lines.ts';
import { goingOf, moveChoices } from '../move.ts';
import { passableCars } from '../pass-through.ts';
import { costsOf, NO_CREDIT, tableFor } from '../payments.ts';
import { billsForPlot, isRacing } from '../plot.ts';
import { occupyTrack, trace } from '../routes.ts';
import type { Action, Car, CarIndex, Move, Payment, Race, State } from '../types.ts';
import { RETIREMENT, type Row, type SolvedTrack } from './solved-track.ts';
import { solvedFor } from './workshop.ts';

/** In turns. Being ahead is worth something of itself, since the leader moves first and blocks. */
export const SPACE_AHEAD = 0.02;
/** A rough worth of one wear, and of the risk that a Pass Through is blocked. */
export const ONE_WEAR = 0.2;
const PASS_RISK = 0.3;
/** Enough to pay for any one bill, however wear is scaled down. */
const WEAR_IN_HAND = 4;

/** A car's prospects, read from its solved track. Every figure is in turns to the flag, so lower is better. */
export class Judge {
  private readonly table: SolvedTrack;
  readonly left: number;
  readonly wear: number;
  readonly skill: number;
  /** The turns for the laps that the table does not cover. */
  private readonly laterLaps: number;
  private readonly race: Race;
  private readonly car: Car;

  constructor(race: Race, state: State, index: CarIndex, table: SolvedTrack = solvedFor(race, state.cars[index])) {
    const car = state.cars[index];
    this.race = race;
    this.car = car;
    this.table = table;
    const { laps } = this.table.spec;
    const left = race.options.laps + 1 - car.lap;
    this.left = Math.min(left, car.lap === 0 ? laps + 1 : laps);
    this.laterLaps = left - this.left;
    let share = 1;
    if (this.laterLaps > 0) {
      const covered = this.left - 1 + race.board.track.stepsToLine[car.space] / lapLength(race.board.track);
      share = covered / (covered + this.laterLaps);
    }
    const hasMate = state.cars.some((other) => other !== car && other.seat === car.seat && isRacing(other));
    this.wear = Math.max(Math.min(car.wear, WEAR_IN_HAND), Math.round(car.wear * share));
    this.skill = Math.ceil(state.teams[car.seat].skill * share * (hasMate ? 0.5 : 1));
  }

  /** Cars of one build share a table, so it is set up for this one each time. */
  get solved(): SolvedTrack {
    this.table.workUpTo(this.wear, this.skill);
    return this.table;
  }

  read(row: Row, wearSpent = 0): number {
    return this.table.turns(row, Math.max(0, this.wear - wearSpent), this.skill);
  }

  /** From the start of the car's next turn, with no traffic. For comparing one car with another. */
  turnsToFlag(): number {
    const { solved, car, left } = this;
    const lap = this.laterLaps > 0 ? this.read(solved.spunOn(1, 0)) - 1 : 0;
    return this.read(solved.toPlot(left, solved.empty.numberOf(car), car.speed)) + this.laterLaps * lap;
  }

  plot(speed: number): number {
    const { solved, car, left } = this;
    const footing = solved.empty.numberOf(car);
    const bills = billsForPlot(car, car.speed, speed);
    if (bills.length === 0) return this.read(solved.toMove(left, footing, speed));
    solved.lowerByPlot(solved.blank(solved.spare), left, footing, speed, bills);
    return this.read(solved.spare);
  }

  spin(): number {
    return this.read(this.solved.spunOn(this.left, this.car.space));
  }

  /** One way of settling the first bill of the car's move. */
  payment(state: State, move: Move, payment: Payment): number {
    const { solved, car, left, race } = this;
    const out = solved.blank(solved.spare);
    const [bill] = move.bills;
    if (bill.reason === 'corner' || bill.reason === 'lateBraking' || bill.reason === 'collision') {
      const going = goingOf(race, state, move);
      const path = move.path.slice(move.driven);
      const bills = move.bills.map((each) => ({ ...each, after: each.after - move.driven }));
      const from = {
        space: car.space,
        onArrow: car.onArrow,
        margin: bill.reason === 'corner' ? bill.over : car.margin,
      };
      const traced = trace(race.board, from, path, { ...going, speed: going.cornerSpeed });
      const line = lineOf(race, car.space, path, { ...traced, bills }, creditsOf(state, move));
      const onward = solved.alongLine(left, car.space, line, going.cornerSpeed, 1);
      const costs = bill.reason === 'collision' ? costsOf(race.charts, bill, NO_CREDIT) : line.tolls[0].costs;
      solved.settle(out, tableFor(bill.reason), costs, onward, solved.spunOn(left, car.space), onward, payment);
    } else solved.lowerByPlot(out, left, solved.empty.numberOf(car), car.speed, move.bills, payment);
    return this.read(out);
  }

  /** The best that can be made of a move, which may be one that the car is only thinking of. */
  bestOf(state: State, move: Move, choices = moveChoices(this.race, state, move)): { action: Action; turns: number } {
    let found = { action: choices[0], turns: Infinity };
    let lastBraking = Infinity;
    for (const action of choices) {
      // Braking late always costs something, so it is not worth weighing against a clear road.
      if (action.type === 'brake' && move.taken === 0 && found.turns < this.alone() + ONE_WEAR) break;
      const turns =
        action.type === 'drive' && !action.blocked
          ? this.line(move, lineOfDrive(this.race, state, move, action.path))
          : this.inTraffic(state, move, action);
      if (turns < found.turns) found = { action, turns };
      // The speeds come highest first, and once slowing further stops helping it does not help again.
      if (action.type === 'brake' && turns > lastBraking) break;
      if (action.type === 'brake') lastBraking = turns;
    }
    return found;
  }

  /** What `bestOf` would give for the car's speed on an empty track. */
  alone(): number {
    const { table, car, left } = this;
    return this.read(table.toMove(left, table.empty.numberOf(car), car.speed)) - (car.speed / STEP) * SPACE_AHEAD;
  }

  /** As if the pass had come off. */
  afterPassing(state: State, move: Move, rival: CarIndex): number {
    const through = [...move.through, state.cars[rival].space];
    return this.bestOf(state, { ...move, through, tried: [...move.tried, rival] }).turns;
  }

  private line(move: Move, line: Line): number {
    const { solved, car, race } = this;
    const { progress } = race.board.track;
    const from = move.through.at(-1) ?? car.space;
    const left = progress[from] < progress[car.space] ? this.left - 1 : this.left;
    if (left === 0) return 0;
    const spaces = move.taken + move.through.length + line.path.length;
    const row = solved.alongLine(left, from, line, move.brakeTo ?? car.speed);
    return this.read(row, move.through.length > 0 ? 1 : 0) - spaces * SPACE_AHEAD;
  }

  private inTraffic(state: State, move: Move, action: Action): number {
    const { race } = this;
    if (action.type === 'brake') return this.bestOf(state, { ...move, brakeTo: action.speed }).turns;
    if (action.type === 'pass') return this.afterPassing(state, move, action.car) + PASS_RISK;
    const collision = this.spin() + RETIREMENT / 4;
    if (action.type !== 'drive') return collision;
    const { path } = action;
    const spacesLeft = goingOf(race, state, move).spaces - path.length;
    occupyTrack(race.board, state, state.queue[0]);
    const [rival] = passableCars(race, state, move, path[path.length - 1], spacesLeft);
    const tolls = outlayOf(lineOfDrive(race, state, move, path).tolls).price * ONE_WEAR;
    if (rival === undefined) return collision + tolls;
    return this.afterPassing(state, { ...move, through: [...move.through, ...path] }, rival) + PASS_RISK + tolls;
  }
}
