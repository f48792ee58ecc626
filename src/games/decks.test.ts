import { describe, expect, test } from 'vitest';
import { writeDeck } from '../engine/deck.ts';
import { deckSheetOf, readDeck } from './decks.ts';
import { standardOptions } from './house-rules.ts';
import { games } from './index.ts';
import { sampleSentences, effectIn } from './rally/card-reading.ts';
import { effectsText } from './rally/card-text.ts';

const { raceway57, downforce, rally } = games;
const standard = (game) => standardOptions(game)[deckSheetOf(game).option];
const exported = (game) => writeDeck(deckSheetOf(game), standard(game));
/** No standard card has a comma in it. */
const resaved = (text, change, separator = ',') =>
  text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split('\r\n')
    .map((row) => change(row.split(',')).join(separator))
    .join('\n');

describe.each([raceway57, downforce, rally])('the $name deck', (game) => {
  test.each([
    ['as exported', (text) => text],
    ['with semicolons and its columns reversed', (text) => resaved(text, (cells) => cells.reverse(), ';')],
    ['with tabs and stray spaces', (text) => resaved(text, (cells) => cells.map((cell) => ` ${cell} `), '\t')],
    ['with a title, empty rows and notes', (text) => `My deck\n\n${resaved(text, (cells) => [...cells, 'Art'])}\n,,\n`],
  ])('comes back the same %s', (_, save) => {
    expect(readDeck(game, save(exported(game)))).toEqual(standard(game));
  });

  test('has no cell that a spreadsheet would run', () => {
    expect(exported(game)).not.toMatch(/(^|,)"?([=+@]|-(?!\d+[,\r]))/m);
  });
});

test('Raceway 57 and Downforce cards are read in any case and either order', () => {
  expect(readDeck(raceway57, 'qty;CARD\n30;7\n2;WILD')).toEqual([
    { card: 7, copies: 30 },
    { card: 'wild', copies: 2 },
  ]);
  expect(readDeck(downforce, 'line 1,LINE2,copies\n6 RED,wild 2,12')).toEqual([
    {
      lines: [
        { colour: 'red', value: 6 },
        { colour: 'wild', value: 2 },
      ],
      copies: 12,
    },
  ]);
});

const withRallyRow = (row) => `${exported(rally).replace('\r\n', `\r\n${row}\r\n`)}`;

test('a Rally card is read from the words on it', () => {
  const row =
    'CREW,=Écurie,2,-1,,3,snow only,-2 grip if another card has 4+ speed; draw 1 fault if the stage is failed';
  const deck = readDeck(rally, withRallyRow(row)) as any;
  expect(deck.crew[0]).toEqual({
    name: '=Écurie',
    copies: 2,
    speed: -1,
    control: 0,
    grip: 3,
    tag: 'snow',
    effects: [
      { kind: 'total', stat: 'grip', amount: -2, when: { is: 'another', stat: 'speed', atLeast: 4 } },
      { kind: 'fault', amount: 1, when: { is: 'failed' } },
    ],
  });
  expect(readDeck(rally, writeDeck(deckSheetOf(rally), deck))).toEqual(deck);
});

test('every sample of wording reads back as itself', () => {
  expect(sampleSentences().map((sentence) => effectsText([effectIn(sentence)!]))).toEqual(sampleSentences());
});

test.each(
  [
    [raceway57, 'Card,Copies\n11,40', 'Row 2, column "Card": must be a whole number from 2 to 10'],
    [raceway57, 'Card,Copies\n5,40\n6,1.5', 'Row 3, column "Copies": must be a whole number from 0 to 100'],
    [raceway57, 'Card,Copies\n5,40\n6,', 'Row 3, column "Copies": a number is missing'],
    [raceway57, 'Card,Copies\n5,3', 'need more than'],
    [raceway57, `Card,Copies\n${'5,1\n'.repeat(51)}`, 'Row 52: a deck may have at most 50 designs'],
    [raceway57, 'Card,Copies\n', 'no cards'],
    [downforce, 'Line 1,Line 2\nRed 6,Pink 2', 'Row 2, column "Line 2": "Pink" is not one of black'],
    [
      downforce,
      'Line 1,Line 2,Line 3\nRed 6,Blue 2,Red 1',
      'Row 2, column "Line 3": a colour may be on a card only once',
    ],
    [downforce, 'Line 1,Line 2\nRed 2,Blue 6', 'Row 2, column "Line 2": the highest value comes first'],
    [downforce, 'Line 1,Copeis\nRed 2,9', 'Row 2, column "Copeis": this column is not one of'],
    [
      rally,
      withRallyRow('Crew,A,1,1,1,1,,Gian 2 Momentum'),
      'column "Text": "Gian 2 Momentum" is not an effect. The nearest wording is "Gain 2 Momentum"',
    ],
    [rally, withRallyRow('Crew,A,1,1,1,1,,+12 Speed'), 'Row 2, column "Text": must be a whole number from -9 to 9'],
    [rally, withRallyRow('Fault,A,1,,,,,Repair 1 Fault'), 'Row 2, column "Text": "repair" cannot go on a Fault'],
    [rally, withRallyRow('Event,A,1,3'), 'Row 2, column "Speed": this must be empty on Event cards'],
    [rally, withRallyRow('Stage,A,1,3,3,3,Sand'), 'Row 2, column "Tags": "Sand" is not one of'],
    [games['speed-circuit'], 'Card,Copies', 'Speed Circuit has no cards'],
  ].map(([game, text, message]) => ({ game, text, message })) as any[],
)('refuses a deck: $message', ({ game, text, message }) => {
  expect(() => readDeck(game, text)).toThrow(message);
});
