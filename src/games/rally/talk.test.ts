import { expect, test } from 'vitest';
import { pick, seededChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { rally } from './index.ts';
import { crew, PLAIN, position } from './rally.fixture.ts';
import { TALK_LEVELS } from './types.ts';

const at = (talk: string, hands = PLAIN) => position({ hands, options: { talk } });
const SOLID_SPEED = { type: 'hint', bands: [2, 1, 0], adapts: false } as const;

test.each([
  ['easy', 1, ['ready', 'show', 'offer', 'cover', 'call']],
  ['medium', 1, ['ready', 'hint', 'cover', 'call']],
  ['hard', 0, ['ready', 'ask', 'ask-specialist']],
  ['hard', 1, []],
])('on %s, seat %i may use %j', (talk, seat, types) => {
  const { rules, state } = at(talk);
  expect([...new Set(rules.legal(state, seat).map(({ type }) => type))]).toEqual(types);
});

test('on Easy, shown cards are seen by all, and a set can be proposed from them', () => {
  const { rules, state, play, offered } = at('easy');
  for (const seat of [1, 2, 3]) play(seat, { type: 'show' });
  expect(rules.view(state, 'spectator').shown[2]).toEqual([crew('Fresh Tyres')]);
  expect(offered(0, 'propose')).toEqual([{ type: 'propose', places: [[0], [0], [0], [0]] }]);
  expect(offered(1, 'propose')).toEqual([]);
});

test('on Medium, a hint must be true of the hand, and only three may be given', () => {
  const { play, offered } = at('medium');
  expect(offered(0, 'hint')).toEqual([SOLID_SPEED]);
  for (const _ of upTo(3)) play(0, SOLID_SPEED);
  expect(offered(0, 'hint')).toEqual([]);
});

test('on Medium, two cards that sound alike leave the others with the same view and events', () => {
  const [one, other] = ['Full Boost', 'Hot-Wire'].map((name) => {
    const game = at('medium', PLAIN.with(0, [name]));
    game.play(0, { type: 'hint', bands: [2, 0, 0], adapts: false });
    return [game.rules.view(game.state, 1), game.events];
  });
  expect(one).toEqual(other);
});

test('on Hard, a hand answers truly, an intent must be possible, and each partner gets two questions', () => {
  const { state, play, offered } = at('hard');
  play(0, { type: 'ask', to: 2, about: 'hand', stat: 'grip', band: 2 });
  expect(state.talk.at(-1)).toMatchObject({ seat: 2, said: { yes: true } });
  play(0, { type: 'ask', to: 2, about: 'intent', stat: 'speed', band: 2 });
  expect(offered(2, 'answer')).toEqual([{ type: 'answer', yes: false }]);
  play(2, { type: 'answer', yes: false });
  expect(offered(0, 'ask').filter((action: any) => action.to === 2)).toEqual([]);
});

test('a remark is put to seats that were ready, and the Co-driver has the last word', () => {
  const { rules, state, play } = at('medium');
  for (const seat of [0, 1, 2]) play(seat, { type: 'ready' });
  play(3, { type: 'cover', stat: 'grip' });
  expect(rules.waitingOn(state)).toHaveLength(4);
  for (const seat of upTo(4)) play(seat, { type: 'ready' });
  expect(rules.waitingOn(state)).toEqual([0]);
  play(0, { type: 'ready' });
  expect(state.phase).toBe('commit');
});

test.each(TALK_LEVELS.slice(0, 2))('on %s, a remark takes nothing from another seat’s choices', (talk) => {
  const rules = rally.configure({ players: 3, talk, drafting: true });
  const chance = seededChance(5);
  const state = rules.start(chance);
  const choicesOf = (seat: number) => new Set(rules.legal(state, seat).map((action) => JSON.stringify(action)));
  while (!rules.result(state)) {
    const seat = pick(rules.waitingOn(state), chance);
    const action = pick(rules.legal(state, seat), chance);
    const isRemark = state.phase === 'talk' && !action.type.startsWith('buy-');
    const others = isRemark ? rules.waitingOn(state).filter((each) => each !== seat) : [];
    const before = others.map(choicesOf);
    rules.apply(state, seat, action, chance);
    others.forEach((other, index) => {
      const after = choicesOf(other);
      expect([...before[index]].filter((choice) => !after.has(choice))).toEqual([]);
    });
  }
});

test('offering cards that were shown before shows nothing twice', () => {
  const { state, play } = at('easy', [
    ['Flat Out', 'Flat Out', 'Fresh Tyres'],
    ['Racing Line', 'Clean Exit'],
  ]);
  play(0, { type: 'show' });
  play(0, { type: 'offer', places: [0, 2] });
  expect(state.shown[0]).toEqual(state.hands[0]);
});
