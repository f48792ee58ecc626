import { expect, test } from 'vitest';
import { championBot } from '../../../bots/champion.ts';
import { seededChance } from '../../../engine/chance.ts';
import { cardsAt } from '../commit.ts';
import { currentTags } from '../demand.ts';
import { rally as game } from '../index.ts';
import { rallyOf } from '../options.ts';
import { keepsWord, wordOf } from '../vocabulary.ts';
import { rallyStrategy } from './champion.ts';

test.each(['easy', 'medium', 'hard'])('on %s, champions commit what they said they would', (talk) => {
  const rules = game.configure({ players: 3, talk });
  const rally = rallyOf(rules.options);
  const chance = seededChance(1);
  const champion = championBot(rules, rallyStrategy(rules), chance);
  const state = rules.start(chance);
  const kept: boolean[] = [];
  while (!rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    const action = champion.choose(rules.view(state, seat), { iterations: 12 });
    if (action.type === 'commit') {
      kept.push(
        keepsWord(rally, cardsAt(state.hands[seat], action.places), currentTags(rally, state), wordOf(state, seat)),
      );
    }
    rules.apply(state, seat, action, chance);
  }
  expect(new Set(kept)).toEqual(new Set([true]));
});

test('Damage and Faults lower the chances of a crew, and Momentum raises them', () => {
  const rules = game.configure({ players: 3, talk: 'medium' });
  const { evaluate } = rallyStrategy(rules);
  const start = rules.start(seededChance(1));
  const gain = (change: object) => evaluate({ ...start, ...change })[0] - evaluate(start)[0];
  expect([{ damage: 1 }, { faults: [0, 1, 2] }, { momentum: 2 }].map(gain).map(Math.sign)).toEqual([-1, -1, 1]);
});
