import { expect, test } from 'vitest';
import { pro } from '../../../games/downforce/bots/pro.ts';
import { BLUE, drawn, GREEN, RED } from '../../../games/downforce/position.fixture.ts';
import { type Changes, planCard, positionOf } from './plan.ts';

function planned(changes: Changes) {
  const game = drawn(
    `b r . . . . . .
     g . # # # # # #`,
    { card: '*3 b2 r1' },
  );
  const view = game.rules.view(game.state, 'referee');
  return { game, plan: planCard(game.rules, pro(game.rules), view, { type: 'play', card: 0 }, changes) };
}

test('a plan follows a change to one line, and shows who is blocked by it', () => {
  const { plan } = planned({ 'wild 0': { type: 'wild', car: GREEN } });
  expect(plan.legs.map(({ car, route, lost }) => [car, route.length - 1, lost])).toEqual([
    [GREEN, 3, 0],
    [BLUE, 2, 0],
    [RED, 0, 1],
  ]);
});

test('playing a plan meets each position that it was made for, and ends where it showed', () => {
  const { game, plan } = planned({ 'wild 0': { type: 'wild', car: GREEN } });
  game.play();
  for (const { position, action } of plan.steps) {
    expect(positionOf(game.state)).toBe(position);
    game.act(action);
  }
  expect(game.isCardDone()).toBe(true);
  expect(plan.legs.map(({ car }) => game.state.spaces[car])).toEqual(plan.legs.map(({ route }) => route.at(-1)));
});
