import { describe, expect, test } from 'vitest';
import { seededChance } from '../engine/chance.ts';
import { checkTrack } from '../track/check.ts';
import { compileTrack } from '../track/compile.ts';
import { reversed, startAt } from '../track/edit/lap.ts';
import { eraseMarks, extendPath, toggleMark } from '../track/edit/marks.ts';
import { addLane, changeSection, cutBefore, joinNext, removeLane, setSpaces } from '../track/edit/sections.ts';
import { pull, smooth } from '../track/edit/shape.ts';
import { parseTrack, type TrackFile } from '../track/file.ts';
import { importTrack } from '../track/import/index.ts';
import { asCsv, CIRCUITS } from '../track/import/outline.fixture.ts';
import { readOutline } from '../track/import/outline.ts';
import { contains, pointIn } from '../track/shapes.ts';
import { trackText } from '../track/text.ts';
import { tile } from '../track/tiles.ts';
import { lapLength, marksOf, spaceAt } from '../track/track.ts';
import { distanceBetween } from '../track/centreline.ts';
import { turnsOf } from '../track/loop.ts';
import { sum } from '../engine/lists.ts';
import { DESIGNS, designOf } from './designs.ts';
import { createBot, gameNamed } from './index.ts';

const outline = (name: keyof typeof CIRCUITS) => readOutline(asCsv(CIRCUITS[name]), name);
const problemsOf = (file: TrackFile) => checkTrack(file, designOf(file.game)).problems.map(({ message }) => message);

/** Where on the table each space of a kind of mark lies. */
function placesOf(file: TrackFile, kind: string, forward = 0.5) {
  const track = compileTrack(file);
  return marksOf(track, kind).flatMap(({ spaces }) => spaces.map((space) => pointIn(track, space, forward, 0.5)));
}

function expectSamePlaces(before: TrackFile, after: TrackFile, kind: string) {
  const [old, now] = [placesOf(before, kind), placesOf(after, kind)];
  expect(now).toHaveLength(old.length);
  for (const place of old) expect(Math.min(...now.map((other) => distanceBetween(place, other)))).toBeLessThan(0.3);
}

describe.each(DESIGNS)('$name', (design) => {
  test.each(Object.keys(CIRCUITS) as (keyof typeof CIRCUITS)[])('the %s becomes a track that pros finish', (name) => {
    const { file, drift } = importTrack(outline(name), design);
    expect(problemsOf(file)).toEqual([]);
    expect(drift).toBeLessThan(0.1);
    expect(file.sections.some(({ bridge }) => bridge)).toBe(name === 'eight');
    const rules = gameNamed(design.game).configure({ players: 4, track: JSON.parse(trackText(file)) });
    const chance = seededChance(1);
    const [state, bot] = [rules.start(chance), createBot(rules, 'pro', chance)];
    for (let moves = 0; moves < 5000 && !rules.result(state); moves++) {
      const [seat] = rules.waitingOn(state);
      rules.apply(state, seat, bot.choose(rules.view(state, seat)), chance);
    }
    expect(rules.result(state)?.winners.length).toBeGreaterThan(0);
  });

  test('a lap is as long as asked, and runs the way asked', () => {
    const { file } = importTrack(outline('club'), design, { spaces: 64, reverse: true });
    expect(lapLength(compileTrack(file))).toBe(64);
    expect(sum(turnsOf(file.centreline))).toBeCloseTo(-2 * Math.PI);
  });

  test.each(design.tracks)('$name has no problems, and reversing it twice restores its road', (file) => {
    expect(problemsOf(file)).toEqual([]);
    const twice = reversed(reversed(file, design), design);
    expect([twice.sections, twice.centreline]).toEqual([file.sections, file.centreline]);
  });
});

const [speedCircuit, downforce] = [designOf('speed-circuit'), designOf('downforce')];
const [park] = speedCircuit.tracks;
const [harbour] = downforce.tracks;
const tool = (kind: string) => DESIGNS.flatMap(({ tools }) => tools).find((each) => each.kind === kind)!;

test('a right-angled corner is slower than a sweeping bend', () => {
  const slowest = (name: keyof typeof CIRCUITS) =>
    Math.min(...importTrack(outline(name), speedCircuit).file.marks.map(({ value = Infinity }) => value));
  expect(slowest('club')).toBeLessThanOrEqual(80);
  expect(slowest('circle')).toBeGreaterThanOrEqual(140);
});

test.each<[string, TrackFile]>([
  ['Dead end at section 1, lane 1, space 6.', changeSection(harbour, 1, { offset: 2 })],
  [
    'The betting line at section 3, lane 1, space 3 is on a split.',
    changeSection(harbour, 2, { wall: { after: 0, bow: [0, 0] } }),
  ],
  ['The grid needs 6 different spaces.', { ...harbour, marks: harbour.marks.slice(1) }],
  ['The track has no section 41, lane 1, space 1.', { ...harbour, marks: [{ kind: 'rumble', spaces: [[40, 0, 0]] }] }],
  [
    'room for a grid',
    {
      ...park,
      marks: [],
      sections: [
        { lanes: [5], length: 1 },
        { lanes: [5], length: 1 },
      ],
    },
  ],
  ['overlap', pull(harbour, downforce, { along: 1, by: [0, -13], reach: 8 })],
  ['too tight for its lanes', { ...harbour, centreline: harbour.centreline.map(([x, y]) => [x / 4, y / 4]) }],
])('the check says "%s"', (message, file) => {
  expect(problemsOf(file)).toContainEqual(expect.stringContaining(message));
});

