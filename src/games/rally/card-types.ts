export const STATS = ['speed', 'control', 'grip'] as const;
export type Stat = (typeof STATS)[number];
/** Speed, Control and Grip, in that order. */
export type Stats = [number, number, number];

export const TAGS = ['tarmac', 'gravel', 'snow', 'mud', 'night', 'mountain'] as const;
export type Tag = (typeof TAGS)[number];

export const OUTCOMES = ['cleared', 'exact', 'failed'] as const;
export const LIMITS = ['momentum', 'redraw', 'hand'] as const;
export type Limit = (typeof LIMITS)[number];

/** Conditions read printed values only, so the order of the cards never matters. */
export type Condition =
  | { readonly is: 'tag'; readonly tag: Tag }
  | { readonly is: 'highest'; readonly stat: Stat }
  | { readonly is: 'another'; readonly stat: Stat; readonly atLeast: number }
  | { readonly is: (typeof OUTCOMES)[number] };

export type Effect = { readonly when?: Condition } & (
  | { readonly kind: 'total'; readonly stat: Stat; readonly amount: number }
  | { readonly kind: 'requirement'; readonly stat: Stat | 'all' | 'missed'; readonly amount: number }
  | { readonly kind: 'tag'; readonly tag: Tag }
  | { readonly kind: 'momentum' | 'repair' | 'fault' | 'free' | 'shave'; readonly amount: number }
  | { readonly kind: 'ignore'; readonly stat: Stat }
  /** `amount` is the most Momentum that can be reached, or how many fewer cards the Co-driver holds. */
  | { readonly kind: 'limit'; readonly limit: Limit; readonly amount: number }
);

export interface Design {
  readonly name: string;
  readonly copies: number;
}

export type Printed = Readonly<Record<Stat, number>>;

export interface EffectCard extends Design {
  readonly effects: readonly Effect[];
}

export interface CrewCard extends EffectCard, Printed {
  /** Makes the card a Specialist. */
  readonly tag?: Tag;
}

export interface StageCard extends Design, Printed {
  readonly tags: readonly Tag[];
  readonly bonus: readonly Effect[];
  readonly penalty: readonly Effect[];
}

export interface Cards {
  readonly stages: readonly StageCard[];
  readonly crew: readonly CrewCard[];
  readonly events: readonly EffectCard[];
  readonly faults: readonly EffectCard[];
}

/** A design's place in its list of `Cards`. */
export type Card = number;

export function statIndex(stat: Stat): number {
  if (stat === 'speed') return 0;
  return stat === 'control' ? 1 : 2;
}

export function printedOn(card: Printed): Stats {
  return [card.speed, card.control, card.grip];
}

export function copyStats(stats: Readonly<Stats>): Stats {
  return [stats[0], stats[1], stats[2]];
}
