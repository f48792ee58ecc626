import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance.ts';
import type { GameEvent, Rules } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { createBot, games } from '../../games/index.ts';
import { announcer as downforce } from '../games/downforce/announcer.ts';
import type { Announcer, RaceProps } from '../games/screen.ts';
import { announcer as speedCircuit } from '../games/speed-circuit/announcer.ts';
import { followMoves } from './announcement.ts';

/** What the first seat hears of a race that it is never asked about. */
function listen(rules: Rules, announcer: Announcer) {
  const chance = seededChance(1);
  const bot = createBot(rules, 'rookie', chance);
  const names = upTo(rules.options.players).map((seat) => `Team ${seat}`);
  const state = rules.start(chance);
  const announce = followMoves(announcer);
  const story: GameEvent[] = [];
  const heard = new Map<number, string>();
  while (!rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    const events: GameEvent[] = [];
    rules.apply(state, seat, bot.choose(rules.view(state, seat)), chance, (event) => events.push(event));
    story.push(...events);
    const { at, text } = announce({ rules, names, view: rules.view(state, 0), story, events } as unknown as RaceProps);
    if (text) heard.set(at, text);
  }
  return { story, heard: [...heard.values()] };
}

test('a Downforce card is one announcement, which ends with how the race stands', () => {
  const { story, heard } = listen(games.downforce.configure({ players: 4, beginner: true }), downforce);
  const cards = story.filter(({ type }) => type === 'card').length;
  expect(heard.filter((text) => /^Team \d played/.test(text))).toHaveLength(cards);
  expect(heard).toHaveLength(cards);
  expect(heard[0]).toMatch(/Now .*is 1st with \d+ to go.*\.$/);
});

test('each drive of a 24-car field is announced once, and the distant ones in a few words', () => {
  const rules = games['speed-circuit'].configure({ players: 12, twoCars: true, laps: 1, track: 'saltmarsh' });
  const { story, heard } = listen(rules, speedCircuit);
  const drives = new Set<string>();
  let turn = 0;
  for (const event of story) {
    if (event.type === 'plots') turn++;
    if (event.type === 'drive' && 'car' in event) drives.add(`${turn} ${String(event.car)}`);
  }
  const inFull = heard.filter((text) => /drove \d+ space/i.test(text));
  const inBrief = heard.filter((text) => /(Car \d+,|\.) \d+ spaces?\./.test(text));
  expect(inFull.length + inBrief.length).toBe(drives.size);
  expect(inFull.length).toBeLessThanOrEqual(10 * turn);
  expect(inFull[0]).toMatch(/^Team \d+ .*rove \d+ spaces?, now \d+/);
}, 60_000);

test('a question cuts a move short, and what was undone or came before is not said', () => {
  const announce = followMoves({
    waits: (_view, _events, isAsked) => !isAsked,
    sumUp: (_, events) => events.map(({ type }) => type).join(''),
  });
  const hear = (story: string, fresh: number, prompt?: object) => {
    const all = story.split('').map((type) => ({ type }));
    return announce({ story: all, events: all.slice(all.length - fresh), prompt } as unknown as RaceProps).text;
  };
  expect([hear('a', 0, {}), hear('ab', 1), hear('abc', 1, {}), hear('a', 0, {}), hear('ad', 1, {})]).toEqual([
    '',
    '',
    'bc',
    '',
    'd',
  ]);
});
