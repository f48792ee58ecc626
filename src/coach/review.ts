import type { RankedAction } from '../bots/analyst.ts';
import { NO_CHANCE } from '../engine/chance.ts';
import { PaddockError } from '../engine/errors.ts';
import type { GameId, GameTypes, Rules, Seat } from '../engine/game.ts';
import { sameJson } from '../engine/json.ts';
import { best, sum, upTo } from '../engine/lists.ts';
import { type RaceRecord, refereeViewAfter } from '../engine/record.ts';
import { gameNamed, strategyFor } from '../games/index.ts';
import { type Moment, moments } from '../table/replay.ts';
import { chancesAt, type Point } from './chances.ts';
import { Coach, type Suggestion } from './coach.ts';
import { type Account, accountFor, type Loss } from './luck.ts';

/** The iterations that a review spends, set so that a standard race takes about ten seconds. */
const EFFORT: Readonly<Record<GameId, number>> = {
  raceway57: 90_000,
  'speed-circuit': 7_000,
  downforce: 25_000,
  rally: 90_000,
};
/** The shares of the effort for a first look at every decision, and a hard look at the suspects. The rest goes on small doubts. */
const FIRST_LOOK = 0.5;
const SCRUTINY = 0.3;
/** However long the race, a second look gets two futures for each candidate. */
const FEWEST_ITERATIONS = 12;
const MISTAKES_SHOWN = 3;
/** For each seat, the decisions that get a hard look. */
const SUSPECTS = 6;
/** A loss of less than this is not worth a player's time. */
const TRIFLE = 0.002;
/** Of a small cost, this much is real and the rest is the evaluation's own error. `npm run bench:coach` measures it. */
const REAL_SHARE = 0.6;
const MOST_POINTS = 240;

export interface Mistake<T extends GameTypes = GameTypes> {
  /** The step at which the seat was asked. */
  readonly step: number;
  readonly played: Suggestion<T>;
  readonly better: Suggestion<T>;
}

export interface SeatReview<T extends GameTypes = GameTypes> extends Account {
  /** The decisions judged so far. */
  readonly decisions: number;
  /** Costliest first. */
  readonly mistakes: readonly Mistake<T>[];
}

export interface Review<T extends GameTypes = GameTypes> {
  /** From 0, and 1 when it is complete. */
  readonly progress: number;
  readonly points: readonly Point[];
  readonly seats: readonly SeatReview<T>[];
}

interface Decision<T extends GameTypes> {
  readonly step: number;
  readonly seat: Seat;
  readonly view: T['view'];
  readonly action: T['action'];
}

type Ranking<T extends GameTypes> = RankedAction<T['action']>[];

/** What has been found of one seat's decisions. The major losses are its mistakes. */
interface Findings<T extends GameTypes> {
  decisions: number;
  readonly major: Loss[];
  readonly minor: Loss[];
  readonly mistakes: Mistake<T>[];
}

