import { expect, test } from 'vitest';
import { departures, readHouseRules, withSetting, writeHouseRules } from './house-rules.ts';
import { games } from './index.ts';

const { downforce, raceway57 } = games;
const CLUB = { name: 'Club night', options: { oddsBetting: true } };
const file = JSON.parse(writeHouseRules(downforce, CLUB));

test('house rules come back from their file, and bare options take the name of theirs', () => {
  expect(readHouseRules(downforce, file, 'other')).toEqual(CLUB);
  expect(readHouseRules(downforce, CLUB.options, 'Club night')).toEqual(CLUB);
});

test.each([
  [[], 'an object of options'],
  [{ ...file, version: 2 }, 'needs an update'],
  [{ ...file, format: 'paddock-track' }, 'not a file of house rules'],
  [{ ...file, game: 'rally' }, '"Club night" is for rally, not downforce'],
])('refuses %j', (data, message) => expect(() => readHouseRules(downforce, data, 'file')).toThrow(message));

test('one deep setting keeps the standard values round it, and changes no standard value', () => {
  const { payouts } = downforce.configure({
    ...withSetting(downforce, {}, ['payouts', 'bets', '1', '0'], 7),
    players: 4,
  }).options;
  expect(payouts.bets).toEqual([
    [9, 6, 3],
    [7, 4, 2],
    [3, 2, 1],
  ]);
  expect(downforce.configure({ players: 4 }).options.payouts.bets[1]).toEqual([6, 4, 2]);
});

test('only what is not standard is described', () => {
  const options = { laps: 2, shortLimp: true, slowPits: false, deck: [{ card: 5, copies: 40 }] };
  expect(departures(raceway57, options)).toEqual(['laps 2', 'short limp on', 'own deck of 40 cards in 1 design']);
});
