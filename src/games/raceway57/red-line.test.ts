import { describe, expect, test } from 'vitest';
import { FAR, position } from './race.fixture.ts';

const AGAIN = { redLine: true } as const;
const isOffered = (race: ReturnType<typeof position>) => race.moves().some((move) => move.redLine);

describe('a Red Line', () => {
  test('of 5, 2, 1 is eight spaces and costs 3, once, from the last colour', () => {
    const race = position(['back 1:1', FAR]).roll(5).go('back 1:6', AGAIN, 2);
    expect([race.gauges(), race.cars[0].hasRedLine]).toEqual([[7, 7, 7, 7], false]);
    race.go('back 1:8', AGAIN, 1);
    expect(isOffered(race)).toBe(false);
    expect(race.go('back 1:9').gauges()).toEqual([7, 4, 7, 7]);
    expect(race.told('pay')).toMatchObject([{ steps: 8, cost: 3 }]);
  });

  test('of 6 down to 1 is 21 spaces', () => {
    const race = position(['back 1:1', FAR]).roll(6).go('back 1:7', AGAIN, 5).go('turn2 1:2', AGAIN, 4);
    race.go('turn2 1:6', AGAIN, 3).go('front 1:3', AGAIN, 2).go('front 1:5', AGAIN, 1).go('front 1:6');
    expect(race.told('pay')).toMatchObject([{ steps: 21, cost: 3, resource: 'fuel' }]);
  });

  test.each([4, 5, 6])('ends with no penalty, but is spent, when a 4 is followed by a %i', (die) => {
    const race = position(['back 1:1', FAR]).roll(4).go('back 1:5', AGAIN, die);
    expect([race.reach(), race.legal().length]).toEqual([{ 'back 1:5': 0 }, 1]);
    expect(race.go('back 1:5').gauges()).toEqual([5, 7, 7, 7]);
    expect(isOffered(race.roll(1).go('turn2 5:6').roll(6))).toBe(false);
  });

  test('may be stopped early, even with a leg of no steps', () => {
    const race = position(['back 1:1', FAR]).roll(6).go('back 1:7', AGAIN, 5);
    expect(race.go('back 1:7').gauges()).toEqual([5, 7, 7, 7]);
  });

  test('compares faces and not steps, and loses the steps that are not used', () => {
    const race = position(['back 1:1', FAR]).roll(6).go('back 1:2', AGAIN, 3);
    expect([race.reach()['back 1:5'], race.reach()['back 1:6']]).toEqual([3, undefined]);
  });

  test('ends each leg where the total could be paid, unless a Wild is held', () => {
    const secondLeg = (hand: 'wild'[]) =>
      position([{ at: 'back 1:1', fuel: 2 }, FAR], { hands: [hand] })
        .roll(5)
        .go('back 1:6', AGAIN, 4);
    expect(secondLeg([]).movesTo('back 1:8')).toEqual([]);
    const race = secondLeg(['wild']).go('back 1:8', AGAIN, 6);
    expect(race.legal()).toMatchObject([{ steps: 0, wild: true }]);
    expect(race.go('back 1:8', { wild: true }).gauges()).toEqual([2, 7, 7, 7]);
  });

  test('allows no card but a Wild', () => {
    expect(
      position(['back 1:1', FAR], { hands: [[2, 3]] })
        .roll(5)
        .go('back 1:6', AGAIN, 4)
        .kinds(),
    ).toEqual(['move']);
  });

  test('is one move for the limit on sideways steps', () => {
    const race = position(['back 2:1', FAR]).roll(5).go('back 3:1', AGAIN, 1);
    expect(race.reach()).toEqual({ 'back 3:1': 0, 'back 2:2': 1, 'back 3:2': 1, 'back 4:2': 1 });
  });

  test('may go sideways again after a leg straight ahead', () => {
    const race = position(['back 2:1', FAR]).roll(5).go('back 3:1', AGAIN, 4).go('back 3:2', AGAIN, 1);
    expect(race.reach()['back 4:2']).toBe(1);
  });

  test('is one move for challenges: only its very last step cuts a rival off', () => {
    const cutIn = (die: number) => position(['back 2:3', 'back 3:3']).roll(3).go('back 3:4', AGAIN, die);
    expect(cutIn(6).go('back 3:4', { challenge: 1 }, 6, 1).cars[1].chassis).toBe(5);
    expect(cutIn(2).targetsAt('back 3:5')).toEqual([]);
  });

  test('can line up either of two advanced challenges on the way to one space', () => {
    // Two equally short routes to the same space: one pulls out from behind car 1, the other from behind car 2.
    const rolled = () =>
      position(['back 3:1', 'back 2:3', 'back 4:3'], { options: { challengeFromBehind: true } }).roll(2);
    const linedUp = rolled()
      .movesTo('back 3:3')
      .filter((move) => move.redLine)
      .flatMap((move) => rolled().play(move, 1).targetsAt('back 3:4'));
    expect(linedUp.sort((a, b) => a - b)).toEqual([1, 2]);
  });

  test("is each car's own in a team", () => {
    const race = position(['back 1:1', FAR, 'front 1:1', 'front 3:1'], { options: { players: 2, teams: true } });
    race.roll(4).go('back 1:5', AGAIN, 6).go('back 1:5').roll(1).go('turn2 5:6');
    expect([race.state.mover, isOffered(race.roll(4))]).toEqual([2, true]);
  });

  test.each([
    ['on a first move', true, () => position([{ at: 'front 1:8', lap: 0, hasMoved: false }, FAR]).roll(2)],
    ['when leaving the pits', true, () => position(['stall 1', FAR]).roll(2)],
    ['in die-only play', true, () => position(['back 1:1', FAR], { options: { dieOnly: true } }).roll(2)],
    ['on a 1', false, () => position(['back 1:1', FAR]).roll(1)],
    ['after a card', false, () => position(['back 1:1', FAR], { hands: [[6]] }).card(6)],
    ['on a swap', false, () => position(['back 1:1', FAR], { hands: [[6]] }).play({ type: 'swap', card: 6 })],
    ['when limping', false, () => position([{ at: 'back 1:1', fuel: 0 }, FAR]).play({ type: 'limp' })],
  ])('%s is offered: %s', (_, offered, moving) => expect(isOffered(moving())).toBe(offered));
});
