import { expect, test } from 'vitest';
import { pick, seededChance } from '../../../engine/chance.ts';
import { downforce } from '../index.ts';
import { played, RED } from '../position.fixture.ts';
import { pro } from './pro.ts';
import { rookie } from './rookie.ts';

test('the pro plays the same whatever its rivals hold and have bet', () => {
  const rules = downforce.configure({ players: 4, track: 'switchback' });
  const policy = pro(rules);
  const chance = seededChance(1);
  const state = rules.start(chance);
  while (!rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    const legal = rules.legal(state, seat);
    const action = policy.choose(state, seat, legal, chance);
    expect(policy.choose(rules.fromView(rules.view(state, seat), chance), seat, legal, chance)).toEqual(action);
    rules.apply(state, seat, action, chance);
  }
});

test('the pro shuts the road on a rival that moves later on the card', () => {
  const game = played(
    `r . . . . y .
     . b . . . o .
     . . . . g . .`,
    { card: 'r4 b4' },
  );
  game.act(pro(game.rules).choose(game.state, 0, game.legal(), seededChance(1)));
  expect(game.where(RED)).toBe('b5');
});

test.each([
  ['pro', 'random', 0.7],
  ['pro', 'rookie', 0.4],
  ['rookie', 'random', 0.4],
] as const)('a %s among three %s seats wins at least %f of its races', (hero, others, share) => {
  const rules = downforce.configure({ players: 4 });
  const policies = { pro: pro(rules), rookie: rookie(rules), random: undefined };
  const races = 200;
  let wins = 0;
  for (let race = 0; race < races; race++) {
    const chance = seededChance(race);
    const state = rules.start(chance);
    while (!rules.result(state)) {
      const [seat] = rules.waitingOn(state);
      const legal = rules.legal(state, seat);
      const policy = policies[seat === race % 4 ? hero : others];
      rules.apply(state, seat, policy?.choose(state, seat, legal, chance) ?? pick(legal, chance), chance);
    }
    wins += Number(rules.result(state)?.winners[0] === race % 4);
  }
  expect(wins / races).toBeGreaterThanOrEqual(share);
});
