import { describe, expect, test } from 'vitest';
import { BLUE, drawn, GREEN, played, raceOn, RED, YELLOW } from './position.fixture.ts';

const LANE = 'r . . . . . . . . . . .';

describe('Aggressive', () => {
  test.each([
    ['may go one further from the top line of its own card', 'r3 k1', ['a4', 'a5']],
    ['gets nothing from a lower line', 'b4 r3', ['a4']],
  ])('%s', (_, card, choices) => {
    const game = played('r . . . . . . b . . . .', { card, power: 'aggressive' });
    if (card.startsWith('b')) game.choose('a12');
    expect(game.choices()).toEqual(choices);
  });

  test("gets nothing from a wild, or from a rival's card", () => {
    const wild = played(LANE, { card: '*3', power: 'aggressive' });
    wild.choose('wild red');
    expect(wild.choices()).toEqual(['a4']);
    expect(played('b . . . . .', { card: 'b3', rival: 'aggressive' }).choices()).toEqual(['a4']);
  });
});

test("Cunning steers its own car on a rival's card, as far as it can go", () => {
  const game = played('b . . . \n . . . .', { card: 'b2', rival: 'cunning' });
  expect([game.asked(), game.choices()]).toEqual([1, ['a3', 'b3']]);
  expect(played('b . . . \n . . . .', { card: 'b2' }).asked()).toBe(0);
});

describe('Determined', () => {
  test('may go two further, once, after a full move on rectangles', () => {
    const game = played(LANE, { card: 'r3', power: 'determined' });
    game.choose('a4+');
    expect(game.choices()).toEqual(['a6', 'decline']);
  });

  test.each([
    ['a move cut short', 'r . . g . .', 'r3', ['a3']],
    ['a move into a bend', '. r . .', 'r3', ['bend', 'bend', 'bend']],
    ["a rival's card", 'b . . . . .', 'b3', ['a4']],
  ])('earns nothing from %s', (_, drawing, card, choices) => {
    const powers = card === 'b3' ? ({ rival: 'determined' } as const) : ({ power: 'determined' } as const);
    expect(played(drawing, { card, ...powers }).choices()).toEqual(choices);
  });
});

test('Strategic skips one line, and a wild cannot take its colour', () => {
  const game = drawn('r . . . . b . . . .', { card: 'b4 *3 r1', power: 'strategic' });
  game.play({ skip: 0 });
  expect(game.choices()).toEqual(['wild black', 'wild green', 'wild orange', 'wild yellow']);
  expect(game.where(BLUE)).toBe('a6');
});

test('Tricky may go from the bottom up, which here clears the road', () => {
  const game = drawn('r b . . . .', { card: 'r3 b2', power: 'tricky' });
  game.play({ reversed: true });
  game.choose('a4', 'a3');
  expect([game.where(RED), game.where(BLUE)]).toEqual(['a3', 'a4']);
  expect(() => drawn('r b . .', { card: 'r3 b2' }).play({ reversed: true })).toThrow('Not legal');
});

test('Unpredictable may name a colour that is on the card', () => {
  const game = played(LANE, { card: '*3 r2', power: 'unpredictable' });
  game.choose('wild red', 'a4', 'a6');
  expect(game.where(RED)).toBe('a6');
});

describe('Ambitious', () => {
  test("is set off by a rival's card, must be taken, and comes before the next line", () => {
    const game = played('r b | . . . . . .', { card: 'b2 r2', rival: 'ambitious' });
    game.choose('a4+');
    expect([game.asked(), game.choices()]).toEqual([1, ['a6']]);
    game.choose('a6');
    expect([game.where(RED), game.choices()]).toEqual(['a1', ['a3']]);
  });

  test('is set off by a wild', () => {
    const game = played('r | . . . .', { card: '*1', power: 'ambitious' });
    game.choose('wild red', 'a2+', 'a4');
    expect(game.where(RED)).toBe('a4');
  });

  test('is set off by its own bonus, once for each line', () => {
    const game = played('r | . . | . . . . .', { card: 'r1', power: 'ambitious' });
    game.choose('a2+', 'a4+', 'a6');
    expect(game.isCardDone()).toBe(true);
  });

  test('earns twice from two lines in one move', () => {
    const game = played('r | . | . . . . . .', { card: 'r2', power: 'ambitious' });
    game.choose('a3+');
    expect(game.choices()).toEqual(['a7']);
  });

  test('earns nothing for stopping just short of the line', () => {
    expect(played('r . | . .', { card: 'r1', power: 'ambitious' }).choices()).toEqual(['a2']);
  });
});

