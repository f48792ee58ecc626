import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance.ts';
import { sum, upTo } from '../../engine/lists.ts';
import { STANDARD_CARDS } from './cards.ts';
import { rally } from './index.ts';

const design = (name: string, copies: number, speed: number) => ({
  name,
  copies,
  speed,
  control: 0,
  grip: 0,
  effects: [],
});
const choose = (from: number, count: number) => upTo(count).reduce((ways, at) => (ways * (from - at)) / (at + 1), 1);

test('a hand that has hinted at a card is guessed as often as it would be dealt', () => {
  const crew = [design('Fast', 10, 5), design('Slow', 20, 1)];
  const rules = rally.configure({ players: 4, cards: { ...STANDARD_CARDS, crew } });
  const chance = seededChance(1);
  const view = rules.view(rules.start(chance), 0);
  view.hands[0].cards = [1, 1, 1, 1];
  view.talk = [{ seat: 1, said: { type: 'hint', bands: [3, 0, 0], adapts: false } }];
  const guesses = upTo(4000).map(() => rules.fromView(view, chance).hands[1].filter((card) => card === 0).length);
  // Four of the 26 unseen cards, given that at least one is among the 10 fast ones.
  const ways = upTo(5).map((fast) => (fast === 0 ? 0 : choose(10, fast) * choose(16, 4 - fast)));
  expect(guesses).not.toContain(0);
  for (const fast of [1, 2, 3, 4]) {
    const share = guesses.filter((count) => count === fast).length / guesses.length;
    expect(Math.abs(share - ways[fast] / sum(ways))).toBeLessThan(0.025);
  }
});
