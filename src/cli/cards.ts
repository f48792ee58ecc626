import { MAX_DECK_BYTES, writeDeck } from '../engine/deck.ts';
import type { Game } from '../engine/game.ts';
import { listed } from '../engine/words.ts';
import { deckSheetOf, describeDeck, playerCountsFor, readDeck } from '../games/decks.ts';
import { standardOptions } from '../games/house-rules.ts';
import { gameNamed } from '../games/index.ts';
import { readText } from './arguments.ts';

export async function readDeckFile(game: Game, path: string): Promise<unknown> {
  return readDeck(game, await readText(path, MAX_DECK_BYTES));
}

export function exportCards(gameId: string): void {
  const game = gameNamed(gameId.toLowerCase());
  const sheet = deckSheetOf(game);
  process.stdout.write(writeDeck(sheet, standardOptions(game)[sheet.option]));
}

export async function checkCards(path: string, flags: { game: string; json?: boolean }): Promise<void> {
  const game = gameNamed(flags.game.toLowerCase());
  const sheet = deckSheetOf(game);
  const deck = await readDeckFile(game, path);
  if (flags.json) return console.log(JSON.stringify(deck, null, 2));
  const counts = playerCountsFor(game, { [sheet.option]: deck }).map(String);
  console.log(`A ${game.name} deck of ${describeDeck(sheet, deck)}, for ${listed(counts)} players.`);
}
