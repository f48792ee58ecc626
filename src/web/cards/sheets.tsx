import type { ComponentChildren, JSX } from 'preact';
import { upTo } from '../../engine/lists.ts';
import { counted } from '../../engine/words.ts';
import { DECK_SHEETS } from '../../games/decks.ts';
import { standardOptions } from '../../games/house-rules.ts';
import type { GameScreen } from '../games/screen.ts';
import { rulesWithId, useHouseRules } from '../storage/house-rules.ts';
import { Page, Trouble } from '../ui/page.tsx';
import type { Kit } from './kit.ts';
import './sheets.css';

/** Three by three cards of 63 by 88 mm fit A4 and Letter alike. */
const CARD = { width: 63, height: 88 };
const ACROSS = 3;
const ON_A_SHEET = ACROSS * ACROSS;
const MOST_CARDS = 2000;
const CUTS = upTo(ACROSS + 1)
  .map((at) => `M${at * CARD.width} -3v${ACROSS * CARD.height + 6}M-3 ${at * CARD.height}h${ACROSS * CARD.width + 6}`)
  .join('');

export function Sheets({ screen: { game }, kit, id }: { screen: GameScreen; kit: Kit; id: string }): JSX.Element {
  const rules = rulesWithId(useHouseRules(game.id), id);
  const sheet = DECK_SHEETS[game.id];
  if (!sheet) return <Trouble>{`${game.name} has no cards to print.`}</Trouble>;
  const options = { ...standardOptions(game), ...rules.options };
  const deck = sheet
    .designsIn(options[sheet.option])
    .flatMap((design) => upTo(sheet.copiesOf(design)).map(() => design));
  if (deck.length > MOST_CARDS) {
    return <Trouble>{`At most ${MOST_CARDS} cards can be printed, and this deck has ${deck.length}.`}</Trouble>;
  }
  const faces: ComponentChildren[] = [
    ...deck.map((design) => kit.face?.(design)),
    ...(kit.extraFaces?.({ ...options, players: game.players.max }) ?? []),
  ];
  const pages = Math.ceil(faces.length / ON_A_SHEET);
  return (
    <Page title={`${game.name} cards`}>
      <div class="sheets-heading">
        <div class="page-heading">
          <h1>{game.name} cards</h1>
          <a href={`#/cards/${game.id}/${rules.id}`}>Back to the deck</a>
        </div>
        <div class="field">
          <span class="caption">
            {rules.name}: {counted(faces.length, 'card')} on {counted(pages, 'sheet')}
            <small>
              Print on A4 or Letter at 100%. Cut along the lines for 63 × 88 mm, which fits a standard sleeve.
            </small>
          </span>
          <button type="button" class="button primary" onClick={() => print()}>
            Print the sheets
          </button>
        </div>
      </div>
      <div class="card-sheets">
        {upTo(pages).map((page) => (
          <div key={page} class="card-sheet" role="img" aria-label={`Sheet ${page + 1}`}>
            <div>
              {faces.slice(page * ON_A_SHEET, (page + 1) * ON_A_SHEET).map((face, at) => (
                <span key={at} class="card-face">
                  {face}
                </span>
              ))}
              <svg class="cuts" viewBox={`0 0 ${ACROSS * CARD.width} ${ACROSS * CARD.height}`}>
                <path d={CUTS} />
              </svg>
            </div>
          </div>
        ))}
      </div>
    </Page>
  );
}
