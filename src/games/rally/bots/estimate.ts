import type { Seat } from '../../../engine/game.ts';
import { type Card, type Stats, statIndex, TAGS, type Tag } from '../card-types.ts';
import { quotaOf } from '../commit.ts';
import { type Demand, neededFromCrew } from '../demand.ts';
import { suits } from '../resolve.ts';
import type { Hint, Open, Rally } from '../types.ts';
import { fitsWord, hintFor, type Word } from '../vocabulary.ts';

/** What some unseen cards are likely to add. `free` is what should land wherever it is needed. */
export interface Estimate {
  readonly mean: Stats;
  readonly variance: Stats;
  free: number;
}

/** Commits that add up alike, and how many ways the deck has of making them. */
interface Shape {
  readonly stats: Stats;
  readonly free: number;
  readonly hint: Hint;
  ways: number;
}

/** A card from a partner who has yet to speak: part of it is luck, and part is chosen to suit. */
const UNHEARD = { mean: 1.15, variance: 1.4, free: 0.7 };
/** How strongly a partner is expected to favour the cards that the Stage needs. */
const GOOD_SENSE = 3;
const LEAST_VARIANCE = 0.06;

export function nothing(): Estimate {
  return { mean: [0, 0, 0], variance: [0, 0, 0], free: 0 };
}

export function together(estimates: readonly Estimate[], ...except: Seat[]): Estimate {
  const total = nothing();
  estimates.forEach(({ mean, variance, free }, seat) => {
    if (except.includes(seat)) return;
    for (let stat = 0; stat < 3; stat++) {
      total.mean[stat] += mean[stat];
      total.variance[stat] += variance[stat];
    }
    total.free += free;
  });
  return total;
}

const margins = new Float64Array(3);
const scales = new Float64Array(3);

/** The chance that known points and an estimate together reach the target, taking each stat as a bell curve. */
export function chanceOf(target: Readonly<Stats>, known: Readonly<Stats>, free: number, rest: Estimate): number {
  for (let stat = 0; stat < 3; stat++) {
    scales[stat] = 1.7 / Math.sqrt(rest.variance[stat] + LEAST_VARIANCE);
    margins[stat] = target[stat] <= 0 ? 30 : (known[stat] + rest.mean[stat] - target[stat] + 0.5) * scales[stat];
  }
  for (let left = free + rest.free; left > 0; left--) {
    const lower = margins[0] <= margins[1] ? 0 : 1;
    const weakest = margins[lower] <= margins[2] ? lower : 2;
    margins[weakest] += Math.min(1, left) * scales[weakest];
  }
  return 1 / ((1 + Math.exp(-margins[0])) * (1 + Math.exp(-margins[1])) * (1 + Math.exp(-margins[2])));
}

const SHAPES = new WeakMap<Rally['cards'], Map<number, Shape[]>>();

function shapesOf(rally: Rally, tags: readonly Tag[], quota: number): Shape[] {
  const known = SHAPES.get(rally.cards) ?? new Map<number, Shape[]>();
  SHAPES.set(rally.cards, known);
  const key = tags.reduce((bits, tag) => bits | (4 << TAGS.indexOf(tag)), quota);
  const shapes = known.get(key) ?? listShapes(rally, tags, quota);
  known.set(key, shapes);
  return shapes;
}

function listShapes(rally: Rally, tags: readonly Tag[], quota: number): Shape[] {
  const { crew } = rally.cards;
  const usable = [...new Set(rally.box.crew)].filter((card) => suits(crew[card], tags));
  const commits = usable.flatMap((card) => (quota === 1 ? [[card]] : usable.map((other) => [card, other])));
  const shapes = new Map<string, Shape>();
  for (const commit of commits) {
    const { stats, free, ways } = measure(rally, commit);
    const key = `${stats.join()},${free}`;
    const shape = shapes.get(key) ?? { stats, free, hint: hintFor(rally, commit, tags), ways: 0 };
    shape.ways += ways;
    shapes.set(key, shape);
  }
  return [...shapes.values()];
}

