import { expect, test } from 'vitest';
import type { BotLevel } from '../../../engine/bot.ts';
import { seededChance } from '../../../engine/chance.ts';
import { upTo } from '../../../engine/lists.ts';
import { createBot } from '../../index.ts';
import { STANDARD_CARDS } from '../cards.ts';
import { cardsAt } from '../commit.ts';
import { currentTags } from '../demand.ts';
import { rally } from '../index.ts';
import { rallyOf } from '../options.ts';
import { crew, PLAIN, position } from '../rally.fixture.ts';
import { keepsWord, wordOf } from '../vocabulary.ts';

/** Plays whole rallies, and notes every commit that differs from what its bot had said. */
function crews(level: BotLevel, talk: string, count: number) {
  const tally = { wins: 0, brokenWords: 0, cleared: new Set<number>() };
  for (const race of upTo(count)) {
    const rules = rally.configure({ players: 2 + (race % 3), talk });
    const run = rallyOf(rules.options);
    const chance = seededChance(9, race);
    const bot = createBot(rules, level, chance);
    const state = rules.start(chance);
    while (!rules.result(state)) {
      const [seat] = rules.waitingOn(state);
      const action = bot.choose(rules.view(state, seat));
      const cards = action.type === 'commit' && cardsAt(state.hands[seat], action.places);
      if (cards && !keepsWord(run, cards, currentTags(run, state), wordOf(state, seat))) tally.brokenWords++;
      rules.apply(state, seat, action, chance);
    }
    if (state.phase === 'won') tally.wins++;
    for (const { outcome, played } of state.attempts) {
      if (outcome !== 'failed') for (const card of played.flat()) tally.cleared.add(card);
    }
  }
  return { ...tally, rate: tally.wins / count };
}

// A sample this small only catches a gross change. The figures page has the full measurement.
test.each([
  ['easy', 0.85, 1],
  ['medium', 0.55, 0.9],
  ['hard', 0.2, 0.55],
])(
  'pro crews on %s keep their word, clear Stages with every card, and win %f to %f',
  (talk, least, most) => {
    const { rate, brokenWords, cleared } = crews('pro', talk, 60);
    expect(brokenWords).toBe(0);
    expect(cleared.size).toBe(STANDARD_CARDS.crew.length);
    expect(rate).toBeGreaterThanOrEqual(least);
    expect(rate).toBeLessThanOrEqual(most);
  },
  60_000,
);

test.each(['easy', 'medium', 'hard'])(
  'on %s, rookies keep their word and random crews lose',
  (talk) => {
    expect(crews('rookie', talk, 6).brokenWords).toBe(0);
    expect(crews('random', talk, 12).wins).toBe(0);
  },
  60_000,
);

/** Lets the bots talk until only seat 0, a person, is left to speak. */
function hearBots({ rules, state, play }: ReturnType<typeof position>) {
  const bot = createBot(rules, 'pro', seededChance(1));
  for (;;) {
    const seat = rules.waitingOn(state).find((each) => each !== 0);
    if (seat === undefined) return;
    play(seat, bot.choose(rules.view(state, seat)));
  }
}

test.each(['easy', 'medium'])('on %s, a bot changes its card to suit what a person says after it', (talk) => {
  const hands = [
    ['Full Boost', 'Locked Diffs'],
    ['Maximum Attack', 'Crawler Gear'],
    ['Steady Hands'],
    ['Weight Transfer'],
  ];
  const game = position({ hands, needs: [4, 2, 6], options: { talk } });
  hearBots(game);
  for (const [place, reply] of [
    [1, 'Maximum Attack'],
    [0, 'Crawler Gear'],
  ] as const) {
    game.play(0, game.offered(0, talk === 'easy' ? 'offer' : 'hint')[place]);
    hearBots(game);
    const { rules, state } = game;
    const run = rallyOf(rules.options);
    expect(keepsWord(run, [crew(reply)], ['tarmac'], wordOf(state, 1))).toBe(true);
  }
});

test('a bot Co-driver buys the boost that rescues a Stage', () => {
  const game = position({
    hands: PLAIN,
    needs: [7, 1, 1],
    momentum: 2,
    faults: ['Dead Intercom'],
    options: { talk: 'easy' },
  });
  const bot = createBot(game.rules, 'pro', seededChance(1));
  while (game.state.attempts.length === 0) {
    const [seat] = game.rules.waitingOn(game.state);
    game.play(seat, bot.choose(game.rules.view(game.state, seat)));
  }
  expect(game.state.attempts[0]).toMatchObject({ boosts: [1, 0, 0], outcome: 'cleared' });
});
