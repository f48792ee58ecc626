import { describe, expect, test } from 'vitest';
import { TrackError } from '../engine/errors.ts';
import { compileTrack } from './compile.ts';
import { chooseTrack, parseTrack } from './file.ts';
import { at, figureOfEight, nameOf, trackFile, trackOf } from './track.fixture.ts';
import { crossesLine, lapLength, racePosition, type Track } from './track.ts';

function stepsFrom(track: Track, name: string) {
  const lists = [track.ahead, track.diagonal, track.sideways];
  return lists.map((list) => list[at(track, name)].map((space) => nameOf(track, space)).join(' '));
}

describe('steps', () => {
  const track = trackOf([
    [3, 3, 3],
    [2, 3, 4],
  ]);

  test.each([
    ['in the middle of a straight', '010', '011', '001 021', '000 020'],
    ['at the edge of a straight', '001', '002', '012', '011'],
    ['into a bend', '012', '110', '100 120', '002 022'],
    ['in a bend, beside longer and shorter spaces', '110', '111', '100 121', ''],
    ['in a bend, past an edge that another lane shares', '121', '122', '111', ''],
    ['over the line', '123', '020', '010', ''],
  ])('%s: from %s, ahead is %s, diagonal %s and sideways "%s"', (_, from, ...steps) => {
    expect(stepsFrom(track, from)).toEqual(steps);
  });

  test.each([
    ['a centred single file', { lanes: [2] }, ['', '100', ''], ['100', '', '100']],
    ['the right-hand two lanes', { lanes: [2, 2], offset: 0.5 }, ['', '100', '110'], ['100', '110', '100']],
    ['two centred lanes', { lanes: [2, 2] }, ['100', '100 110', '110'], ['', '', '']],
  ])('where three lanes narrow to %s', (_, narrow, ahead, diagonal) => {
    const steps = ['001', '011', '021'].map((from) => stepsFrom(trackOf([[2, 2, 2], narrow]), from));
    expect([steps.map((kinds) => kinds[0]), steps.map((kinds) => kinds[1])]).toEqual([ahead, diagonal]);
  });

  test('do not cross a wall, but choose a branch before it and merge after it', () => {
    const split = trackOf([[2, 2, 2], { lanes: [3, 3, 3], wall: { after: 0, bow: [1, 1] } }]);
    expect(stepsFrom(split, '100')).toEqual(['101', '', '']);
    expect(stepsFrom(split, '110')).toEqual(['111', '121', '120']);
    expect(stepsFrom(split, '011')[1]).toBe('100 120');
    expect(stepsFrom(split, '102')[1]).toBe('010');
  });
});

describe('progress', () => {
  const progressOf = (track: Track, ...names: string[]) => names.map((name) => track.progress[at(track, name)]);

  test('follows the front edge, and level edges tie', () => {
    // The bend's front edges are at 1/4, 1/3, 1/2 (twice), 2/3, 3/4 and 1 (three times).
    const track = trackOf([
      [1, 1, 1],
      [2, 3, 4],
    ]);
    expect(progressOf(track, '000', '020', '120', '110', '100', '121', '111', '122', '101', '123')).toEqual([
      1, 1, 2, 3, 4, 4, 5, 6, 7, 7,
    ]);
  });

  test('on a split is the distance left', () => {
    const track = trackOf([[1, 1], { lanes: [2, 4], wall: { after: 0, bow: [0, 2] } }]);
    expect(progressOf(track, '110', '111', '112', '100', '113', '101')).toEqual([2, 3, 4, 4, 5, 5]);
  });

  test('gives the line, the order of the race and the shortest lap', () => {
    const track = trackOf([
      [3, 3],
      [2, 4],
    ]);
    const [first, last] = [at(track, '000'), at(track, '113')];
    expect([crossesLine(track, last, first), crossesLine(track, first, last)]).toEqual([true, false]);
    expect(crossesLine(track, first, at(track, '010'))).toBe(false);
    expect(racePosition(track, 2, first)).toBeGreaterThan(racePosition(track, 1, last));
    expect([lapLength(track), track.stepsToLine[last], track.stepsToLine[at(track, '110')]]).toEqual([5, 1, 3]);
  });
});

describe('where the road crosses itself', () => {
  const crossings = (track: Track) =>
    track.crossing.flatMap((others, space) => others.map((other) => `${nameOf(track, space)} ${nameOf(track, other)}`));

  test('on the level, two spaces are one', () =>
    expect(crossings(figureOfEight(false))).toEqual(['104 304', '304 104']));
  test('on a bridge, they are apart', () => expect(crossings(figureOfEight(true))).toEqual([]));
});

test('marks keep their order and value', () => {
  const track = trackOf([[2], [2]], {
    marks: [
      {
        kind: 'limit',
        value: 60,
        spaces: [
          [1, 0, 1],
          [0, 0, 0],
        ],
      },
    ],
  });
  expect(track.marks).toEqual([{ kind: 'limit', value: 60, spaces: [at(track, '101'), at(track, '000')] }]);
});

describe('a bad track', () => {
  const sound = trackFile([[2], [2]]);

  test.each<[unknown, RegExp]>([
    [null, /expected object/],
    [{ ...sound, format: 'paddock-race' }, /not a Paddock track/],
    [{ ...sound, version: 2 }, /a later one needs an update/],
    [{ ...sound, colour: 'red' }, /"colour"/],
    [
      {
        ...sound,
        centreline: [
          [0, 0],
          [1, 1],
        ],
      },
      /centreline/,
    ],
    [
      {
        ...sound,
        centreline: [
          [1, 1],
          [1, 1],
          [1, 1],
        ],
      },
      /no length/,
    ],
    [trackFile([[2]]), /sections/],
    [trackFile([[2], [2, 0]]), /sections\[1\]\.lanes\[1\]/],
    [trackFile([[2], { lanes: [2], offset: 0.3 }]), /sections\[1\]\.offset/],
    [trackFile([[2], { lanes: [2], offset: 2 }]), /Dead end at section 1, lane 1, space 2/],
    [trackFile([[2], { lanes: [2, 2], wall: { after: 1, bow: [0, 0] } }]), /wall in section 2/],
    [trackFile([Array(8).fill(500), [1]]), /4001 spaces/],
    [{ ...sound, marks: [{ kind: 'grid', spaces: [[0, 0, 2]] }] }, /no section 1, lane 1, space 3/],
  ])('%# is refused with its cause', (data, cause) => {
    expect(() => compileTrack(parseTrack(data))).toThrow(TrackError);
    expect(() => compileTrack(parseTrack(data))).toThrow(cause);
  });
});

test('a track is chosen by default, by its id in any case, or as a file', () => {
  const [first, second, own] = ['first', 'second', 'own'].map((id) => trackFile([[2], [2]], { id }));
  const chosen = [undefined, 'Second', own].map((option) => chooseTrack(option, [first, second]));
  expect(chosen).toEqual([first, second, own]);
});
