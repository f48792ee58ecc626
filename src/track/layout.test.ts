import { expect, test } from 'vitest';
import { Centreline } from './centreline.ts';
import type { Point } from './file.ts';
import { type Leg, layOut } from './layout.ts';
import { contains, outlineOf, poseOn } from './shapes.ts';
import { at, trackOf } from './track.fixture.ts';

const CORNERS: Point[] = [
  [20, 0],
  [20, 20],
  [0, 20],
  [0, 0],
];
const near = (numbers: number[]) => numbers.map((number) => expect.closeTo(number, 1));

/** Clockwise round a square of side 20, from the middle of its top. */
function square(radius: number, first: Partial<Leg> = {}, home = [{ lanes: [3, 3] }]) {
  const legs = CORNERS.map((corner, index) => ({
    straight: [{ lanes: [3, 3] }],
    corner,
    radius,
    bend: [{ lanes: [3, 2] }],
    ...(index === 0 && first),
  }));
  return layOut([10, 0], legs, home);
}

test('straights and quarter circles get their true lengths, which add up to the centreline', () => {
  const { centreline, sections } = square(4);
  const bend = 2 * Math.PI;
  expect(sections.map(({ length }) => length)).toEqual(near([6, bend, 12, bend, 12, bend, 12, bend, 6]));
  expect(new Centreline(centreline).length).toBeCloseTo(48 + 4 * bend, 1);
});

test('a straight is cut in proportion to its spaces', () => {
  const { sections } = square(4, { straight: [{ lanes: [1, 1] }, { lanes: [2], offset: 0.5 }] });
  expect(sections.slice(0, 2)).toEqual([
    { lanes: [1, 1], length: 2 },
    { lanes: [2], offset: 0.5, length: 4 },
  ]);
});

test('a bend with no straight before it takes up the gap', () => {
  expect(square(4, { straight: [] }).sections[0].length).toBeCloseTo(6 + 2 * Math.PI, 1);
});

test('a corner too wide for its straight is refused', () => {
  expect(() => square(4, { radius: 11 })).toThrow(/Corner 1 is too wide/);
});

test("lanes run from the driver's left, and a car stands in the middle of its space", () => {
  const track = trackOf([], square(4));
  const pose = (name: string) => Object.values(poseOn(track, at(track, name)));
  expect(pose('000')).toEqual(near([11, -0.5, 0]));
  expect(pose('010')).toEqual(near([11, 0.5, 0]));
  expect(pose('201')).toEqual(near([20.5, 10, Math.PI / 2]));
  track.extents.forEach((_, space) => {
    const { x, y } = poseOn(track, space);
    expect(track.extents.flatMap((_, other) => (contains(outlineOf(track, other), [x, y]) ? [other] : []))).toEqual([
      space,
    ]);
  });
});

test('the branches of a split bow away from its wall', () => {
  const track = trackOf([], square(4, { straight: [{ lanes: [3, 3], wall: { after: 0, bow: [1, 2] } }] }));
  expect(['001', '011'].map((name) => poseOn(track, at(track, name)).y)).toEqual(near([-1.5, 2.5]));
});
