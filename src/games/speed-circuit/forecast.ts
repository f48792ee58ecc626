import { best } from '../../engine/lists.ts';
import { type Cost, priceOf, STEP } from './charts.ts';
import { emptyTrackOf, type Line, perCourse, SPEEDS, type Toll } from './lines.ts';
import { costsOf, NO_CREDIT } from './payments.ts';
import { billsForPlot, type Engine } from './plot.ts';
import type { Car, Race } from './types.ts';

/** The safest way through some tolls: wear wherever the charts allow it in place of a roll. */
export interface Outlay {
  readonly price: number;
  readonly wear: number;
  readonly rolls: number;
  readonly mishap?: Cost['mishap'];
}

export const FREE: Outlay = { price: 0, wear: 0, rolls: 0 };

export function together(a: Outlay, b: Outlay): Outlay {
  if (b.price === 0) return a;
  const mishap = a.mishap === 'crash' ? a.mishap : (b.mishap ?? a.mishap);
  return { price: a.price + b.price, wear: a.wear + b.wear, rolls: a.rolls + b.rolls, mishap };
}

export function outlayOf(tolls: readonly Pick<Toll, 'costs'>[]): Outlay {
  let outlay = FREE;
  for (const { costs } of tolls) {
    const cost = best(costs, (each) => -priceOf(each));
    outlay = together(outlay, { price: priceOf(cost), wear: cost.wear, rolls: cost.roll ? 1 : 0, mishap: cost.mishap });
  }
  return outlay;
}

export function plotTolls({ charts }: Race, car: Engine, speed: number, plot: number): Pick<Toll, 'bill' | 'costs'>[] {
  return billsForPlot(car, speed, plot).map((bill) => ({ bill, costs: costsOf(charts, bill, NO_CREDIT) }));
}

const outlooks = perCourse(4, () => new Map<number, Outlay>());

/** Whether the next corner can still be made: the least that slowing down will cost after a line, with no traffic. */
export function outlookAfter(race: Race, car: Car, line: Line, speed: number): Outlay {
  const empty = emptyTrackOf(race);
  const known = outlooks(race);
  const after = ({ end, crossesLine }: Line, mph: number, lap: number): Outlay => {
    const lapsLeft = race.options.laps - lap - (crossesLine ? 1 : 0);
    if (lapsLeft < 0 || mph <= STEP) return FREE;
    const footing = empty.numberOf(end);
    const key = ((footing * SPEEDS + mph / STEP) * SPEEDS + car.deceleration / STEP) * 3 + Math.min(lapsLeft, 2);
    let least = known.get(key);
    if (least) return least;
    for (let plot = Math.max(STEP, mph - car.deceleration); plot >= STEP && least?.price !== 0; plot -= STEP) {
      const braking = plot < mph - car.deceleration ? outlayOf(plotTolls(race, car, mph, plot)) : FREE;
      for (const next of empty.linesFrom(footing, plot, lapsLeft === 0)) {
        const outlay = together(
          together(braking, outlayOf(next.tolls)),
          after(next, plot, race.options.laps - lapsLeft),
        );
        if (!least || outlay.price < least.price) least = outlay;
      }
    }
    known.set(key, least ?? FREE);
    return least ?? FREE;
  };
  return after(line, speed, car.lap);
}

/** The line to preselect: the cheapest now, then the cheapest ahead, then the one that gets furthest. */
export function cheapestLine<Choice extends Line>(
  race: Race,
  car: Car,
  lines: readonly Choice[],
  speed: number,
): Choice {
  const { stepsToLine } = race.board.track;
  return best(lines, (line) => {
    const [now, ahead] = [outlayOf(line.tolls).price, outlookAfter(race, car, line, speed).price];
    const distance = stepsToLine[line.end.space] + (line.crossesLine ? 0 : stepsToLine.length);
    return -(now * 1.1 + ahead) * 1e5 - distance + (line.end.onArrow ? 0.5 : 0);
  });
}
