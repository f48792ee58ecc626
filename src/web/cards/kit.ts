import type { ComponentChildren, ComponentType } from 'preact';
import type { GameTypes } from '../../engine/game.ts';

export type Path = readonly (string | number)[];

export interface Editor<Options = unknown> {
  /** Every option, whether standard or changed. */
  readonly values: Options;
  set(path: Path, value: unknown): void;
  /** The game's reason why this one value can never be taken, if it has one. */
  refusal(path: Path, value: unknown): string | undefined;
}

/** What a game brings to the cards and charts page. Its faces fill a card of 63 by 88 mm. */
export interface Kit<T extends GameTypes = GameTypes, Design = unknown> {
  /** Panels for the options that the set-up page has no room for. */
  Charts?: ComponentType<{ editor: Editor<T['options']> }>;
  face?(design: Design): ComponentChildren;
  nameOf?(design: Design): string;
  /** The heading that a design goes under, in a game of several decks. */
  groupOf?(design: Design): string;
  /** The columns worth asking about, given a card's cells so far. */
  columnsFor?(cells: Readonly<Record<string, string>>): readonly string[];
  /** For a column with few possible values. */
  choices?: Readonly<Record<string, readonly string[]>>;
  /** How to fill a card in. */
  Help?: ComponentType;
  /** The cards in the box that are not in the deck. */
  extraFaces?(options: T['options']): ComponentChildren[];
}
