import { upTo } from '../../../engine/lists.ts';
import type { Space } from '../../../track/track.ts';
import { type Cost, type Downforce, STEP } from '../charts.ts';
import { edgeOn, type Odds, oddsOf } from '../dice.ts';
import { type EmptyTrack, emptyTrackOf, type Line, perCourse } from '../lines.ts';
import { costsOf, NO_CREDIT, tableFor } from '../payments.ts';
import { billsForPlot, type Engine, fastestPlot } from '../plot.ts';
import type { Bill, Payment, Race, Table } from '../types.ts';

/** What retiring is worth, in turns lost beyond a spin. */
export const RETIREMENT = 8;
/** What a first failure is worth, as a share of the turns still to go. */
const DAMAGE = 0.07;
/** Cars cross the line leader first, so each space nearer to it is worth a little of the last turn. */
const SPACE_AT_THE_FLAG = 0.04;
const FLAG_ROWS = 11;
/** A little for wear and skill in hand, which traffic may yet call on. */
const IN_HAND = 0.015;
const NEVER = 1e6;

export interface Spec extends Engine {
  readonly downforce: Downforce;
  readonly brakeFailures: number;
  readonly engineFailures: number;
  /** The most wear and skill, and the laps, that the table covers. */
  readonly wear: number;
  readonly skill: number;
  readonly laps: number;
}

/** The offset of a row: expected turns to the flag, for each amount of skill and wear. */
export type Row = number;

/** A bill with the ways of paying it. */
interface Due {
  readonly table: Table;
  readonly costs: readonly Cost[];
}

function keepLower(cells: Float32Array, cell: number, turns: number): void {
  if (turns < cells[cell]) cells[cell] = turns;
}

const knownOdds = perCourse(4, () => new Map<string, Odds>());

/**
 * The empty track solved backwards from the flag, over laps left, footing, speed, wear and skill. `left` counts the
 * times that a car has yet to cross the line, so it is 1 on the last lap.
 */
export class SolvedTrack {
  readonly spec: Spec;
  readonly empty: EmptyTrack;
  private readonly race: Race;
  private readonly cells: Float32Array;
  private readonly wears: number;
  private readonly width: number;
  private readonly speeds: number;
  private readonly odds: Record<Table, Odds>;
  /** By last turn's speed and then by plot, in steps. */
  private readonly dues: Due[][][];
  private readonly flagRows: Row;
  /** Rows to work in. The first is left to callers. */
  readonly spare: Row;
  /** How much of a row is worked out: wear and skill only go down, so a car needs no more than it has. */
  private wearsInUse: number;
  private widthInUse: number;

  constructor(race: Race, spec: Spec) {
    this.race = race;
    this.spec = spec;
    this.empty = emptyTrackOf(race);
    this.wears = spec.wear + 1;
    this.width = this.wears * (spec.skill + 1);
    this.wearsInUse = this.wears;
    this.widthInUse = this.width;
    this.speeds = spec.topSpeed / STEP + 2;
    const speeds = upTo(this.speeds).map((steps) => steps * STEP);
    this.dues = speeds.map((speed) => speeds.map((plot) => this.duesOf(billsForPlot(spec, speed, plot))));
    const { footings } = this.empty;
    const { section, grid } = race.board;
    const onGrid = footings.filter(({ space }) => section[space] >= section[grid[grid.length - 1]]).length;
    this.flagRows = this.toPlot(spec.laps + 1, onGrid, 0);
    this.spare = this.flagRows + FLAG_ROWS * this.width;
    this.cells = new Float32Array(this.spare + 4 * this.width).fill(NEVER);
    const odds = (table: Table): Odds => {
      const edge = edgeOn(table, spec.downforce);
      const found = knownOdds(race).get(table + edge) ?? oddsOf(race.charts, table, edge);
      knownOdds(race).set(table + edge, found);
      return found;
    };
    const tables: Table[] = ['chance', 'brakes', 'acceleration', 'topSpeed', 'start', 'passThrough'];
    this.odds = Object.fromEntries(tables.map((table) => [table, odds(table)])) as Record<Table, Odds>;
    for (let cell = 0; cell < FLAG_ROWS * this.width; cell++) {
      const inHand = (cell % this.wears) + Math.floor((cell % this.width) / this.wears);
      const nearer = FLAG_ROWS - 1 - Math.floor(cell / this.width);
      this.cells[this.flagRows + cell] = -nearer * SPACE_AT_THE_FLAG - inHand * IN_HAND;
    }
    for (let left = 1; left <= spec.laps + 1; left++) {
      for (let footing = 0; footing < (left > spec.laps ? onGrid : footings.length); footing++)
        this.solve(left, footing);
    }
  }

