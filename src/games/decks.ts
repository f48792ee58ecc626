import { type DeckSheet, readDesigns } from '../engine/deck.ts';
import { OptionsError } from '../engine/errors.ts';
import type { Game, GameId } from '../engine/game.ts';
import { sum, upTo } from '../engine/lists.ts';
import { counted } from '../engine/words.ts';
import { downforceDeck } from './downforce/deck-sheet.ts';
import { raceway57Deck } from './raceway57/deck-sheet.ts';
import { rallyDeck } from './rally/deck-sheet.ts';

export const DECK_SHEETS: Partial<Record<GameId, DeckSheet>> = {
  raceway57: raceway57Deck,
  downforce: downforceDeck,
  rally: rallyDeck,
};

export function deckSheetOf(game: Game): DeckSheet {
  const sheet = DECK_SHEETS[game.id];
  if (!sheet) throw new OptionsError(`${game.name} has no cards. Its charts are among its options.`);
  return sheet;
}

/** The numbers of players that some options can be played with. Throws the game's objection if there are none. */
export function playerCountsFor(game: Game, options: object): number[] {
  const objections: OptionsError[] = [];
  const counts = upTo(game.players.max + 1)
    .slice(game.players.min)
    .filter((players) => {
      try {
        return game.configure({ ...options, players });
      } catch (error) {
        if (!(error instanceof OptionsError)) throw error;
        objections.push(error);
        return false;
      }
    });
  if (counts.length === 0) throw objections[0];
  return counts;
}

/** A deck from CSV, as the game's options hold it. */
export function readDeck(game: Game, text: string): unknown {
  const sheet = deckSheetOf(game);
  const deck = sheet.deckOf(readDesigns(sheet, text));
  playerCountsFor(game, { [sheet.option]: deck });
  return deck;
}

/** "52 cards in 10 designs". */
export function describeDeck(sheet: DeckSheet, deck: unknown): string {
  const designs = sheet.designsIn(deck);
  return `${counted(sum(designs.map(sheet.copiesOf)), 'card')} in ${counted(designs.length, 'design')}`;
}
