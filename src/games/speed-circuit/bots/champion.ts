import type { Allowance } from '../../../bots/budget.ts';
import { chancesOf } from '../../../bots/forecast.ts';
import { byScore, type Candidate, favouring, type Lookahead, type Strategy } from '../../../bots/strategy.ts';
import type { Policy } from '../../../engine/bot.ts';
import type { Rules, Seat } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { carToAct } from '../actions.ts';
import { STEP } from '../charts.ts';
import { carToBuild } from '../garage.ts';
import { raceOf } from '../options.ts';
import { carToPlot, isRacing } from '../plot.ts';
import type { Action, Race, SpeedCircuit, State } from '../types.ts';
import { finishForecast, winnerForecast } from './evaluation.ts';
import { type JudgeOf, judgesFor, turnsWith } from './garage-plan.ts';
import { Judge } from './judge.ts';
import { chooseAsPro, chooseInMove } from './pro.ts';
import { choosePlot, plotsAlone } from './traffic.ts';
import { rankedBuilds } from './workshop.ts';

/** In turns: an action that the solved track rates this far behind the best is not tried. */
const TOLERANCE = { plot: 0.6, move: 0.4, pay: 0.2 };
/** One rival's plot in this many is taken to be 20 slower than a pro's. */
const SURPRISE = 10;
const BUILDS_LISTED = 5;

/** Before anyone has plotted, or as a car is about to drive with its plot settled. */
function isBetweenMoves({ phase, cars, move }: State): boolean {
  if (phase === 'plot') return cars.every(({ plot }) => plot === 0);
  return phase === 'move' && move?.taken === 0 && move.brakeTo === null && move.tried.length === 0;
}

/** Trying a build would mean solving the track for it, so the workshop's ranking stands. */
function shortlistBuilds(race: Race, state: State, seat: Seat, legal: readonly Action[]): Candidate<Action>[] {
  const ranked = byScore(
    rankedBuilds(race, carToBuild(state, seat)?.buildPoints ?? 0),
    (each) => -turnsWith(race, each),
    1,
  );
  return ranked
    .slice(0, BUILDS_LISTED)
    .flatMap(({ action: { build } }, place) =>
      legal
        .filter((action) => action.type === 'build' && sameJson(action.build, build))
        .map((action) => ({ action, doubt: place })),
    );
}

function shortlistPlots(race: Race, state: State, seat: Seat, legal: readonly Action[]): Candidate<Action>[] {
  const index = carToPlot(state, seat);
  const judge = new Judge(race, state, index);
  const chosen = choosePlot(race, state, index, judge);
  const plots = plotsAlone(race, state.cars[index], judge);
  const mark = plots.find(({ speed }) => speed === chosen)?.turns ?? 0;
  return plots
    .map(({ speed, turns }) => ({
      action: legal[speed / STEP - 1],
      doubt: speed === chosen ? 0 : Math.max(0.1, (turns - mark) / TOLERANCE.plot),
    }))
    .sort((a, b) => a.doubt - b.doubt);
}

function shortlist(race: Race, state: State, seat: Seat, legal: readonly Action[]): Candidate<Action>[] {
  const { phase, move } = state;
  if (phase === 'garage') return shortlistBuilds(race, state, seat, legal);
  if (phase === 'plot') return shortlistPlots(race, state, seat, legal);
  if (!move || (phase !== 'move' && phase !== 'pay')) {
    return favouring(chooseAsPro(race, state, seat, legal), legal, phase === 'entry' ? 1 : 0.1);
  }
  const judge = new Judge(race, state, carToAct(state));
  const turnsAfter = (action: Action): number =>
    action.type === 'pay' ? judge.payment(state, move, action) : judge.bestOf(state, move, [action]).turns;
  return byScore(legal, (action) => -turnsAfter(action), TOLERANCE[phase]);
}

function playoutOf(race: Race, judgeOf: JudgeOf): Policy<SpeedCircuit> {
  return {
    choose(state, seat, legal) {
      if (state.move) return chooseInMove(race, state, state.move, legal, judgeOf(state, carToAct(state)));
      if (state.phase !== 'plot') return chooseAsPro(race, state, seat, legal);
      const index = carToPlot(state, seat);
      return legal[choosePlot(race, state, index, judgeOf(state, index)) / STEP - 1];
    },
  };
}

/** Every other car's plot is worked out once, as its own team would see things, and then varied a little. */
function plotsForeseen(
  race: Race,
  judgeOf: JudgeOf,
  from: State,
  seat: Seat,
  allowance: Allowance,
): Lookahead<SpeedCircuit>['secondGuess'] {
  const own = carToPlot(from, seat);
  from.cars.forEach((car) => {
    if (car.seat !== seat) car.plot = 0;
  });
  const plots = from.cars.map((car, index) => {
    if (index === own || !isRacing(car) || car.plot > 0) return car.plot;
    const plot = allowance.isOutOfTime() ? STEP : choosePlot(race, from, index, judgeOf(from, index));
    if (car.seat !== seat) car.plot = plot;
    return plot;
  });
  return ({ cars }, chance) =>
    cars.forEach((car, index) => {
      const isSlower = car.seat !== seat && plots[index] > STEP && chance.below(SURPRISE) === 0;
      car.plot = plots[index] - (isSlower ? STEP : 0);
    });
}

/** Their sealed entries and builds were dealt at random, so the playout makes them again. */
function takeBackRivals({ phase, teams, cars }: State, seat: Seat): void {
  if (phase === 'entry') for (const [each, team] of teams.entries()) if (each !== seat) team.entry = 0;
  if (phase === 'garage') for (const car of cars) if (car.seat !== seat) car.build = null;
}

export function speedCircuitStrategy(rules: Rules<SpeedCircuit>): Strategy<SpeedCircuit> {
  const race = raceOf(rules.options);
  const judgeOf = judgesFor(race);
  const finish = finishForecast(race, judgeOf);
  const winner = winnerForecast(race, finish);
  const playout = playoutOf(race, judgeOf);
  return {
    shortlist: (state, seat, legal) => shortlist(race, state, seat, legal),
    lookahead(from, seat, allowance) {
      // One at a time, since the first evaluation would otherwise solve the track for every build at once.
      for (const [index, car] of from.cars.entries())
        if (car.topSpeed > 0 && !allowance.isOutOfTime()) judgeOf(from, index);
      return {
        playout,
        // To the end of next turn, which shows who is then stuck behind whom.
        isFarEnough: ({ turn }) => turn > from.turn + 1,
        secondGuess:
          from.phase === 'plot'
            ? plotsForeseen(race, judgeOf, rules.clone(from), seat, allowance)
            : (dealt) => takeBackRivals(dealt, seat),
      };
    },
    isQuiet: isBetweenMoves,
    evaluate: (state) => chancesOf(winner, state),
    forecasts: { finish, winner },
  };
}
