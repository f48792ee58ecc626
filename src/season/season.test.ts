import { describe, expect, test } from 'vitest';
import { PaddockError } from '../engine/errors.ts';
import { upTo } from '../engine/lists.ts';
import { refereeViewAfter } from '../engine/record.ts';
import { type Change, changeSeason } from './changes.ts';
import { namesIn } from './entrants.ts';
import { newSeason, type Plan } from './plan.ts';
import { reportOf } from './report.ts';
import { beginRound, countRace, raceFor } from './rounds.ts';
import { readSeason, writeSeason } from './season-file.ts';
import { people, playRound, raceRound, typed } from './season.fixture.ts';
import { resultsOf, type Season } from './season.ts';
import { seasonCsv } from './sheets.ts';
import { nameOf, progressOf, standingsOf } from './standings.ts';

const NAMES = 'Ann Bob Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Max Ned'.split(' ');

function club(entrants = 3, plan: Partial<Plan> = {}) {
  const tracks = ['alder-park', 'old-harbour', 'saltmarsh'];
  return newSeason({
    name: 'Cup',
    game: 'speed-circuit',
    tracks,
    entrants: people(...NAMES.slice(0, entrants)),
    ...plan,
  });
}

const oval = (entrants = 3) =>
  club(entrants, { game: 'raceway57', tracks: ['sprint', 'sprint', 'sprint'], options: { laps: 1 } });

function changed(season: Season, ...changes: Change[]) {
  for (const change of changes) changeSeason(season, change);
  return season;
}

const table = (season: Season, at = 0) =>
  standingsOf(season)[at].rows.map((row) => `${row.rank} ${nameOf(season, row)} ${row.total}`);

describe('a typed-in Speed Circuit result', () => {
  test.each([
    [6, [9, 7, 4, 3, 2, 1]],
    [8, [11, 9, 6, 5, 4, 3, 2, 1]],
    [10, [13, 11, 8, 7, 6, 5, 4, 3, 2, 1]],
    [14, [15, 13, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1]],
  ])("scores %i cars by the club's table", (cars, points) => {
    const season = changed(club(cars), typed(0, NAMES.slice(0, cars).join(' ')));
    expect(resultsOf(season)[0].map(({ score }) => score)).toEqual(points);
  });

  test('counts a retired car as a starter, lets it keep its lap, and adds up teams', () => {
    const season = changed(club(), typed(0, 'Ann -Cy Bob Bob2 Ann2 -Cy2', 'Cy Ann'));
    expect(table(season)).toEqual([
      '1 Ann 10',
      '2 Bob 7',
      '3 Bob (2nd car) 4',
      '4 Ann (2nd car) 3',
      '5 Cy 1',
      '6 Cy (2nd car) 0',
    ]);
    expect(table(season, 1)).toEqual(['1 Ann 13', '2 Bob 11', '3 Cy 1']);
    expect(reportOf(season, 0)).toEqual([
      'Ann won at Alder Park, ahead of Bob and Bob (2nd car).',
      'Ann led lap 2.',
      'Cy led lap 1 and did not finish.',
      'Cy (2nd car) did not finish.',
      'Ann took the lead, 3 points clear of Bob.',
    ]);
  });

  test('reports the retirements in one sentence', () => {
    expect(reportOf(changed(club(), typed(0, 'Ann -Bob -Cy')), 0)[1]).toBe('Bob and Cy did not finish.');
  });

  test('counts once however often it is sent, and can be corrected', () => {
    const season = changed(club(), typed(0, 'Ann Bob Cy'), typed(0, 'Ann Bob Cy'));
    expect(table(season)).toEqual(['1 Ann 6', '2 Bob 4', '3 Cy 1']);
    expect(table(changed(season, typed(0, 'cy BOB Ann')))).toEqual(['1 Cy 6', '2 Bob 4', '3 Ann 1']);
  });

  test.each([
    ['more wins', [typed(0, 'Cy Bob Ann', 'Bob Bob')], ['1 Cy 6', '2 Bob 6', '3 Ann 1']],
    [
      'more second places',
      [typed(0, 'Cy Bob Ann', 'Ann Ann'), typed(1, 'Cy -Bob -Ann', 'Ann')],
      ['1 Cy 12', '2 Bob 4', '3 Ann 4'],
    ],
    ['nobody, when all is level', [typed(0, 'Ann Bob Cy'), typed(1, 'Bob Ann Cy')], ['1 Ann 10', '1 Bob 10', '3 Cy 2']],
  ])('a tie goes to %s', (_, results, expected) => {
    expect(table(changed(club(), ...results))).toEqual(expected);
  });
});

