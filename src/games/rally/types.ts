import type { Emit as EmitOf, GameEvent, Seat, Viewer } from '../../engine/game.ts';
import type { Card, Cards, Stat, Stats } from './card-types.ts';

export const TALK_LEVELS = ['easy', 'medium', 'hard'] as const;
export type TalkLevel = (typeof TALK_LEVELS)[number];

export interface Options {
  readonly players: number;
  readonly talk: TalkLevel;
  /** Points added to every Stage, one to a requirement, from the highest down. */
  readonly difficulty: number;
  /** A failed Stage is left behind instead of being retried. */
  readonly driveOn: boolean;
  /** The Co-driver sets the order of each Day's Stages. */
  readonly drafting: boolean;
  /** On Hard, how many questions each partner may be asked in one attempt. */
  readonly questions: number;
  readonly cards: Cards;
}

/** The options, and what follows from them alone. */
export interface Rally {
  readonly options: Options;
  readonly cards: Cards;
  /** Every copy of every card, in order. */
  readonly box: Readonly<Record<keyof Cards, readonly Card[]>>;
  readonly days: readonly number[];
  readonly stageCount: number;
  readonly handSize: number;
}

/** None, a little (1 or 2), solid (3 or 4) and lots. */
export type Band = 0 | 1 | 2 | 3;
/** Places in a hand, counted from 0. */
export type Places = readonly number[];

export const CALLS = ['specialist', 'can-repair', 'redraw', 'boost', 'repair'] as const;
export type Call = (typeof CALLS)[number];

/** What a commit amounts to, with no names or numbers. `adapts` is for points that go wherever they are needed. */
export interface Hint {
  readonly type: 'hint';
  readonly bands: readonly Band[];
  readonly adapts: boolean;
}

/** "Can you give" or "Will you give" at least this much of a stat? */
export interface Question {
  readonly type: 'ask';
  readonly to: Seat;
  readonly about: 'hand' | 'intent';
  readonly stat: Stat;
  readonly band: Band;
}

/** "Do you hold a Specialist for this Stage?" */
export interface StageQuestion {
  readonly type: 'ask-specialist';
  readonly to: Seat;
  readonly stage: Card;
}

/** Said just as it is chosen. */
type PlainTalk =
  | Hint
  | { readonly type: 'call'; readonly call: Call }
  | { readonly type: 'cover'; readonly stat: Stat }
  | { readonly type: 'prefer'; readonly stage: Card };

export type TalkAction =
  | PlainTalk
  | Question
  | StageQuestion
  | { readonly type: 'show' }
  | { readonly type: 'offer'; readonly places: Places }
  | { readonly type: 'propose'; readonly places: readonly Places[] };

export type Spend =
  | { readonly type: 'buy-redraw' }
  | { readonly type: 'buy-boost'; readonly stat: Stat }
  | { readonly type: 'buy-repair'; readonly fault: Card };

export type Action =
  | TalkAction
  | Spend
  | { readonly type: 'ready' }
  | { readonly type: 'answer'; readonly yes: boolean }
  | { readonly type: 'order'; readonly stages: readonly Card[] }
  | { readonly type: 'redraw' | 'commit'; readonly places: Places }
  | { readonly type: 'repair'; readonly fault: Card };

export type Saying =
  | PlainTalk
  | Question
  | StageQuestion
  | { readonly type: 'show' }
  | { readonly type: 'offer'; readonly cards: readonly Card[] }
  | { readonly type: 'propose'; readonly cards: readonly (readonly Card[])[] }
  | { readonly type: 'answer'; readonly question: Question | StageQuestion; readonly yes: boolean };

/** Something said, which everyone hears. */
export interface Remark {
  readonly seat: Seat;
  readonly said: Saying;
}

/** All that bears on an attempt besides the Crew cards. */
export interface Conditions {
  readonly stage: Card;
  readonly event: Card;
  readonly faults: readonly Card[];
  readonly boosts: Readonly<Stats>;
  /** What earlier failures on this Stage have done to its requirements. */
  readonly easing: Readonly<Stats>;
}

export type Outcome = 'exact' | 'cleared' | 'failed';

export interface Attempt extends Conditions {
  /** The Stage's place in the run, from 0. */
  readonly leg: number;
  readonly coDriver: Seat;
  readonly played: readonly (readonly Card[])[];
  readonly outcome: Outcome;
  /** The hands that the cards were chosen from. Null until the rally is over. */
  readonly hands: readonly (readonly Card[])[] | null;
}

/** Something still to be carried out. A repair holds up the rest until the Co-driver has picked its Fault. */
export interface Task {
  readonly kind: 'momentum' | 'repair' | 'fault' | 'damage' | 'clean-up' | 'set-out';
  readonly amount: number;
}

export type Phase = 'talk' | 'answer' | 'order' | 'redraw' | 'commit' | 'repair' | 'won' | 'lost';

/** What everyone at the table knows. */
export interface Open {
  phase: Phase;
  /** The current Stage's place in the run, from 0. */
  leg: number;
  /** The Stages turned up so far, in running order. */
  route: Card[];
  /** The Day's Stages while their order is being settled. */
  draft: Card[];
  /** One for each Day begun. The last is in force. */
  events: Card[];
  faults: Card[];
  damage: number;
  momentum: number;
  coDriver: Seat;
  boosts: Stats;
  easing: Stats;
  discards: Card[];
  /** For each seat, the cards in its hand that it has shown. */
  shown: Card[][];
  /** This discussion, less requests that were met and what a redraw has put out of date. */
  talk: Remark[];
  /** For each seat, the remarks it has made in this discussion or, on Hard, the questions it has been asked. */
  spoken: number[];
  /** Who has nothing to add, or has made a sealed choice. */
  ready: boolean[];
  /** The seat whose turn it would be to speak. Anyone who is not ready may. */
  floor: Seat;
  tasks: Task[];
}

export interface State extends Open {
  attempts: Attempt[];
  hands: Card[][];
  /** The sealed choices. */
  picks: (Places | null)[];
  deck: Card[];
}

export interface View extends Open {
  viewer: Viewer;
  attempts: Attempt[];
  hands: { size: number; cards: Card[] | null; pick: number[] | null }[];
  deckSize: number;
}

export type Event = GameEvent &
  (
    | { type: 'dawn'; day: number; event: Card }
    | { type: 'ordered'; seat: Seat; stages: Card[] }
    | { type: 'stage'; leg: number; stage: Card; isRetry: boolean; coDriver: Seat }
    | { type: 'remark'; seat: Seat; said: Saying }
    | { type: 'spent'; seat: Seat; spend: Spend }
    | { type: 'redrawn'; discards: Card[][] }
    | { type: 'reveal'; attempt: Attempt }
    | { type: 'momentum'; change: number; momentum: number }
    | { type: 'damage'; damage: number }
    | { type: 'fault'; fault: Card }
    | { type: 'repaired'; seat: Seat; fault: Card }
    | { type: 'reshuffle' }
    | { type: 'finish'; won: boolean; damage: number }
  );

export type Emit = EmitOf<Event>;

export interface RallyGame {
  options: Options;
  state: State;
  action: Action;
  view: View;
  event: Event;
}