describe('Bold', () => {
  test.each([
    ['r1', ['a2', 'a3']],
    ['r3', ['a4', 'a7']],
    ['r4', ['a5']],
  ])('on %s may go to %j', (card, choices) => {
    expect(played(LANE, { card, power: 'bold' }).choices()).toEqual(choices);
  });

  test('works through a wild', () => {
    const game = played(LANE, { card: '*2', power: 'bold' });
    game.choose('wild red');
    expect(game.choices()).toEqual(['a3', 'a5']);
  });

  test("never doubles a power's movement, or a rival's car", () => {
    const game = played('b | . . . . . . .', { card: 'b1', power: 'bold', rival: 'ambitious' });
    expect(game.choices()).toEqual(['a2+']);
    game.choose('a2+');
    expect(game.choices()).toEqual(['a4']);
  });

  test('may get a car over a dangerous space, or leave it where it is', () => {
    expect(played('r g . \n # ! #', { card: 'r1', power: 'bold' }).choices()).toEqual(['a3', 'decline']);
  });

  test('doubles once', () => {
    const game = played(LANE, { card: 'r1', power: 'bold' });
    game.choose('a3');
    expect(game.isCardDone()).toBe(true);
  });
});

describe('Defensive', () => {
  test('moves three after the whole card, into the room that the card made', () => {
    const game = played('r g b . . . . . .', { card: 'b5 g4', power: 'defensive' });
    game.choose('a8', 'a6');
    expect(game.choices()).toEqual(['a4', 'decline']);
  });

  test('does not move a car that the card moved, by colour or by a wild', () => {
    const byColour = played(LANE, { card: 'r1', power: 'defensive' });
    byColour.choose('a2');
    const byWild = played(LANE, { card: '*1', power: 'defensive' });
    byWild.choose('wild red', 'a2');
    expect([byColour.isCardDone(), byWild.isCardDone()]).toEqual([true, true]);
  });

  test("covers each of the player's cars, and comes before the bet that it sets off", () => {
    const game = played('b . r g | . . . .', { card: 'b1', power: 'defensive', also: [GREEN] });
    game.choose('a2', 'a7', 'a6');
    expect([game.where(GREEN), game.where(RED), game.state.phase]).toEqual(['a7', 'a6', 'bet']);
  });
});

