import { describe, expect, test } from 'vitest';
import { maySee } from '../../engine/game.ts';
import { lockOn } from './choices.ts';
import { type CarSetup, FAR, position, wreckAt } from './race.fixture.ts';
import { raceOf } from './race.ts';

describe('the highest card that a car may play', () => {
  test.each<[string, number, CarSetup[]]>([
    ['first', 4, ['back 3:5', 'back 3:3', 'back 3:1']],
    ['in the middle', 7, ['back 3:3', 'back 1:5', 'back 3:1']],
    ['last', 10, ['back 3:1', 'back 1:5', 'back 1:3']],
    ['tied for first', 4, ['back 3:5', 'back 1:5', 'back 3:1']],
    ['tied for last', 10, ['back 3:1', 'back 1:1', 'back 1:5']],
    ['tied in the middle', 7, ['back 3:3', 'back 1:3', 'back 1:5', 'back 1:1']],
    ['one of three tied for first', 4, ['back 3:5', 'back 1:5', 'back 5:5', 'back 3:1']],
    ['in a level field', 10, ['back 3:5', 'back 1:5', 'back 5:5']],
    ['a lap ahead', 4, [{ at: 'back 3:1', lap: 2 }, 'back 1:5']],
    ['just over the line', 4, [{ at: 'front 3:9', lap: 2 }, 'front 1:8']],
    ['ahead by its front edge in a turn', 4, ['turn1 1:2', 'turn1 5:3']],
    ['level by its front edge in a turn', 4, ['turn1 1:3', 'turn1 5:5', 'front 1:9']],
    ['behind by its front edge in a turn', 10, ['turn1 5:3', 'turn1 1:2']],
    ['ahead of only a wreck', 10, ['back 3:3', 'back 1:5', wreckAt('back 3:1')]],
    ['behind only a wreck', 4, ['back 3:3', wreckAt('back 1:5'), 'back 3:1']],
    ['ahead of only a car in the pits', 7, ['back 3:8', 'stall 2', FAR]],
    ['behind only a finisher', 7, [{ at: 'back 3:3', lap: 3 }, { at: 'front 1:9', lap: 4 }, 'back 3:1']],
  ])('when %s is %i', (_, highest, cars) => {
    const values = [2, 3, 4, 5, 6, 7, 8, 9, 10];
    const playable = values.flatMap((card) => position(cars, { hands: [[card]] }).playableCards());
    expect(playable).toEqual(values.filter((card) => card <= highest));
  });

  test("is the moving car's, in a team", () => {
    const cars = ['back 3:8', 'back 3:5', 'back 3:1', 'back 3:3'];
    const setup = { options: { players: 2, teams: true }, hands: [[4, 7, 10]] };
    expect(position(cars, setup).playableCards()).toEqual([4]);
    expect(position(cars, { ...setup, state: { mover: 2 } }).playableCards()).toEqual([4, 7, 10]);
  });

  test.each([
    [{ hasMoved: false }, 2, 'first-move'],
    [{ tires: 0 }, 2, 'limping'],
    [{}, 5, 'position'],
    [{}, 4, undefined],
  ])('comes with its reason: for a leader with %j, a %i is locked by %s', (car, card, lock) => {
    const { rules, state } = position([{ at: 'back 3:5', ...car }, 'back 3:1']);
    expect(lockOn(raceOf(rules.options), state, card)).toBe(lock);
  });
});

test.each([
  ['has yet to move', { hasMoved: false }, []],
  ['was wrecked before it moved', { hasMoved: false, chassis: 0, wreck: 1 }, [3]],
  ['has moved', {}, [3]],
])('when another car %s, it decides whether cards may be played', (_, other, cards) => {
  const race = position(['back 3:5', 'back 3:1', { at: 'front 5:8', ...other }], { hands: [[3]] });
  expect(race.playableCards()).toEqual(cards);
});

test('a played card goes face up and is not replaced', () => {
  const { state } = position(['back 3:1', FAR], { hands: [[2, 3, 3]] })
    .card(3)
    .go('back 3:4');
  expect([state.hands[0], state.discards]).toEqual([[2, 3], [3]]);
});

