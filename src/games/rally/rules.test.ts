import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { STANDARD_CARDS } from './cards.ts';
import { hindsight } from './debrief.ts';
import { rally } from './index.ts';
import { rallyOf } from './options.ts';
import { crew, fault, oneEach, PLAIN, type Position, position } from './rally.fixture.ts';
import type { Event } from './types.ts';

/** A rally of Stages that ask for `need` of each stat, with Events and Crew that do nothing else. */
function driveThrough(players: number, need: number, options = {}) {
  const cards = {
    stages: upTo(12).map((at) => ({ name: `Stage ${at}`, speed: need, control: need, grip: need })),
    crew: [{ name: 'Plain', copies: 20, speed: 1, control: 1, grip: 1 }],
    events: upTo(3).map((at) => ({ name: `Event ${at}` })),
    faults: [{ name: 'Rattle', copies: 20 }],
  };
  const rules = rally.configure({ players, cards, ...options });
  const chance = seededChance(3);
  const events: Event[] = [];
  const state = rules.start(chance, (event) => events.push(event));
  const opening = rules.view(state, 'referee');
  while (!rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    const legal = rules.legal(state, seat);
    rules.apply(state, seat, legal.at(state.phase === 'order' ? -1 : 0)!, chance, (event) => events.push(event));
    expect(rules.audit(state)).toBeUndefined();
  }
  const letters: Record<string, string> = { dawn: 'D', fault: 'f', stage: 'S' };
  const story = events.map(({ type }) => letters[type] ?? '').join('');
  return { opening, state, events, story, result: rules.result(state) };
}

describe('the run', () => {
  test.each([
    [2, 6, 'DfSSSDffSSSDfffSS', [2, 2]],
    [3, 5, 'DfSSSSDffSSSDfffSSS', [2, 1, 1]],
    [4, 4, 'DfSSSSDffSSSSDfffSSSS', [1, 1, 1, 1]],
  ])('%i players hold %i cards, and meet Days, Faults and Stages as %s', (players, size, days, quotas) => {
    const { opening, state, story, result } = driveThrough(players, 1);
    expect(opening).toMatchObject({ damage: 0, momentum: 0 });
    expect(story).toBe(days);
    expect(new Set(state.events).size).toBe(3);
    expect(state.faults).toHaveLength(6);
    expect(result?.winners).toEqual(upTo(players));
    state.attempts.forEach(({ coDriver, played, hands }, at) => {
      expect(coDriver).toBe((opening.coDriver + at) % players);
      expect(upTo(players).map((turn) => played[(coDriver + turn) % players].length)).toEqual(quotas);
      expect(hands!.map((hand) => hand.length)).toEqual(Array(players).fill(size));
    });
  });

  test('an empty deck is remade from the discards', () => {
    expect(driveThrough(4, 1).events).toContainEqual({ type: 'reshuffle' });
  });

  test.each([2, 3, 4])('%i players lose together at 5 Damage, retrying with no new Day Faults', (players) => {
    const { state, story, result } = driveThrough(players, 9);
    expect(story).toBe('DfSfSfSfSfS');
    expect(state).toMatchObject({ damage: 5, leg: 0 });
    expect(result?.winners).toEqual([]);
  });

  test('with "drive on", a failed Stage is left behind', () => {
    expect(driveThrough(4, 9, { driveOn: true }).state.attempts.map(({ leg }) => leg)).toEqual([0, 1, 2, 3, 4]);
  });

  test.each([
    [3, 'won'],
    [4, 'lost'],
  ])('driving on, failing the last Stage with %i Damage is %s', (damage, phase) => {
    const { state, commit } = position({ hands: PLAIN, needs: [9, 9, 9], damage, options: { driveOn: true } });
    Object.assign(state, { leg: 11, route: upTo(12).reverse() });
    commit();
    expect(state.phase).toBe(phase);
  });

  test('with drafting, each Day is shown at dawn and driven in the order that the Co-driver sets', () => {
    const { opening, events, state } = driveThrough(3, 1, { drafting: true });
    const orders = events.flatMap((event) => (event.type === 'ordered' ? [event.stages] : []));
    expect(orders.map((order) => order.length)).toEqual([4, 3, 3]);
    expect(orders[0]).toEqual(opening.draft.toReversed());
    expect(state.attempts.map(({ stage }) => stage)).toEqual(orders.flat());
  });
});

