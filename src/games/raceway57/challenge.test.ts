import { describe, expect, test } from 'vitest';
import { type CarSetup, FAR, position, type Setup, wreckAt } from './race.fixture.ts';

const TEAMS = { players: 2, teams: true };

/** Car 0 draws level and cuts in ahead of car 1, for 1 Fuel. The challenger's die comes first in each pair. */
function cutIn(dice: number[], setup: Setup = {}, challenger = {}, defender = {}, others: CarSetup[] = [FAR]) {
  const race = position([{ at: 'back 2:3', ...challenger }, { at: 'back 3:3', ...defender }, ...others], setup);
  return race.roll(1).go('back 3:4', { challenge: 1 }, ...dice);
}

describe('a challenge is open', () => {
  test('after a last diagonal step into the space directly ahead of a rival, and may be declined', () => {
    const race = position(['back 2:3', 'back 3:3']).roll(3);
    expect(race.moves().filter((move) => move.challenge === 1 && !move.redLine)).toEqual(
      race.movesTo('back 3:4').slice(-1),
    );
    expect(race.go('back 3:4').told('challenge')).toEqual([]);
  });

  test('whatever lap the rival is on, and across the line', () => {
    expect(
      position([{ at: 'front 2:8', lap: 2 }, 'front 3:8'])
        .roll(1)
        .targetsAt('front 3:9'),
    ).toEqual([1]);
  });

  test('to a limping car', () => {
    const race = position([{ at: 'back 2:3', fuel: 0 }, 'back 3:3']).play({ type: 'limp' });
    expect(race.go('back 3:4', { challenge: 1 }, 6, 1).gauges(1)).toEqual([7, 7, 7, 5]);
  });

  test('in die-only play', () => expect(cutIn([6, 1], { options: { dieOnly: true } }).cars[1].chassis).toBe(5));

  test.each<[string, CarSetup[], string, object?]>([
    ['after a sideways step', ['back 2:4', 'back 3:3'], 'back 3:4'],
    ['after cutting in and driving on', ['back 2:3', 'back 3:3'], 'back 3:5'],
    ['after a Drop Down', ['turn1 5:2', 'turn1 1:3'], 'turn1 1:4'],
    ['against a wreck', ['back 2:3', wreckAt('back 3:3'), FAR], 'back 3:4'],
    ['against a finisher', ['front 2:9', { at: 'front 3:9', lap: 4 }], 'front 3:10'],
    ['to a car that finishes', [{ at: 'front 2:8', lap: 3 }, 'front 3:8'], 'front 3:9'],
    ['from a stall, against a car in a stall', ['back 1:6', 'stall 2'], 'stall 1'],
    ['against a team-mate', ['back 2:3', FAR, 'back 3:3', 'front 1:1'], 'back 3:4', TEAMS],
    ['for pulling out from behind', ['back 3:2', 'back 3:3'], 'back 2:3'],
  ])('but not %s', (_, cars, to, options) => {
    const race = position(cars, { options }).roll(2);
    expect(race.reach()).toHaveProperty([to]);
    expect(race.targetsAt(to)).toEqual([]);
  });
});

describe('the advanced challenge', () => {
  const advanced = (...cars: CarSetup[]) => position(cars, { options: { challengeFromBehind: true } });

  test('is earned by a diagonal from directly behind a rival, at any point in the move', () => {
    expect(advanced('back 3:2', 'back 3:3').roll(1).targetsAt('back 2:3')).toEqual([1]);
    const race = advanced('back 3:1', 'back 3:3').roll(5).go('back 2:6', { challenge: 1 }, 6, 1);
    expect([race.gauges(0), race.gauges(1)]).toEqual([
      [5, 7, 7, 7],
      [7, 7, 7, 5],
    ]);
  });

  test('is not earned by a sideways step', () => {
    expect(advanced('back 3:2', 'back 3:3').roll(1).targetsAt('back 2:2')).toEqual([]);
  });

  test('is not open against a car in a stall', () => {
    expect(advanced({ at: 'stall 3', pit: 3 }, 'stall 2', { at: FAR, pit: 1 }).roll(1).targetsAt('back 1:6')).toEqual(
      [],
    );
  });

  test('adds to the usual one, and only one target is taken', () => {
    const race = advanced('back 3:2', 'back 3:3', 'back 2:2').roll(1);
    expect(race.targetsAt('back 2:3')).toEqual([1, 2]);
    race.go('back 2:3', { challenge: 2 }, 6, 1);
    expect([race.cars.map((car) => car.chassis), race.state.mover]).toEqual([[7, 7, 5], 1]);
  });
});

