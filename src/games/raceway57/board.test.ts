import { describe, expect, test } from 'vitest';
import { TrackError } from '../../engine/errors.ts';
import { copyJson } from '../../engine/json.ts';
import { upTo } from '../../engine/lists.ts';
import { parseTrack } from '../../track/file.ts';
import { lapLength } from '../../track/track.ts';
import { boardOf } from './board.ts';
import { raceway57 } from './index.ts';
import { NAMES, space, standard } from './race.fixture.ts';
import { TRACKS } from './tracks.ts';

const named = (spaces: readonly number[]) => spaces.map((each) => NAMES[each]);

describe('the standard oval', () => {
  test.each([
    [1, 'GWWWWWWWGB', 'BBBBBB'],
    [2, 'GGWWWWWGGB', 'GBBBBBG'],
    [3, 'BGWWGWWWGB', 'GGBBBBGG'],
    [4, 'BGWWWGWWWG', 'WGGGBGGGW'],
    [5, 'GWWGWWWGWW', 'WWGGGGGGWW'],
  ])('lane %i is %s on both straights and %s in both turns', (lane, straight, turn) => {
    const letters = { fuel: 'W', suspension: 'G', tires: 'B' };
    for (const [part, colours] of Object.entries({ front: straight, back: straight, turn1: turn, turn2: turn })) {
      expect(NAMES.filter((name) => name.startsWith(`${part} ${lane}:`))).toHaveLength(colours.length);
      const painted = upTo(colours.length).map((at) => letters[standard.resource[space(`${part} ${lane}:${at + 1}`)]]);
      expect(painted.join('')).toBe(colours);
    }
  });

  test('has its grid in column 8 of the front straight, just behind the line', () => {
    expect(named(standard.grid)).toEqual([1, 2, 3, 4, 5].map((lane) => `front ${lane}:8`));
    expect(standard.grid.map((each) => standard.track.stepsToLine[each])).toEqual([1, 1, 1, 1, 1]);
  });

  test.each([5, 4, 3, 2, 1])('has stall %i inside lane 1 of the back straight, as a Fuel space', (pit) => {
    const stall = space(`stall ${pit}`);
    expect([standard.pit[stall], standard.resource[stall]]).toEqual([pit, 'fuel']);
    expect(named(standard.track.sideways[stall])).toEqual([`back 1:${8 - pit}`]);
  });

  test('has a Drop Down across each turn', () => {
    expect(standard.dropDowns.map(({ from, over, to }) => named([from, ...over, to]))).toEqual(
      ['turn1', 'turn2'].map((turn) => ['5:2', '4:3', '3:4', '2:4', '1:4'].map((at) => `${turn} ${at}`)),
    );
  });

  test('has sideways steps on the straights and nowhere else', () => {
    NAMES.forEach((name, each) =>
      expect(standard.track.sideways[each].length > 0, name).toBe(!name.startsWith('turn')),
    );
  });

  test.each([
    ['front 3:9', 1],
    ['turn1 1:6', 8],
    ['turn1 5:10', 12],
    ['back 1:3', 11],
    ['stall 5', 11],
    ['back 5:3', 15],
  ])('counts %s as %i past the line', (name, past) => expect(standard.pastLine[space(name)]).toBe(past));
});

test.each([
  ['sprint', 28, 36],
  ['standard', 32, 40],
  ['long', 40, 48],
])('a lap of the %s oval is %i spaces inside and %i outside', (id, inside, outside) => {
  const { track: file } = raceway57.configure({ players: 3, track: id }).options;
  const { track, grid, dropDowns } = boardOf(file);
  const stepsRound = (start: number) => {
    let steps = 1;
    for (let at = track.ahead[start][0]; at !== start; at = track.ahead[at][0]) steps++;
    return steps;
  };
  expect([stepsRound(grid[0]), stepsRound(grid[4]), lapLength(track)]).toEqual([inside, outside, inside]);
  expect(dropDowns).toHaveLength(2);
  expect(track.crossing.flat()).toEqual([]);
  expect(parseTrack(copyJson(file))).toEqual(file);
});

describe('a track of your own', () => {
  const mark = (track: any, kind: string) => track.marks.find((each: any) => each.kind === kind);

  test('is raced on when it is sound', () => {
    const track = { ...copyJson(TRACKS[1]), id: 'mine', name: 'Mine' };
    expect(raceway57.configure({ players: 3, track }).options.track).toEqual(track);
  });

  test.each<[string, (track: any) => unknown, RegExp]>([
    ["another game's", (track) => (track.game = 'downforce'), /is for downforce, not raceway57/],
    ['from a later version', (track) => (track.version = 2), /version/],
    ['marked with something unknown', (track) => (track.marks[0].kind = 'oil'), /no "oil" mark/],
    ['marked off the road', (track) => track.marks[0].spaces.push([0, 7, 0]), /no section 1, lane 8, space 1/],
    ['short of a grid space', (track) => mark(track, 'grid').spaces.pop(), /grid needs 5/],
    ['given one grid space twice', (track) => (mark(track, 'grid').spaces[0] = [6, 1, 7]), /5 different/],
    ['started from a stall', (track) => (mark(track, 'grid').spaces[0] = [3, 0, 0]), /none of them a stall/],
    ['started beyond the line', (track) => (mark(track, 'grid').spaces[0] = [0, 0, 0]), /behind the line/],
    ['short of a stall', (track) => (mark(track, 'stall').value = 4), /Pit 4 needs one stall/],
    ['given a sixth stall', (track) => track.marks.push({ kind: 'stall', value: 6, spaces: [[2, 0, 0]] }), /1 to 5/],
    ['given a backward Drop Down', (track) => mark(track, 'drop-down').spaces.reverse(), /must end further on/],
    ['given one Drop Down twice', (track) => track.marks.push(mark(track, 'drop-down')), /marked twice/],
    ['cut too short by a Drop Down', (track) => mark(track, 'drop-down').spaces.push([6, 0, 6]), /at least 12/],
  ])('is refused when it is %s', (_, spoil, cause) => {
    const track = copyJson(TRACKS[0]);
    spoil(track);
    expect(() => raceway57.configure({ players: 3, track })).toThrow(TrackError);
    expect(() => raceway57.configure({ players: 3, track })).toThrow(cause);
  });
});