describe('resolving a Stage', () => {
  const withCard = (name: string) => PLAIN.with(3, [name]);
  test.each<[string, Partial<Position>, string]>([
    ['every number met', { needs: [6, 6, 3] }, 'cleared'],
    ['every number equalled', { needs: [6, 6, 4] }, 'exact'],
    ['one short', { needs: [1, 1, 5] }, 'failed'],
    ['two Engine Troubles are -2', { needs: [4, 6, 4], faults: ['Engine Trouble', 'Engine Trouble'] }, 'exact'],
    ['different Faults stack', { needs: [3, 6, 4], faults: ['Engine Trouble', 'Lost Top Gear'] }, 'exact'],
    ['a Fault for another tag is idle', { needs: [6, 6, 4], faults: ['Thrown Studs'] }, 'exact'],
    ['an Event’s tag wakes a Fault', { needs: [6, 6, 1], faults: ['Thrown Studs'], event: 'Blizzard' }, 'exact'],
    ['a Fault on the highest number', { needs: [5, 6, 4], faults: ['Fading Brakes'] }, 'failed'],
    ['which spares the others', { needs: [6, 6, 4], faults: ['Worn Dampers'] }, 'exact'],
    ['an Event moves requirements', { needs: [4, 7, 4], event: 'Rival on a Charge' }, 'exact'],
    ['the dial adds to the highest', { needs: [6, 5, 4], options: { difficulty: 1 } }, 'failed'],
    ['and then the next', { needs: [5, 5, 4], options: { difficulty: 2 } }, 'exact'],
    ['free points fill gaps', { hands: withCard('Improvise'), needs: [5, 6, 4] }, 'exact'],
    ['but only so many', { hands: withCard('Improvise'), needs: [6, 6, 4] }, 'failed'],
    ['excess is trimmed', { hands: withCard('Feather the Throttle'), needs: [4, 4, 4] }, 'exact'],
    ['but only so much', { hands: withCard('Feather the Throttle'), needs: [3, 4, 4] }, 'cleared'],
    ['a card sees the whole set', { hands: withCard('Trust the Call'), needs: [8, 4, 5] }, 'exact'],
    ['Faults ignored', { hands: withCard('Hot-Wire'), needs: [7, 4, 4], faults: ['Engine Trouble'] }, 'exact'],
    [
      'a repair comes too late',
      { hands: withCard('Engine Tuner'), needs: [6, 4, 4], faults: ['Engine Trouble'] },
      'failed',
    ],
    ['a Specialist on its tag', { hands: withCard('Slick Tyres'), needs: [6, 6, 6] }, 'exact'],
    ['a forced Specialist adds nothing', { hands: withCard('Ice Spotter'), needs: [4, 4, 4] }, 'exact'],
    [
      'a total stops at 0',
      {
        hands: oneEach('Flat Out', 'Flat Out', 'Flat Out', 'Full Boost'),
        needs: [13, 3, 0],
        faults: ['Slow Puncture'],
      },
      'exact',
    ],
  ])('%s', (_, given, outcome) => {
    expect(position({ hands: PLAIN, ...given }).commit().outcome).toBe(outcome);
  });

  test.each([
    [[6, 6, 4], 0, 2],
    [[6, 6, 4], 4, 5],
    [[6, 6, 3], 0, 0],
  ])('needing %j with %i Momentum leaves %i', (needs, momentum, after) => {
    const { state, commit } = position({ hands: PLAIN, needs, momentum });
    commit();
    expect(state).toMatchObject({ momentum: after, leg: 1, damage: 0 });
  });

  test('missing two numbers costs one Damage, one Fault and the penalty', () => {
    const { state, commit } = position({ hands: PLAIN, needs: [9, 1, 9], momentum: 3 });
    commit();
    expect(state).toMatchObject({ damage: 1, momentum: 2, leg: 0, coDriver: 1, easing: [-2, 0, -2] });
    expect(state.faults).toHaveLength(1);
    expect(state.discards).toHaveLength(4);
  });

  test('the Co-driver picks a repair before the new Fault is drawn, and Damage stays', () => {
    const faults = ['Engine Trouble', 'Slow Puncture'];
    const game = position({ hands: withCard('Engine Tuner'), needs: [9, 9, 9], faults, damage: 2 });
    game.commit();
    expect(game.rules.waitingOn(game.state)).toEqual([0]);
    expect(game.offered(0, 'repair')).toEqual(faults.map((name) => ({ type: 'repair', fault: fault(name) })));
    game.play(0, { type: 'repair', fault: fault('Slow Puncture') });
    expect(game.state.damage).toBe(3);
    expect(game.state.faults).toHaveLength(2);
  });

  test.each([
    ['Home Crowd', [[0]]],
    ['Blizzard', [[0], [1]]],
  ])('a Snow Specialist on Tarmac, with %s', (event, commits) => {
    const game = position({ hands: PLAIN.with(0, ['Flat Out', 'Ice Spotter']), event });
    game.endTalk();
    expect(game.offered(0, 'commit')).toEqual(commits.map((places) => ({ type: 'commit', places })));
  });

  test('a Fault can shorten the Co-driver’s hand, or cap Momentum', () => {
    const faults = ['Soggy Road Book', 'Slipping Clutch'];
    const { state, commit } = position({ hands: PLAIN, needs: [6, 6, 4], faults, momentum: 2 });
    commit();
    expect(state.hands.map((hand) => hand.length)).toEqual([4, 3, 4, 4]);
    expect(state.momentum).toBe(3);
  });

  test('past hands stay secret until the debrief, which finds the set that would have cleared', () => {
    const { rules, state, commit, events } = position({
      hands: PLAIN.with(0, ['Flat Out', 'Full Boost']),
      needs: [7, 1, 1],
    });
    const attempt = commit();
    expect(rules.view(state, 1).attempts[0].hands).toBeNull();
    expect(events.find(({ type }) => type === 'reveal')).toMatchObject({ attempt: { hands: null } });
    const nearest = PLAIN.with(0, ['Full Boost']).map((hand) => hand.map(crew));
    expect(hindsight(rallyOf(rules.options), attempt)).toEqual({ sets: 2, clearing: 1, nearest });
  });
});