describe('the roll-off', () => {
  test.each([
    [[5, 4], 7, 5],
    [[4, 5], 6, 7],
    [[3, 3, 6, 6, 2, 1], 7, 5],
  ])('%j leaves the challenger on %i and the defender on %i', (dice, challenger, defender) => {
    const race = cutIn(dice);
    expect([race.gauges(0), race.gauges(1)]).toEqual([
      [6, 7, 7, challenger],
      [7, 7, 7, defender],
    ]);
    expect(race.events.map((event) => event.type).slice(-3)).toEqual(['pay', 'challenge', 'damage']);
  });
});

describe('a Wild against damage', () => {
  test.each([
    ['a defender, out of turn', {}],
    ['a limping defender', { tires: 0 }],
    ['a defender yet to move', { hasMoved: false }],
  ])('cancels the whole loss for %s', (_, defender) => {
    const race = cutIn([6, 1], { hands: [[], ['wild']] }, {}, defender);
    expect(race.rules.waitingOn(race.state)).toEqual([1]);
    race.play({ type: 'wild' });
    expect([race.cars[1].chassis, race.state.discards, race.state.mover]).toEqual([7, ['wild'], 1]);
  });

  test('may be kept', () => {
    const race = cutIn([6, 1], { hands: [[], ['wild']] }).play({ type: 'take-damage' });
    expect([race.cars[1].chassis, race.state.hands[1]]).toEqual([5, ['wild']]);
  });

  test('is not the one that paid for the move, though a second will do', () => {
    const lose = (hand: Setup['hands']) =>
      position(['back 2:3', 'back 3:3'], { hands: hand }).roll(1).go('back 3:4', { wild: true, challenge: 1 }, 1, 6);
    expect(lose([['wild']]).gauges()).toEqual([7, 7, 7, 6]);
    expect(
      lose([['wild', 'wild']])
        .play({ type: 'wild' })
        .gauges(),
    ).toEqual([7, 7, 7, 7]);
  });

  test('is asked of a loser with any card, so that the question shows nothing', () => {
    const [without, withWild] = ([9, 'wild'] as const).map((card) => cutIn([6, 1], { hands: [[], [card]] }));
    expect(without.legal()).toEqual([{ type: 'take-damage' }]);
    expect(without.rules.mustAsk(without.state, 1)).toBe(true);
    expect(without.rules.view(without.state, 0)).toEqual(withWild.rules.view(withWild.state, 0));
  });
});

describe('at 0 Chassis', () => {
  test.each([1, 2])(
    'a defender that was on %i is wrecked where it stands, without its cards or its turns',
    (chassis) => {
      const race = cutIn([6, 1], { hands: [[], [4, 9]] }, {}, { chassis }).play({ type: 'take-damage' });
      expect(race.cars[1]).toMatchObject({ chassis: 0, wreck: 1, towed: false });
      expect([race.state.hands[1], race.state.discards, race.state.mover]).toEqual([[], [4, 9], 2]);
    },
  );

  test('a challenger can wreck itself', () => {
    expect(cutIn([1, 6], {}, { chassis: 1 }).cars[0]).toMatchObject({ chassis: 0, wreck: 1 });
  });

  test('a team goes down to three cards of its choice', () => {
    const setup = { options: TEAMS, hands: [[], [2, 3, 4, 9, 10]] };
    const race = cutIn([6, 1], setup, {}, { chassis: 2 }, [FAR, 'front 1:1']).play({ type: 'take-damage' });
    expect(race.legal()).toHaveLength(10);
    race.play({ type: 'discard', cards: [2, 10] });
    expect([race.state.hands[1], race.state.mover]).toEqual([[3, 4, 9], 2]);
  });

  test('the last car running wins at once, and later wrecks place higher', () => {
    const race = cutIn([6, 1], {}, {}, { chassis: 2 }, [wreckAt(FAR)]);
    expect(race.order()).toEqual([0, 1, 2]);
    expect(race.told('win')).toMatchObject([{ car: 0, ending: 'last-running' }]);
  });

  test('a team that owns every survivor wins at once', () => {
    const race = cutIn([6, 1], { options: TEAMS }, {}, { chassis: 2 }, [FAR, wreckAt('front 1:1')]);
    expect(race.rules.result(race.state)?.winners).toEqual([0]);
  });
});