describe('Experienced', () => {
  test('takes the vacated space at once, before the next line', () => {
    const game = played('r b . . . . .', { card: 'b4 r1', power: 'experienced' });
    game.choose('a6');
    expect(game.choices()).toEqual(['decline', 'follow red']);
    game.choose('follow red', 'a3');
    expect(game.where(RED)).toBe('a3');
  });

  test("works on a rival's turn, and is its owner's choice", () => {
    const game = played('b r . . .', { card: 'r2', rival: 'experienced' });
    game.choose('a4');
    expect([game.asked(), game.choices()]).toEqual([1, ['decline', 'follow blue']]);
  });

  test('does not follow diagonally', () => {
    const game = played(
      `r . . .
       . b . .`,
      { card: 'b2', power: 'experienced' },
    );
    game.choose('b4');
    expect(game.isCardDone()).toBe(true);
  });

  test('does not follow a car that passes through the space ahead', () => {
    const game = played(
      `b r . .
       . . # #`,
      { card: 'b3', power: 'experienced' },
    );
    game.choose('a4');
    expect(game.isCardDone()).toBe(true);
  });

  test('does not follow a car that passes, stops ahead, and leaves on a bonus', () => {
    const game = played(
      `b r | . . .
       . . | # # #`,
      { card: 'b2', power: 'experienced', rival: 'ambitious' },
    );
    game.choose('a3+', 'a5');
    expect([game.isCardDone(), game.where(RED)]).toEqual([true, 'a2']);
  });

  test('with two cars behind the same space, moves the one that its owner picks', () => {
    const game = played(
      `r bv .v .v
       g #  #  #`,
      { card: 'b2', power: 'experienced', also: [GREEN] },
    );
    game.choose('a4');
    expect(game.choices()).toEqual(['decline', 'follow green', 'follow red']);
    game.choose('follow green');
    expect([game.where(GREEN), game.where(RED), game.isCardDone()]).toEqual(['a2', 'a1', true]);
  });

  test("comes before the moved car's bonus", () => {
    const game = played('r b | . . . .', { card: 'b1', power: 'experienced', rival: 'ambitious' });
    game.choose('a3+', 'follow red', 'a5');
    expect([game.where(RED), game.where(BLUE)]).toEqual(['a2', 'a5']);
  });

  test('finishes by following a straggler out of the first space past the line', () => {
    const { sections } = raceOn('crosstown', {}, { card: 'b2' }).race.board.track;
    const lastSpace = [sections.length - 1, 0, sections.at(-1)![0].length - 1] as const;
    const game = raceOn('crosstown', { [RED]: lastSpace, [BLUE]: [0, 0, 0] }, { card: 'b2', power: 'experienced' });
    game.play();
    game.act(game.legal()[0]);
    game.act({ type: 'follow', car: RED });
    expect(game.state.finished).toEqual([RED]);
  });

  test('does nothing when the car ahead is blocked', () => {
    expect(played('r b g .', { card: 'b2', power: 'experienced' }).isCardDone()).toBe(true);
  });
});

describe('Reckless', () => {
  test('earns three more at once by passing between two diagonally adjacent cars', () => {
    const game = played(
      `r g # # #
       y . . . .`,
      { card: 'r1 y1', power: 'reckless' },
    );
    game.choose('b2+');
    expect(game.choices()).toEqual(['b5', 'decline']);
    game.choose('b5', 'b2');
    expect(game.where(YELLOW)).toBe('b2');
  });

  test.each([
    ['past one car', 'r g . \n . . .', ['b2']],
    ['between two cars that are side by side', '. g . \n r . . \n . y .', ['b2']],
  ])('earns nothing by going %s', (_, drawing, choices) => {
    expect(played(drawing, { card: 'r1', power: 'reckless' }).choices()).toEqual(choices);
  });

  test('depends on the route, which the active player picks', () => {
    const game = played(
      `y . #
       b g .
       . . #`,
      { card: 'b2', rival: 'reckless' },
    );
    expect(game.choices()).toEqual(['b3', 'b3+']);
  });

  test('earns nothing more from its bonus', () => {
    const game = played(
      `r g . . .
       y . b . .`,
      { card: 'r1', power: 'reckless' },
    );
    game.choose('b2+');
    expect(game.choices()).toEqual(['a5', 'b5', 'decline']);
  });
});

describe('Tough', () => {
  test('goes again for as long as it ends beside a strip, before the next line', () => {
    const game = played('b r .~ .~ .~ . . .', { card: 'r1 b1', power: 'tough' });
    game.choose('a3+', 'a5+');
    expect(game.choices()).toEqual(['a7', 'decline']);
    game.choose('a7');
    expect(game.choices()).toEqual(['a2']);
  });

  test('counts only spaces that touch the strip, and only where the car stops', () => {
    expect(played('r .~ .~ \n . . .', { card: 'r2', power: 'tough' }).choices()).toEqual(['a3+', 'b3']);
    expect(played('r .~ . .', { card: 'r2', power: 'tough' }).choices()).toEqual(['a3']);
  });

  test('stops when the car is blocked', () => {
    const game = played('r .~ .~ g', { card: 'r1', power: 'tough' });
    game.choose('a2+', 'a3+');
    expect(game.isCardDone()).toBe(true);
  });

  test("takes its amount from the options, and covers the player's other cars", () => {
    const game = played('g .~ . . . . .', {
      card: 'g1',
      power: 'tough',
      also: [GREEN],
      options: { amounts: { tough: 4 } },
    });
    game.choose('a2+');
    expect(game.choices()).toEqual(['a6', 'decline']);
  });
});