describe('spending Momentum', () => {
  const spendsOf = (given: Partial<Position>, seat = 0) => {
    const { rules, state } = position({ hands: PLAIN, ...given });
    return [
      ...new Set(rules.legal(state, seat).flatMap(({ type }) => (type.startsWith('buy-') ? [type.slice(4)] : []))),
    ];
  };
  test.each<[Partial<Position>, string[]]>([
    [{ momentum: 0 }, []],
    [{ momentum: 1, faults: ['Turbo Lag'] }, ['redraw']],
    [{ momentum: 2 }, ['redraw', 'boost']],
    [{ momentum: 2, faults: ['Dead Intercom'] }, ['boost', 'repair']],
  ])('%j buys %j, for the Co-driver alone', (given, spends) => {
    expect(spendsOf(given)).toEqual(spends);
    expect(spendsOf(given, 1)).toEqual([]);
  });

  test('a boost and a repair cost 2 each, and the boost lasts one attempt', () => {
    const { state, play, commit } = position({
      hands: PLAIN,
      needs: [6, 6, 5],
      faults: ['Engine Trouble'],
      momentum: 5,
    });
    play(0, { type: 'buy-boost', stat: 'grip' });
    play(0, { type: 'buy-repair', fault: fault('Engine Trouble') });
    expect(state).toMatchObject({ momentum: 1, faults: [] });
    expect(commit().outcome).toBe('exact');
    expect(state.boosts).toEqual([0, 0, 0]);
  });

  test('a redraw costs 1, and each player may swap one card', () => {
    const { state, play } = position({ hands: PLAIN, momentum: 1 });
    play(0, { type: 'buy-redraw' });
    for (const seat of upTo(4)) play(seat, { type: 'redraw', places: seat === 2 ? [0] : [] });
    expect(state).toMatchObject({ momentum: 0, phase: 'talk', discards: [crew('Fresh Tyres')] });
    expect(state.hands.map((hand) => hand.length)).toEqual([1, 1, 1, 1]);
  });

  test('nothing can be bought once commits are open', () => {
    const { endTalk, offered } = position({ hands: PLAIN, momentum: 5 });
    endTalk();
    expect(offered(0, 'buy-boost')).toEqual([]);
  });
});

test.each([
  [{ talk: 'loud' }, /talk/],
  [{ cards: { ...STANDARD_CARDS, stages: [] } }, /cards.stages: 4 players need at least 12/],
  [
    { cards: { ...STANDARD_CARDS, faults: [{ name: 'Odd', effects: [{ kind: 'free', amount: 1 }] }] } },
    /cannot go on a Fault/,
  ],
])('bad options %# are refused with the cause', (options, cause) => {
  expect(() => rally.configure({ players: 4, ...options })).toThrow(cause);
});