describe('a Wild', () => {
  test('gives no movement', () => {
    expect(position(['back 3:1', FAR], { hands: [['wild']] }).kinds()).toEqual(['roll', 'swap']);
  });

  test('cancels the cost of a ten-space card move', () => {
    const race = position(['turn1 1:3', FAR], { hands: [[10, 'wild']] })
      .card(10)
      .go('back 1:7', { wild: true });
    expect(race.told('pay')).toMatchObject([{ steps: 10, resource: 'fuel', cost: 3, wild: true }]);
    expect([race.gauges(), race.state.hands[0], race.state.discards]).toEqual([[7, 7, 7, 7], [], [10, 'wild']]);
  });

  test('cancels the cost of a roll, or is kept', () => {
    const rolled = () => position(['back 1:1', FAR], { hands: [['wild']] }).roll(5);
    expect(rolled().go('back 1:6', { wild: true }).gauges()).toEqual([7, 7, 7, 7]);
    expect(rolled().go('back 1:6').state.hands[0]).toEqual(['wild']);
  });

  test('must be spent on a move that the gauge cannot pay for', () => {
    const race = position([{ at: 'back 1:1', fuel: 1 }, FAR], { hands: [['wild']] }).roll(5);
    expect(race.movesTo('back 1:6').filter((move) => !move.redLine)).toMatchObject([{ wild: true }]);
    expect(race.go('back 1:6', { wild: true }).gauges()).toEqual([1, 7, 7, 7]);
  });

  test('cannot pay for a first move, which is by the die alone', () => {
    const race = position([{ at: 'front 1:8', lap: 0, hasMoved: false }, FAR], { hands: [[2, 'wild']] });
    expect(race.legal()).toEqual([{ type: 'roll' }]);
    expect(
      race
        .roll(6)
        .moves()
        .filter((move) => move.wild),
    ).toEqual([]);
  });
});

describe('the swap move', () => {
  test('goes exactly two steps, costs 1, and draws after moving', () => {
    const race = position(['back 1:1', FAR], { hands: [[2, 9, 10]] }).play({ type: 'swap', card: 10 });
    expect(race.reach()).toEqual({
      'back 1:2': 2,
      'back 2:2': 2,
      'back 3:2': 2,
      'back 1:3': 2,
      'back 2:3': 2,
      'back 3:3': 2,
    });
    expect(race.state.hands[0]).toEqual([2, 9]);
    race.go('back 1:3', {}, { draw: 5 });
    expect([race.gauges(), race.state.hands[0], race.state.discards]).toEqual([[6, 7, 7, 7], [2, 5, 9], [10]]);
  });

  test('goes one step when two are impossible', () => {
    const race = position(['turn1 1:1', 'turn1 2:2', 'turn1 1:3', 'turn1 2:3'], { hands: [[10]] });
    expect(race.play({ type: 'swap', card: 10 }).reach()).toEqual({ 'turn1 1:2': 1 });
  });

  test('needs a card', () => expect(position(['back 1:1', FAR]).legal()).toEqual([{ type: 'roll' }]));

  test('shuffles the used cards back, the one just given up among them, when the deck is empty', () => {
    const options = {
      deck: [
        { card: 2, copies: 6 },
        { card: 9, copies: 1 },
      ],
    };
    const race = position(['back 1:1', FAR], {
      options,
      hands: [[9]],
      state: { deck: [], discards: Array(6).fill(2) },
    });
    race.play({ type: 'swap', card: 9 }).go('back 1:3', {}, { draw: 9 });
    expect([race.state.hands[0], race.state.discards, race.state.deck.length]).toEqual([[9], [], 6]);
  });
});

describe('secrets', () => {
  test('are the hands, while hand sizes, used cards and gauges are open', () => {
    const { rules, state } = position(['back 3:1', FAR], { hands: [[2, 3], ['wild']] })
      .card(3)
      .go('back 3:4');
    expect(rules.view(state, 1)).toMatchObject({
      hands: [
        { size: 1, cards: null },
        { size: 1, cards: ['wild'] },
      ],
      discards: [3],
      deckSize: 49,
      cars: [{ fuel: 6 }, { fuel: 7 }],
    });
    expect(rules.view(state, 'spectator').hands.map((hand) => hand.cards)).toEqual([null, null]);
  });

  test('leave no trace of a drawn card for a rival', () => {
    const [one, other] = ([5, 'wild'] as const).map((draw) => {
      const race = position(['back 1:1', FAR], { hands: [[10]] }).play({ type: 'swap', card: 10 });
      race.go('back 1:3', {}, { draw });
      return [race.rules.view(race.state, 1), race.events.filter((event) => maySee(1, event))];
    });
    expect(one).toEqual(other);
  });

  test('are kept by asking a card holder about a move with one answer, which a Wild would have made two', () => {
    const asked = (hand: number[]) => {
      const race = position(['front 1:1', 'front 2:2', 'front 2:1'], { hands: [hand] }).roll(1);
      expect(race.legal()).toHaveLength(1);
      return race.rules.mustAsk(race.state, 0);
    };
    expect([asked([5]), asked([])]).toEqual([true, false]);
  });
});
