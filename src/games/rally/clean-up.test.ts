import { describe, expect, test } from 'vitest';
import { scriptedChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { crew, event, fault, PLAIN, position } from './rally.fixture.ts';

const FAILS = [9, 9, 9];

describe('after the verdict', () => {
  test.each([
    ['a penalty takes Momentum no lower than 0', 'Racing Line', 0],
    ['Crew text works on a failure, before the penalty', 'Recce Run', 3 - 1],
  ])('%s', (_, card, momentum) => {
    const { state, commit } = position({ hands: PLAIN.with(3, [card]), needs: FAILS });
    commit();
    expect(state.momentum).toBe(momentum);
  });

  test('a repair with nothing to mend lapses, and is not kept for the Fault that follows', () => {
    const { state, commit } = position({ hands: PLAIN.with(3, ['Engine Tuner']), needs: FAILS });
    commit();
    expect([state.phase, state.faults.length]).toEqual(['talk', 1]);
  });

  test('the fifth Damage loses at once, with no repair asked for', () => {
    const hands = PLAIN.with(3, ['Engine Tuner']);
    const { state, commit } = position({ hands, needs: FAILS, faults: ['Engine Trouble'], damage: 4 });
    commit();
    expect(state).toMatchObject({ phase: 'lost', damage: 5, faults: [fault('Engine Trouble')] });
  });
});

describe('cleaning up', () => {
  test('a deck that runs out is remade with the cards just played, drawing from the new Co-driver', () => {
    const { state, commit } = position({ hands: PLAIN, needs: [1, 1, 1] });
    const [first, second] = ['Night Owl', 'Local Guide'].map(crew);
    state.deck = upTo(4).map(() => first);
    state.discards = upTo(8).map(() => second);
    commit();
    expect(state.hands[1]).toEqual([first, first, first, first]);
    const others = [0, 2, 3].flatMap((seat) => state.hands[seat]);
    expect(others.filter((card) => card !== second).sort((a, b) => a - b)).toEqual(PLAIN.flat().map(crew));
  });

  test('a Co-driver with more cards than a Fault allows keeps them, and draws none', () => {
    const full = ['Left-Foot Braking', 'Clean Exit', 'Pace Notes', 'Short Shift', 'Improvise'];
    const { state, commit } = position({ hands: PLAIN.with(1, full), needs: [1, 1, 1], faults: ['Soggy Road Book'] });
    commit();
    expect([state.coDriver, state.hands[1]]).toEqual([1, full.slice(1).map(crew)]);
  });

  test('an Event lasts through a retry of the last Stage of its Day', () => {
    const { state, commit } = position({ hands: PLAIN, needs: FAILS, event: 'Blizzard' });
    Object.assign(state, { leg: 3, route: [3, 2, 1, 0] });
    commit();
    expect([state.leg, state.events]).toEqual([3, [event('Blizzard')]]);
  });

  test('an Event that repairs at dawn comes before the Faults of its Day', () => {
    const { rules, state, endTalk } = position({ hands: PLAIN, needs: [1, 1, 1], faults: ['Engine Trouble'] });
    Object.assign(state, { leg: 3, route: [3, 2, 1, 0] });
    endTalk();
    // Sixteen cards are drawn, and then the Event from the eleven that are left without Home Crowd.
    const chance = scriptedChance([...upTo(16).map(() => 0), event('Service Park') - 1]);
    for (const seat of upTo(4)) rules.apply(state, seat, { type: 'commit', places: [0] }, chance);
    expect(rules.legal(state, 1)).toEqual([{ type: 'repair', fault: fault('Engine Trouble') }]);
  });
});

test('a hand short of cards for the Stage commits all that suit it, and makes up the number with Specialists', () => {
  const { endTalk, offered } = position({
    hands: [
      ['Flat Out', 'Ice Spotter', 'Night Owl'],
      ['Racing Line', 'Clean Exit'],
    ],
  });
  endTalk();
  expect(offered(0, 'commit')).toEqual([1, 2].map((specialist) => ({ type: 'commit', places: [0, specialist] })));
});