describe('raced rounds', () => {
  test("Speed Circuit's teams score what the race gave them", () => {
    const season = club(2, { options: { laps: 1 } });
    const { result } = playRound(season);
    const teams = standingsOf(season)[1].rows.toSorted((a, b) => a.seat - b.seat);
    expect(teams.map(({ total }) => total)).toEqual(result!.scores);
    expect(reportOf(season, 0).join(' ')).toContain('started from pole');
  });

  test.each([2, 3])('each leg of Raceway 57 for %i starts in the order that the last one finished', (players) => {
    const season = oval(players);
    const records = upTo(3).map((leg) => playRound(season, leg + 1));
    const orders = records.map((record) => (refereeViewAfter(record, record.entries.length) as any).phase.order);
    for (const leg of [1, 2]) {
      const { cars, starter } = records[leg].opening.view as any;
      expect(orders[leg - 1].map((car: number) => cars[car].pit)).toEqual(upTo(cars.length).map((lane) => lane + 1));
      expect(starter).toBe(orders[leg - 1][0]);
    }
    const sums = orders[0].map((car: number) => orders.reduce((total, order) => total + order.indexOf(car) + 1, 0));
    expect(standingsOf(season)[0].rows.map(({ total }) => total)).toEqual(sums.sort((a: number, b: number) => a - b));
    expect(reportOf(season, 2).at(-1)).toMatch(/took the title/);
  });

  test('a Downforce tour adds up the money, whoever sits out or joins late', () => {
    const season = club(3, { game: 'downforce', tracks: ['harbour', 'parkland'] });
    const first = playRound(season).result!;
    changed(season, { type: 'amend', name: 'Ann', to: { attendance: 'absent' } }, { type: 'enter', name: 'Di' });
    const second = playRound(season).result!.scores;
    const totals = standingsOf(season)[0].rows.toSorted((a, b) => a.seat - b.seat);
    const [ann, bob, cy] = first.scores;
    expect(totals.map(({ total }) => total)).toEqual([ann, bob + second[0], cy + second[1], second[2]]);
    expect(resultsOf(season)[0][0].seat).toBe(first.winners[0]);
  });

  test('a bot stands in for one round, and its result is the absent driver’s', () => {
    const season = changed(oval(), { type: 'amend', name: 'Bob', to: { attendance: 'stand-in' } });
    expect(playRound(season).drivers[1]).toEqual({ name: 'Bob', kind: 'pro' });
    expect(reportOf(season, 0)).toContain('Bob missed the race, and a bot stood in.');
    expect(standingsOf(season)[0].rows.find(({ seat }) => seat === 1)!.total).toBeGreaterThan(0);
    expect(raceFor(season, 1).drivers[1].kind).toBe('person');
  });

  test('a race counts once, and only for the round that it began', () => {
    const season = oval();
    const { id, record } = raceRound(season);
    expect(beginRound(season, 0, 'another')).toBe(id);
    expect(countRace(season, 'another', record)).toBe(false);
    expect(countRace(season, id, { ...record, result: undefined })).toBe(false);
    expect(upTo(2).map(() => countRace(season, id, record))).toEqual([true, false]);
    expect(() => beginRound(season, 1, id)).toThrow(/already been counted/);
    expect(() => changeSeason(season, { type: 'abandon', race: id })).toThrow(/result stands/);
    expect(resultsOf(season)).toHaveLength(1);
  });

  test('an abandoned race never counts', () => {
    const season = oval();
    const { id, record } = raceRound(season);
    expect(countRace(changed(season, { type: 'abandon', race: id }), id, record)).toBe(false);
    expect(progressOf(season)).toBe('Not started');
  });
});

test('a large club names its grid for one round, and a stand-in stays a stand-in', () => {
  const season = changed(
    club(14),
    { type: 'amend', name: 'Cy', to: { attendance: 'stand-in' } },
    { type: 'amend', name: 'Ned', to: { attendance: 'absent' } },
    { type: 'grid', names: ['ned', 'Cy'] },
  );
  expect(raceFor(season, 0).drivers).toEqual([
    { name: 'Cy', kind: 'pro' },
    { name: 'Ned', kind: 'person' },
  ]);
  expect(() => changed(oval(), { type: 'grid', names: ['Ann', 'Bob'] })).toThrow(/every car starts/);
});

test.each([
  ['Ann\nBob Lee\n', ['Ann', 'Bob Lee']],
  ['\uFEFF Ann \r\n\r\nBob\u00A0 Lee,\r\n', ['Ann', 'Bob Lee']],
  ['Ann, Bob; Cy\tDi', ['Ann', 'Bob', 'Cy', 'Di']],
  ['Lee, Bob\nRay,\tAnn', ['Lee, Bob', 'Ray, Ann']],
  ['1. Ann\n2) 3 Wheels\n- Cy\n• Di', ['Ann', '3 Wheels', 'Cy', 'Di']],
  [' \n', []],
])('the pasted list %j is read as names', (text, names) => expect(namesIn(text)).toEqual(names));