  /** Before a car plots, with `speed` from last turn. */
  toPlot(left: number, footing: number, speed: number): Row {
    const steps = Math.min((speed / STEP) | 0, this.speeds - 1);
    return (((left - 1) * this.empty.footings.length + footing) * this.speeds + steps) * 2 * this.width;
  }

  /** With its plot settled and its move to make. This turn is not counted. */
  toMove(left: number, footing: number, speed: number): Row {
    return this.toPlot(left, footing, speed) + this.width;
  }

  spunOn(left: number, space: Space): Row {
    return this.toPlot(left, this.empty.placedOn(space), 0);
  }

  turns(row: Row, wear: number, skill: number): number {
    return this.cells[row + Math.min(skill, this.spec.skill) * this.wears + Math.min(wear, this.spec.wear)];
  }

  workUpTo(wear: number, skill: number): void {
    this.wearsInUse = Math.min(wear + 1, this.wears);
    this.widthInUse = Math.min(skill, this.spec.skill) * this.wears + this.wearsInUse;
  }

  blank(row: Row): Row {
    const { cells, widthInUse: width } = this;
    for (let cell = row; cell < row + width; cell++) cells[cell] = NEVER;
    return row;
  }

  /** Before a line is driven, or the part of it from one toll on. Valid until the next call. */
  alongLine(left: number, from: Space, line: Line, speed: number, firstToll = 0): Row {
    const { tolls, crossesLine } = line;
    let row =
      crossesLine && left === 1
        ? this.flagRows + Math.min(FLAG_ROWS - 1, this.race.board.track.stepsToLine[from]) * this.width
        : this.toPlot(crossesLine ? left - 1 : left, this.empty.numberOf(line.end), speed);
    for (let at = tolls.length - 1; at >= firstToll; at--) {
      const { bill, costs, space, pastLine } = tolls[at];
      const before = this.blank(this.spare + (1 + (at % 2)) * this.width);
      this.settle(before, tableFor(bill.reason), costs, row, this.spunOn(pastLine ? left - 1 : left, space));
      row = before;
    }
    return row;
  }

  /** Lowers `out` to the worth of a plot with these bills. `only` narrows the first to one way of paying. */
  lowerByPlot(out: Row, left: number, footing: number, plot: number, bills: readonly Bill[], only?: Payment): void {
    this.lowerByDues(out, left, footing, plot, this.duesOf(bills), only);
  }

  private duesOf(bills: readonly Bill[]): Due[] {
    return bills.map((bill) => ({ table: tableFor(bill.reason), costs: costsOf(this.race.charts, bill, NO_CREDIT) }));
  }

  private lowerByDues(out: Row, left: number, footing: number, plot: number, dues: Due[], only?: Payment): void {
    let row = this.toMove(left, footing, plot);
    if (dues.length === 0) return this.lower(out, row);
    const spun = this.toPlot(left, footing, 0);
    const failed = this.toMove(left, footing, Math.max(STEP, plot - STEP));
    for (let at = dues.length - 1; at >= 0; at--) {
      const before = at === 0 ? out : this.blank(this.spare + 3 * this.width);
      const { table, costs } = dues[at];
      this.settle(before, table, costs, row, spun, failed, at === 0 ? only : undefined);
      row = before;
    }
  }