test('every problem is named, not just the first', () => {
  const walled = [2, 7].reduce((file, at) => changeSection(file, at, { wall: { after: 0, bow: [0, 0] } }), harbour);
  expect(problemsOf(walled).filter((message) => message.includes('on a split'))).toHaveLength(2);
});

test('easing clears an overlap that dragging made', () => {
  const pinched = pull(harbour, downforce, { along: 1, by: [0, -12], reach: 8 });
  expect(problemsOf(pinched)).not.toEqual([]);
  expect(problemsOf(smooth(pinched))).toEqual([]);
});

test('dragging a corner out adds spaces there and leaves the far side alone', () => {
  const pulled = parseTrack(pull(harbour, downforce, { along: 12, by: [-5, 5], reach: 8 }));
  expect(lapLength(compileTrack(pulled))).toBeGreaterThan(lapLength(compileTrack(harbour)));
  expectSamePlaces(harbour, pulled, 'rumble');
});

test('marks stay on their ground when the line moves or the lap is reversed, and the grid follows the line', () => {
  const moved = startAt(harbour, downforce, [0, 1, 3]);
  const back = reversed(harbour, downforce);
  for (const file of [moved, back]) {
    expect(problemsOf(file)).toEqual([]);
    expectSamePlaces(harbour, file, 'rumble');
    expect(distanceBetween(placesOf(file, 'grid', 1)[0], file.centreline[0])).toBeCloseTo(1, 1);
  }
  expect(moved.centreline[0][0]).toBeCloseTo(8.7, 1);
  expect(distanceBetween(placesOf(harbour, 'betting-line', 1)[1], placesOf(back, 'betting-line', 1)[1])).toBeLessThan(
    0.1,
  );
});

test('a corner keeps its limits and its arrow when it gains spaces or a lane', () => {
  const longer = setSpaces(park, speedCircuit, 1, [5, 6, 7]);
  const wider = addLane(longer, speedCircuit, 1, 1);
  const limited = ({ marks }: TrackFile) =>
    marks
      .filter(({ kind }) => kind === 'limit')
      .flatMap(({ spaces }) => spaces)
      .filter(([section]) => section === 1);
  expect([limited(longer).length, limited(wider).length]).toEqual([18, 25]);
  expect(problemsOf(wider)).toEqual([]);
  expect(removeLane(wider, 1, 1)).toEqual(longer);
});

test('a cut section joins up again', () => {
  const cut = cutBefore(harbour, [0, 0, 2]);
  expect(cut.sections.slice(0, 2).map(({ lanes }) => lanes)).toEqual([
    [2, 2, 2],
    [4, 4, 4],
  ]);
  expect(joinNext(cut, 0)).toEqual(harbour);
});

test('marks are put on, changed, drawn out and taken off', () => {
  const track = compileTrack({ ...park, marks: [] });
  const slow = compileTrack(toggleMark(track, tool('limit'), 60, [0, 1]));
  const mixed = compileTrack(toggleMark(slow, tool('limit'), 80, [1]));
  expect(mixed.marks.map(({ value, spaces }) => [value, spaces])).toEqual([
    [60, [0]],
    [80, [1]],
  ]);
  expect(toggleMark(mixed, tool('limit'), 80, [1]).marks).toHaveLength(1);
  const arrow = compileTrack(extendPath(compileTrack(toggleMark(track, tool('arrow'), undefined, [0])), 1));
  expect(arrow.marks).toEqual([{ kind: 'arrow', spaces: [0, 1] }]);
  expect(eraseMarks(arrow, speedCircuit, [1]).marks).toEqual([]);
});

test('a fourth betting line moves the nearest', () => {
  const track = compileTrack(harbour);
  const { marks } = toggleMark(track, tool('betting-line'), undefined, [spaceAt(track, [2, 1, 0])]);
  const lines = marks.filter(({ kind }) => kind === 'betting-line');
  expect(lines.map(({ spaces }) => spaces[0]).filter(([section]) => section === 2)).toEqual([[2, 0, 0]]);
  expect(lines).toHaveLength(3);
});

test('printed pages cover every space and leave out the infield', () => {
  const track = compileTrack(harbour);
  const { tiles, width, height } = tile(track, 3.5, 5);
  const isPrinted = (point: readonly [number, number]) =>
    tiles.some(({ x, y }) =>
      contains(
        [
          [x, y],
          [x + width, y],
          [x + width, y + height],
          [x, y + height],
        ],
        point,
      ),
    );
  expect(track.extents.every((_, space) => [0.01, 0.99].every((at) => isPrinted(pointIn(track, space, at, at))))).toBe(
    true,
  );
  expect(isPrinted([7, -8])).toBe(false);
});
