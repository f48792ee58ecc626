import * as z from 'zod';
import { wholeNumber } from '../../engine/parse.ts';

/** The mph that move a car one space. Every speed and limit is a multiple of it. */
export const STEP = 20;
export const MAX_CHART_ROWS = 7;
export const FASTEST_RATING = 240;

export const ATTRIBUTES = ['startSpeed', 'acceleration', 'deceleration', 'topSpeed', 'wear'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export const DOWNFORCES = ['normal', 'strong', 'weak'] as const;
export type Downforce = (typeof DOWNFORCES)[number];

/** One entry of the Cornering or Deceleration Chart. */
export interface Cost {
  readonly wear: number;
  /** A Chance roll in a corner, a brake test under braking. */
  readonly roll?: boolean;
  readonly mishap?: 'spin' | 'crash';
}

/** The choices at 20 mph over, at 40, and so on. The last row stands for anything more. */
export type Chart = readonly (readonly Cost[])[];

/** What 0, 1 and 2 build points buy. Wear is for each lap. */
export type Performance = Readonly<Record<Attribute, readonly [number, number, number]>>;

export interface Charts {
  readonly performance: Readonly<Record<Downforce, Performance>>;
  readonly cornering: Chart;
  readonly deceleration: Chart;
  /** The lowest total of two dice that gives each result. */
  readonly chance: { readonly safe: number; readonly spin: number };
  readonly passThrough: { readonly through: number; readonly spin: number };
  readonly tests: Readonly<Record<'brakes' | 'acceleration' | 'topSpeed' | 'start', number>>;
  /** The speed that both cars need for one bonus space, and that the leader needs to give two. */
  readonly slipstream: { readonly one: number; readonly two: number };
  readonly skillPerLap: number;
}

const PERFORMANCE: Performance = {
  startSpeed: [40, 60, 80],
  acceleration: [20, 40, 60],
  deceleration: [20, 40, 60],
  topSpeed: [140, 160, 180],
  wear: [4, 5, 6],
};

export const STANDARD_CHARTS: Charts = {
  performance: { normal: PERFORMANCE, strong: PERFORMANCE, weak: PERFORMANCE },
  cornering: [
    [{ wear: 1 }, { wear: 0, roll: true }],
    [{ wear: 2 }, { wear: 1, roll: true }],
    [{ wear: 2, roll: true }],
    [{ wear: 0, mishap: 'crash' }],
  ],
  deceleration: [
    [{ wear: 1 }, { wear: 0, roll: true }],
    [{ wear: 2 }, { wear: 1, roll: true }],
    [{ wear: 2, roll: true }],
    [{ wear: 3, roll: true, mishap: 'spin' }],
  ],
  chance: { safe: 8, spin: 5 },
  passThrough: { through: 7, spin: 3 },
  tests: { brakes: 5, acceleration: 5, topSpeed: 5, start: 6 },
  slipstream: { one: 120, two: 180 },
  skillPerLap: 2,
};

const mph = wholeNumber(STEP, FASTEST_RATING).multipleOf(STEP, { error: `must be a multiple of ${STEP}` });
const speeds = z.tuple([mph, mph, mph]);
const wear = wholeNumber(0, 20);
const total = wholeNumber(2, 13);
const performance = z.strictObject({
  startSpeed: speeds,
  acceleration: speeds,
  deceleration: speeds,
  topSpeed: speeds,
  wear: z.tuple([wear, wear, wear]),
});
const cost = z.strictObject({ wear, roll: z.boolean().optional(), mishap: z.enum(['spin', 'crash']).optional() });
const chart = z.array(z.array(cost).min(1).max(4)).min(1).max(MAX_CHART_ROWS);
const IN_ORDER = { error: 'a spin cannot need a higher roll than the best result' };

/** A club gives the charts that it replaces, and keeps the rest. */
export const chartsSchema = z
  .strictObject({
    performance: z.strictObject({ normal: performance, strong: performance, weak: performance }),
    cornering: chart,
    deceleration: chart,
    chance: z.strictObject({ safe: total, spin: total }).refine(({ safe, spin }) => spin <= safe, IN_ORDER),
    passThrough: z.strictObject({ through: total, spin: total }).refine((to) => to.spin <= to.through, IN_ORDER),
    tests: z.strictObject({ brakes: total, acceleration: total, topSpeed: total, start: total }),
    slipstream: z.strictObject({ one: mph, two: mph }),
    skillPerLap: wholeNumber(0, 10),
  })
  .partial();

export function rowOf(rows: Chart, over: number): readonly Cost[] {
  return rows[Math.min(over / STEP, rows.length) - 1];
}

const ROLL_PRICE = 3;
const MISHAP_PRICES = { spin: 12, crash: 60 };

/** A rough price in wear. It only ranks routes and warnings, and is never charged. */
export function priceOf({ wear, roll, mishap }: Cost): number {
  return wear + (roll ? ROLL_PRICE : 0) + (mishap ? MISHAP_PRICES[mishap] : 0);
}