/** Reviews a finished race, yielding what is known after each piece of work. A record always gets the same review. */
export function* review<T extends GameTypes>(
  rules: Rules<T>,
  record: RaceRecord<T>,
  effort = EFFORT[rules.game],
): Generator<Review<T>> {
  if (!record.result) throw new PaddockError('A review shows every secret, so it opens once the race is over.');
  const names = record.drivers.map(({ name }) => name);
  const coach = new Coach(rules, names);
  const steps = [...moments(rules, record)];
  const points = stepsToPlot(rules, steps).map((step) => ({ step, chances: coach.analyst.chances(steps[step].state) }));
  const decisions = decisionsIn(rules, record, steps);
  const seats = upTo(names.length);
  const isCrew = gameNamed(rules.game).cooperative !== undefined;
  const findings = seats.map((): Findings<T> => ({ decisions: 0, major: [], minor: [], mistakes: [] }));

  const look = ({ view, action }: Decision<T>, share: number, also: readonly T['action'][] = []): Ranking<T> =>
    coach.analyst.rank(view, { iterations: Math.floor(effort * share) }, [action, ...also]);
  const lossOf = ({ seat, step }: Decision<T>, cost: number): Loss => ({
    seat,
    cost,
    chances: chancesAt(points, step),
  });
  function soFar(progress: number): Review<T> {
    // Small costs are noisy and some come out below 0. They count only where they add up to a loss.
    const losses = findings.flatMap(({ major, minor }) =>
      sum(minor.map(({ cost }) => cost)) > 0 ? [...major, ...minor] : major,
    );
    return {
      progress,
      points,
      seats: findings.map((found, seat) => ({
        ...accountFor(seat, points[0].chances, points[points.length - 1].chances, losses, isCrew),
        decisions: found.decisions,
        mistakes: found.mistakes.toSorted((a, b) => costOf(b) - costOf(a)).slice(0, MISTAKES_SHOWN),
      })),
    };
  }

  const glance = FIRST_LOOK / decisions.length;
  const scrutiny = SCRUTINY / seats.length / SUSPECTS;
  yield soFar(0);
  // People come first, since it is they who are waiting.
  const isPerson = (seat: Seat): number => Number(record.drivers[seat].kind === 'person');
  for (const [turn, seat] of seats.toSorted((a, b) => isPerson(b) - isPerson(a)).entries()) {
    const found = findings[seat];
    const own = decisions.filter((each) => each.seat === seat);
    const report = (done: number): Review<T> => soFar((turn + done) / seats.length);
    const doubts: { decision: Decision<T>; rival: T['action']; gap: number }[] = [];
    for (const decision of own) {
      const ranking = look(decision, glance);
      const gap = ranking[0].chance - entryFor(ranking, decision.action).chance;
      if (gap > 0) doubts.push({ decision, rival: ranking[0].action, gap });
      yield report((FIRST_LOOK * ++found.decisions) / own.length);
    }
    // The best of several noisy estimates flatters itself, so every cost is measured again in fresh futures.
    for (const [at, { decision, rival }] of doubts.sort((a, b) => b.gap - a.gap).entries()) {
      const { step, view, action } = decision;
      const ranking = look(decision, Math.max(at < SUSPECTS ? scrutiny : 0, glance, FEWEST_ITERATIONS / effort), [
        rival,
      ]);
      const played = entryFor(ranking, action);
      const gap = ranking[0].chance - played.chance;
      if (at < SUSPECTS && gap > Math.max(TRIFLE, played.error)) {
        found.major.push(lossOf(decision, gap));
        found.mistakes.push({ step, played: coach.explain(view, played), better: coach.explain(view, ranking[0]) });
      } else found.minor.push(lossOf(decision, REAL_SHARE * (entryFor(ranking, rival).chance - played.chance)));
      yield report(FIRST_LOOK + ((1 - FIRST_LOOK) * at) / doubts.length);
    }
  }
  yield soFar(1);
}

export function entryFor<T extends GameTypes>(ranking: Ranking<T>, wanted: T['action']): Ranking<T>[number] {
  return best(ranking, ({ action }) => Number(sameJson(action, wanted)));
}

function costOf({ better, played }: Mistake): number {
  return better.chance - played.chance;
}

/** The start, the finish, and an even spread of the steps between at which nothing is half done. */
function stepsToPlot<T extends GameTypes>(rules: Rules<T>, steps: readonly Moment<T>[]): number[] {
  const strategy = strategyFor(rules);
  const last = steps.length - 1;
  const quiet = upTo(last).filter((step) => step > 0 && strategy.isQuiet(steps[step].state));
  const stride = Math.ceil(quiet.length / MOST_POINTS);
  return [0, ...quiet.filter((_, at) => at % stride === 0), last];
}

/** Each move that stands and was a real choice, with what its seat could see. */
function decisionsIn<T extends GameTypes>(
  rules: Rules<T>,
  record: RaceRecord<T>,
  steps: readonly Moment<T>[],
): Decision<T>[] {
  return steps.slice(1).flatMap(({ entries }, step) => {
    const move = record.entries[entries - 1];
    if (move.kind !== 'move' || move.forced || move.by === 'clock') return [];
    // A withdrawal since the step before changes who is being asked.
    const follows = steps[step].entries === entries - 1;
    const state = follows ? steps[step].state : rules.fromView(refereeViewAfter(record, entries - 1), NO_CHANCE);
    const { seat, action } = move;
    return rules.legal(state, seat).length > 1 ? [{ step, seat, action, view: rules.view(state, seat) }] : [];
  });
}
