import { describe, expect, test } from 'vitest';
import { NO_CHANCE, seededChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import type { SpaceRef } from '../../track/file.ts';
import { downforce } from './index.ts';
import { accountOf } from './money.ts';
import { BLACK, BLUE, design, GREEN, ORANGE, played, raceOn, RED, YELLOW } from './position.fixture.ts';
import { TRACKS } from './tracks.ts';
import { HOME } from './types.ts';

const [HARBOUR] = TRACKS;
const LAST_SPACE: SpaceRef = [HARBOUR.sections.length - 1, 1, 5];

describe('a card', () => {
  test('is resolved from the top, by the player who played it', () => {
    const game = played('r b . . . .', { card: 'r3 b2' });
    expect([game.asked(), game.choices()]).toEqual([0, ['a4']]);
    game.choose('a4');
    expect([game.where(RED), game.asked(), game.state.phase]).toEqual(['a1', 1, 'card']);
  });

  test('has wilds that name different colours, which are not on it and may be blocked', () => {
    const game = played('g y r . . . .', { card: '*4 *3 r2 k1 b1' });
    expect(game.choices()).toEqual(['wild green', 'wild orange', 'wild yellow']);
    game.choose('wild green');
    expect(game.choices()).toEqual(['wild orange', 'wild yellow']);
  });

  test('skips a wild that can name only finished cars', () => {
    const game = raceOn('harbour', { [ORANGE]: 'home', [RED]: [0, 0, 0] }, { card: '*6 r5 k4 b3 g2 y1' });
    game.play();
    expect(game.state.agenda.at(-1)).toEqual({ step: 'line', line: 1, car: RED });
  });

  test('is replaced from the pile with two players', () => {
    const rules = downforce.configure({ players: 2, beginner: true });
    const chance = seededChance(1);
    const state = rules.start(chance);
    const seat = state.active;
    do rules.apply(state, seat, rules.legal(state, seat)[0], chance);
    while (state.phase === 'resolve');
    expect([state.hands[seat].length, state.piles[seat], state.piles[1 - seat]]).toEqual([7 + 3, 13, 14]);
  });
});

describe('betting', () => {
  test('waits for the end of the card, is secret, and comes once for each line', () => {
    const game = played('b r | . | . . .', { card: 'r3 b1' });
    game.choose('a5');
    expect(game.state.phase).toBe('resolve');
    game.choose('a2');
    expect(game.rules.waitingOn(game.state)).toEqual([0, 1, 2]);
    game.choose('bet red', 'bet blue', 'bet green', 'bet red', 'bet red', 'bet orange');
    expect([game.state.phase, game.asked()]).toEqual(['card', 1]);
    expect(game.rules.view(game.state, 1).bets.map(({ picks }) => picks)).toEqual([
      [null, BLUE, null],
      [null, RED, null],
    ]);
  });

  test('is not set off by the grid, which lies past every line', () => {
    const game = raceOn('harbour', {}, { card: 'r6 k5 b4' });
    game.play();
    while (game.state.phase === 'resolve') game.act(game.legal()[0]);
    expect([game.state.phase, game.state.finished]).toEqual(['card', []]);
  });
});

describe('the finish', () => {
  function finishRed(options = {}) {
    const game = raceOn('harbour', { [GREEN]: 'home', [RED]: LAST_SPACE }, { card: 'r6', options });
    game.state.linesCrossed = 3;
    game.state.bets = upTo(3).map(() => ({ order: upTo(6), picks: [RED, RED, RED] }));
    game.play();
    expect(game.legal()).toEqual([{ type: 'move', to: HOME, steps: 1, bonus: false }]);
    game.act(game.legal()[0]);
    return game;
  }

  test('takes a car off the track, and the hand of a player with no car left', () => {
    const { state } = finishRed();
    expect([state.finished, state.hands[0], state.active]).toEqual([[GREEN, RED], [], 1]);
  });

  test('ends the race when the cards run out, and stalled cars earn nothing', () => {
    const game = finishRed();
    while (game.state.phase !== 'over') game.act(game.legal()[0]);
    expect(game.events.filter(({ type }) => type === 'stall')).toHaveLength(4);
    expect(game.rules.result(game.state)).toEqual({ winners: [0], scores: [9 + 12, 12, 12] });
    expect(game.rules.view(game.state, 'spectator').bets[0].picks).toEqual([RED, RED, RED]);
  });

  test('of the first owned car ends the beginner race', () => {
    const { rules, state } = finishRed({ beginner: true });
    expect(rules.result(state)?.winners).toEqual([0]);
  });
});

test.each([
  [2, 3],
  [4, 1],
  [6, 1],
])('the beginner race deals %i players %i cars each, with no powers', (players, cars) => {
  const state = downforce.configure({ players, beginner: true }).start(seededChance(1));
  for (const seat of upTo(players)) expect(state.owners.filter((owner) => owner === seat)).toHaveLength(cars);
  expect([state.phase, state.powers]).toEqual(['card', upTo(players).map(() => null)]);
});

describe('money', () => {
  function books(options: object) {
    const { rules, state } = raceOn('harbour', {}, { card: 'r1', also: [YELLOW], options });
    state.phase = 'over';
    state.finished = [BLUE, RED, GREEN, YELLOW, BLACK];
    for (const car of state.finished) state.spaces[car] = HOME;
    const order = [BLACK, ORANGE, YELLOW, BLUE, RED, GREEN];
    state.bets = [BLUE, RED, GREEN].map((car) => ({ order, picks: [car, YELLOW, ORANGE] }));
    state.sales = [4, 1].map((price) => ({ car: RED, powers: [], buyer: 0, price, bids: [], tieBreak: null }));
    return { rules, state, account: accountOf(rules.options, state, 0) };
  }

  test.each([
    [{}, { prizes: 9 + 4, bets: [9, 4, 1], bids: 5, total: 22 }],
    [{ oddsBetting: true }, { prizes: 13, bets: [4 * 3, 5 * 1, 0], bids: 5, total: 25 }],
    [{ payouts: { prizes: [20, 10] } }, { prizes: 10, bets: [9, 4, 1], bids: 5, total: 19 }],
  ])('is prizes plus bets minus bids with %j', (options, account) => {
    expect(books(options).account).toEqual(account);
  });

  test('that is equal goes to the best-placed car', () => {
    const { rules, state } = books({ payouts: { prizes: [9, 0] } });
    expect(rules.result(rules.fromView(rules.view(state, 'referee'), NO_CHANCE))).toEqual({
      winners: [1],
      scores: [9, 9, 0],
    });
  });
});

test.each([
  [{ twoPowers: true, powers: 'base' }, /twoPowers/],
  [{ deck: [design('r1')] }, /it has 1 cards/],
  [{ deck: [design('r4 r2')] }, /deck\[0\].lines: a colour may be on a card only once/],
  [{ deck: [design('r2 b4')] }, /highest value comes first/],
  [{ amounts: { tough: 0 } }, /amounts.tough/],
  [{ amounts: { cunning: 1 } }, /cunning/],
  [{ track: { ...HARBOUR, marks: HARBOUR.marks.filter(({ kind }) => kind !== 'betting-line') } }, /3 betting lines/],
  [{ track: { ...HARBOUR, marks: HARBOUR.marks.slice(1) } }, /grid needs 6/],
  [{ track: { ...TRACKS[2], marks: [{ kind: 'betting-line', spaces: [[13, 2, 1]] }] } }, /section 14.* on a split/],
  [{ track: { ...TRACKS[2], marks: [{ kind: 'betting-line', spaces: [[1, 0, 1]] }] } }, /on a crossing/],
  [{ track: { ...HARBOUR, marks: [{ kind: 'dangerous', spaces: [[8, 0, 0]] }] } }, /Only dangerous spaces/],
])('bad options are refused with their cause (%#)', (options, cause) => {
  expect(() => downforce.configure({ players: 4, ...options })).toThrow(cause);
});