function measure({ cards }: Rally, commit: readonly Card[]): Omit<Shape, 'hint'> {
  const shape = { stats: [0, 0, 0] as Stats, free: 0, ways: 1 };
  for (const card of commit) {
    const { speed, control, grip, effects, copies, tag } = cards.crew[card];
    shape.stats = [shape.stats[0] + speed, shape.stats[1] + control, shape.stats[2] + grip];
    for (const effect of effects) if (effect.kind === 'free') shape.free += effect.amount;
    // Specialists wait in hands for their Stage, so they turn up more than their share.
    shape.ways *= tag ? copies * 2 : copies;
  }
  return shape;
}

/** The commits that agree with a seat's word, each weighted by how likely the seat is to choose it. */
export interface Spread {
  readonly shapes: readonly Shape[];
  readonly weights: readonly number[];
}

export function averageOf({ shapes, weights }: Spread, keep?: (hint: Hint) => boolean): Estimate & { share: number } {
  const mean: Stats = [0, 0, 0];
  const variance: Stats = [0, 0, 0];
  let free = 0;
  let share = 1e-18;
  for (let at = 0; at < shapes.length; at++) {
    const { stats, hint } = shapes[at];
    if (keep && !keep(hint)) continue;
    const weight = weights[at];
    share += weight;
    free += weight * shapes[at].free;
    for (let stat = 0; stat < 3; stat++) {
      mean[stat] += weight * stats[stat];
      variance[stat] += weight * stats[stat] * stats[stat];
    }
  }
  for (let stat = 0; stat < 3; stat++) {
    mean[stat] /= share;
    variance[stat] = Math.max(0, variance[stat] / share - mean[stat] * mean[stat]);
  }
  return { mean, variance, free: free / share, share };
}

export function spreadOf(rally: Rally, demand: Demand, quota: number, word: Word, others?: Estimate): Spread {
  const shapes = shapesOf(rally, demand.tags, quota).filter(({ hint }) => fitsWord(hint, word));
  const needed = neededFromCrew(demand);
  const weights = shapes.map(({ stats, free, ways }) => {
    if (!others) return ways;
    const chance = chanceOf(needed, stats, free, others);
    return ways * (1e-9 + chance ** GOOD_SENSE);
  });
  return { shapes, weights };
}

function unheard({ talk }: Open, seat: Seat, quota: number): Estimate {
  const mean = UNHEARD.mean * quota;
  const variance = UNHEARD.variance * quota;
  const estimate: Estimate = {
    mean: [mean, mean, mean],
    variance: [variance, variance, variance],
    free: UNHEARD.free * quota,
  };
  let hasSpecialist = false;
  for (const { seat: speaker, said } of talk) {
    if (speaker !== seat) continue;
    if (said.type === 'cover') estimate.mean[statIndex(said.stat)] = 0;
    if (said.type === 'call' && said.call === 'specialist') hasSpecialist = true;
    if (said.type === 'answer' && said.question.type === 'ask-specialist' && said.yes) hasSpecialist = true;
  }
  if (hasSpecialist) for (let stat = 0; stat < 3; stat++) estimate.mean[stat] += 0.6;
  return estimate;
}

/** What each seat is likely to commit, from what has been said aloud and nothing else. */
export function estimatesOf(rally: Rally, open: Open, demand: Demand, words: readonly Word[]): Estimate[] {
  const quotas = words.map((_, seat) => quotaOf(rally, open.coDriver, seat));
  const estimates = words.map((word, seat) =>
    word.hint ? averageOf(spreadOf(rally, demand, quotas[seat], word)) : unheard(open, seat, quotas[seat]),
  );
  for (let turn = 1; turn < words.length; turn++) {
    const seat = (open.coDriver + turn) % words.length;
    if (words[seat].answers.length === 0) continue;
    estimates[seat] = averageOf(spreadOf(rally, demand, quotas[seat], words[seat], together(estimates, seat)));
  }
  return estimates;
}
