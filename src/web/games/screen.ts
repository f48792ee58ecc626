import type { ComponentType } from 'preact';
import type { Game, GameTypes, Result, Rules, Seat } from '../../engine/game.ts';
import type { Driver } from '../../engine/record.ts';
import type { Prompt } from '../../table/table.ts';
import type { TrackFile } from '../../track/file.ts';
import type { Cue } from '../race/sounds.tsx';
import type { Choice } from '../ui/fields.tsx';

export interface RaceProps<T extends GameTypes = GameTypes> {
  rules: Rules<T>;
  view: T['view'];
  /** What has just happened, to be animated. The same array for as long as the view is the same. */
  events: readonly T['event'][];
  /** Every event that the viewer has seen, those last. */
  story: readonly T['event'][];
  waitingOn: readonly Seat[];
  /** Present only while the viewer has something to decide. Never in a replay. */
  prompt?: Prompt<T>;
  drivers: readonly Driver[];
  names: readonly string[];
  /** Multiplies the length of every animation. It may be 0. */
  pace: number;
  /** Answers the prompt. Further actions answer the prompts that follow, for a choice made with one confirmation. */
  play(...actions: T['action'][]): void;
  /** On a shared screen: who is to take the device. Playing what they have already settled saves them the trouble. */
  handOver?: { seat: Seat; play(action: T['action']): void };
}

export type ResultsProps<T extends GameTypes = GameTypes> = Pick<
  RaceProps<T>,
  'rules' | 'view' | 'story' | 'names' | 'drivers'
> & {
  result: Result;
};

/** An option on the set-up page: a switch, or with `choices` one of several values. Its default is the game's own. */
export interface OptionField {
  key: string;
  label: string;
  hint?: string;
  choices?: readonly Choice<unknown>[];
  /** The heading that it goes under, if not "Rules". */
  group?: string;
  offeredFor?(players: number): boolean;
}

/** A sentence or two about one rule, shown once, the first time that `when` holds. */
export interface Tip<T extends GameTypes = GameTypes> {
  id: string;
  text: string;
  when(race: RaceProps<T>): boolean;
}

export interface Announcer<T extends GameTypes = GameTypes> {
  /** Whether these events wait for the rest of their move. A player who is asked a question may need them now. */
  waits(view: T['view'], events: readonly T['event'][], isAsked: boolean): boolean;
  sumUp(race: Pick<RaceProps<T>, 'rules' | 'view' | 'names'>, events: readonly T['event'][]): string;
}

/** Everything that the app needs of a game. It loads on demand. */
export interface GameScreen<T extends GameTypes = GameTypes> {
  game: Game<T>;
  /** Renders a RaceLayout. */
  Race: ComponentType<RaceProps<T>>;
  Results: ComponentType<ResultsProps<T>>;
  hasWideResults?: boolean;
  /** The game's own preferences, in the menu. */
  Settings?: ComponentType<Pick<RaceProps, 'drivers'>>;
  /** The page from docs/, as HTML. */
  howToPlay: string;
  fields: readonly OptionField[];
  tracks?: readonly TrackFile[];
  /** Most pressing first. */
  tips?: readonly Tip<T>[];
  /** The whole position in sentences, for a screen reader. */
  describePosition?(race: RaceProps<T>): string[];
  /** For a game whose moves come in steps: how a screen reader hears each as one. Otherwise it hears the commentary. */
  announcer?: Announcer<T>;
  /** The sound that each type of event makes, if any. */
  cues?: Partial<Record<T['event']['type'], Cue>>;
  /** How long, at normal pace, before the next move is shown. Animations may outlast it and overlap. */
  holdMs(events: readonly T['event'][], view: T['view']): number;
  /** The result in a few words, where "Comet won" will not do. */
  headline?(rules: Rules<T>, view: T['view'], names: readonly string[]): string;
  /** Whether the seat has nothing more to decide in this race. */
  isOut?(rules: Rules<T>, view: T['view'], seat: Seat): boolean;
  /** What follows a finished race, where that is not a rematch with the same options. */
  nextRace?(rules: Rules<T>, view: T['view']): { label: string; options: T['options'] } | undefined;
}