  /**
   * Lowers `out` to the best way of settling a bill, given the rows for going on, for a spin, and for going on 20
   * slower after an engine failure.
   */
  settle(
    out: Row,
    table: Table,
    costs: readonly Cost[],
    onward: Row,
    spun: Row,
    slower = onward,
    only?: Payment,
  ): void {
    const { cells, wears, wearsInUse, widthInUse: width, spec } = this;
    const odds = this.odds[table];
    const failures = table === 'brakes' ? spec.brakeFailures : spec.engineFailures;
    const isFatal = table === 'chance' || (table !== 'start' && failures > 0);
    // A stall loses the turn and risks a second. It is counted from the slower start that would follow it.
    const loss = isFatal ? RETIREMENT : table === 'start' ? 1.2 : 0;
    const growth = isFatal || table === 'start' ? 1 : 1 + DAMAGE;
    let affordableFrom = wears;
    for (const cost of costs) {
      if (only && (only.wear !== cost.wear || (only.roll !== undefined) !== (cost.roll === true))) continue;
      affordableFrom = Math.min(affordableFrom, cost.wear);
      const good = cost.mishap ? spun : onward;
      const bad = isFatal ? spun : table === 'brakes' ? good - 1 : slower;
      const extra = cost.mishap === 'crash' ? RETIREMENT : 0;
      const withDice = only?.roll !== 'skill';
      const withSkill = only?.roll !== 'dice';
      const to = out + cost.wear;
      const { good: pGood, spin: pSpin, bad: pBad } = odds;
      const spinsUnworn = table === 'brakes';
      for (let base = 0; base < width; base += wears) {
        const end = base + wearsInUse - cost.wear;
        if (!cost.roll) {
          for (let cell = base; cell < end; cell++) keepLower(cells, to + cell, cells[good + cell] + extra);
          continue;
        }
        for (let cell = base; withDice && cell < end; cell++) {
          const failed = cells[spinsUnworn && cell === base ? spun + cell : bad + cell] * growth + loss;
          keepLower(cells, to + cell, pGood * cells[good + cell] + pSpin * cells[spun + cell] + pBad * failed + extra);
        }
        for (let cell = base; withSkill && base > 0 && cell < end; cell++) {
          keepLower(cells, to + cell, cells[good + cell - wears] + extra);
        }
      }
    }
    if (only && !only.lastResort) return;
    const crashRisk = only?.roll === 'skill' ? 0 : this.odds.chance.bad * RETIREMENT;
    for (let base = 0; base < width; base += wears) {
      for (let cell = out + base; cell < out + base + affordableFrom; cell++) {
        keepLower(cells, cell, cells[spun + base] + crashRisk);
      }
    }
  }

  private lower(out: Row, row: Row): void {
    const { cells, width } = this;
    for (let cell = 0; cell < width; cell++) keepLower(cells, out + cell, cells[row + cell]);
  }

  private solve(left: number, footing: number): void {
    const { cells, width, spec, empty } = this;
    const { board, charts } = this.race;
    const { space } = empty.footings[footing];
    // Nothing stands in a corner faster than the last row of the chart allows.
    const inCorner = board.limit[space] > 0 ? board.limit[space] + (charts.cornering.length + 1) * STEP : Infinity;
    const fastest = (this.speeds - 1) * STEP;
    for (let speed = STEP; speed <= fastest; speed += STEP) {
      const out = this.toMove(left, footing, speed);
      for (const line of empty.linesFrom(footing, speed, left === 1))
        this.lower(out, this.alongLine(left, space, line, speed));
    }
    for (let speed = 0; speed <= fastest; speed += STEP) {
      const out = this.toPlot(left, footing, speed);
      if (speed > inCorner) {
        cells.copyWithin(out, out - 2 * width, out - width);
        continue;
      }
      const slowest = Math.max(STEP, speed - spec.deceleration - (charts.deceleration.length - 1) * STEP);
      for (let plot = fastestPlot(board, spec, space, speed); plot >= slowest; plot -= STEP) {
        this.lowerByDues(out, left, footing, plot, this.dues[speed / STEP][plot / STEP]);
      }
      for (let cell = out; cell < out + width; cell++) cells[cell]++;
    }
  }
}