test('results stay with their owners when somebody withdraws or is renamed', () => {
  const season = changed(
    club(),
    typed(0, 'Cy Bob'),
    { type: 'withdraw', name: 'Ann' },
    { type: 'amend', name: 'Cy', to: { name: 'Lotus', drivers: ['Jim'] } },
  );
  expect([table(season), table(season, 1)]).toEqual([
    ['1 Jim 5', '2 Bob 3'],
    ['1 Lotus 5', '2 Bob 3'],
  ]);
});

const begun = (season: Season) => (beginRound(season, resultsOf(season).length, 'race'), season);

test.each<[RegExp, () => Season, Change]>([
  [/twice/, club, typed(0, 'Ann Bob Ann')],
  [/Nobody called Zed/, club, typed(0, 'Ann Zed')],
  [/lap 2 is not among the starters/, club, typed(0, 'Ann Bob', 'Ann Cy')],
  [/first 2 laps/, club, typed(0, 'Ann Bob', 'Ann Ann Ann')],
  [/Round 2 must wait/, club, typed(1, 'Ann')],
  [/no round 4/, club, typed(3, 'Ann')],
  [/is being raced/, () => begun(club()), typed(0, 'Ann')],
  [/cannot be typed in/, oval, typed(0, 'Ann Bob Cy')],
  [/already in this season/, club, { type: 'enter', name: ' ann ' }],
  [/already in this season/, club, { type: 'amend', name: 'Bob', to: { name: 'Ann' } }],
  [/at most 40/, club, { type: 'enter', name: 'x'.repeat(41) }],
  [/takes 5 entrants/, () => oval(5), { type: 'enter', name: 'Zed' }],
  [/Entries closed/, () => begun(oval()), { type: 'enter', name: 'Zed' }],
  [/every car starts/, oval, { type: 'amend', name: 'Ann', to: { attendance: 'absent' } }],
  [/has raced/, () => begun(club()), { type: 'withdraw', name: 'Ann' }],
  [/have not begun/, () => begun(club()), { type: 'reschedule', from: 0, tracks: ['hochwald'] }],
  [/1 to 10 rounds/, oval, { type: 'reschedule', from: 1, tracks: upTo(10).map(() => 'sprint') }],
  [/Unknown track/, club, { type: 'reschedule', from: 1, tracks: ['hochwald', 'moon'] }],
])('refuses, and changes nothing: %s', (message, make, change) => {
  const season = make();
  const before = writeSeason(season);
  expect(() => changeSeason(season, change)).toThrow(message);
  expect(writeSeason(season)).toBe(before);
});

test('a season refuses what it could not race or score', () => {
  expect(() => club(2, { game: 'downforce', tracks: ['harbour'], options: { beginner: true } })).toThrow(/beginner/);
  expect(() => club(2, { game: 'rally' as any })).toThrow(PaddockError);
  expect(() => raceFor(club(14), 0)).toThrow(/2 must sit this one out/);
  expect(() => raceFor(oval(1), 0)).toThrow(/at least 2/);
});

test('the sheets list every line, and a name cannot become a formula', () => {
  const season = changed(club(2), typed(0, 'Ann -Bob', 'Bob'), { type: 'amend', name: 'Bob', to: { name: '=1+1' } });
  const lines = (sheet: 'standings' | 'results') => seasonCsv(season, sheet).trim().split('\r\n');
  expect(lines('standings').slice(0, 2)).toEqual([
    'Table,Rank,Name,Entrant,Points,Wins,Round 1: Alder Park,Round 2: Old Harbour,Round 3: Saltmarsh',
    'Drivers,1,Ann,Ann,5,1,5,,',
  ]);
  expect(lines('results')[2]).toBe(`1,Alder Park,DNF,"'=1+1","'=1+1",1,no,0 + 1 for leading lap 1`);
});

describe('a season file', () => {
  const season = changed(club(), typed(0, 'Ann Bob Cy'));
  const text = writeSeason(season);

  test('is read back whole', () => expect(readSeason(text)).toEqual(season));

  test.each([
    [/not a Paddock season/, '{"format":"paddock-race","version":1}'],
    [/cut short/, text.slice(0, -20)],
    [/newer version/, text.replace('"version":1', '"version":2')],
    [/has not entered/, text.replace('"seat":2', '"seat":3')],
    [/in one result twice/, text.replace('"seat":2', '"seat":1')],
    [/Unknown track/, text.replace('saltmarsh', 'moon')],
    [/one name/, text.replace('"Bob"', '"ann"')],
    [/more places than cars/, text.replace('"place":3', '"place":9')],
    [/before the one ahead/, writeSeason({ ...season, rounds: season.rounds.toReversed() })],
  ])('is refused: %s', (message, damaged) => expect(() => readSeason(damaged)).toThrow(message));
});
