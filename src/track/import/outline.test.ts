import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { distanceBetween } from '../centreline.ts';
import type { Point } from '../file.ts';
import { middleOf, resample, scaledTo } from '../loop.ts';
import { asCsv, asGeoJson, asGpx, CIRCUITS, onEarth } from './outline.fixture.ts';
import { readOutline } from './outline.ts';

const { club } = CIRCUITS;
const svg = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
const line = (points: readonly Point[]) => `M${points.join(' ')}`;
const csv = asCsv(club);
const fine = resample(club, 5000).points;

/** The furthest that a lap lies from a shape, point for point, in thousandths of the lap. */
function missOf(lap: readonly Point[], shape: readonly Point[]) {
  const [a, b] = [lap, shape].map((loop) => {
    const even = resample(scaledTo(loop, 1000), 200).points;
    const [x, y] = middleOf(even);
    return even.map((point): Point => [point[0] - x, point[1] - y]);
  });
  return Math.max(...a.map((point, at) => distanceBetween(point, b[at])));
}

test.each<[string, string]>([
  ['CSV', csv],
  ['CSV with no header', csv.slice(4)],
  ['CSV under a comment, with widths', csv.replace('x,y', '# x_m,y_m,w_m').replace(/(\d)\n/g, '$1,7.5\n')],
  ['CSV with semicolons and decimal commas', csv.replaceAll(',', ';').replaceAll('.', ',')],
  [
    'CSV with a mark, a title, tabs, CRLF and empty rows',
    `\uFEFFMy lap\r\n\r\n${csv.replaceAll(',', '\t').replaceAll('\n', '\r\n\r\n')}`,
  ],
  ['CSV with its columns swapped', csv.replace(/^(.+),(.+)$/gm, ' $2 , $1').toUpperCase()],
  [
    'CSV of degrees',
    `Latitude,Longitude\n${onEarth(club)
      .map(([lon, lat]) => `${lat},${lon}`)
      .join('\n')}`,
  ],
  ['CSV that repeats points', asCsv(club.flatMap((point) => [point, point]))],
  ['GeoJSON', asGeoJson(club)],
  ['a GeoJSON polygon', JSON.stringify({ type: 'Polygon', coordinates: [onEarth([...club, club[0]])] })],
  ['GPX', asGpx(club)],
  ['GPX of two and a half laps', asGpx([...club, ...club, ...club.slice(0, 120)])],
  ['an SVG polygon', svg(`<rect width="9000" height="9000"/><polygon points="${club.join(' ')}"/>`)],
  ['an SVG path of 5,000 points', svg(`<path d="M${fine.join(' , ')}z"/>`)],
  [
    'SVG in 5,000 strokes',
    svg(fine.map((point, at) => `<path d="${line([point, fine[(at + 1) % 5000]])}"/>`).join('')),
  ],
  ['SVG that is not closed', svg(`<path d="${line(club.slice(0, -3))}"/>`)],
  ['SVG drawn twice, with an empty piece', svg(`<path d="${line(club)}zm1 1"/>`.repeat(2))],
  [
    'SVG in pieces, one backwards',
    svg(
      `<path d="${line(club.slice(150, 200).reverse())}${line(club.slice(0, 151))}"/><path d="${line(club.slice(199))}"/>`,
    ),
  ],
  [
    'SVG under nested transforms',
    svg(`<g transform="scale(2 1)"><path transform="rotate(90)" d="${line(club.map(([x, y]) => [y, -x / 2]))}z"/></g>`),
  ],
])('%s gives the circuit, the right way up and round', (_, text) => {
  expect(missOf(readOutline(text, 'lap.txt').lap, club)).toBeLessThan(3);
});

describe('a recording gives one lap of the circuit', () => {
  const laps = (count: number) => upTo(count).flatMap(() => club);
  const [x, y] = club[0];
  const chance = seededChance(1);
  const parked = upTo(600).map((): Point => [x + chance.below(13) - 6, y + chance.below(13) - 6]);
  const approach = upTo(300).map((at): Point => [x - 40 * (300 - at), y]);
  /** The lap may begin anywhere on the circuit. */
  const leastMiss = (lap: readonly Point[]) =>
    Math.min(...upTo(club.length).map((at) => missOf(lap, [...club.slice(at), ...club.slice(0, at)])));

  test.each<[string, Point[]]>([
    ['with a stray fix', club.with(100, [3000, -2000])],
    ['whose first fixes are in another country', [[-9e5, 5e6], [-9e5, 5e6], ...club]],
    ['that begins and ends with the car parked', [...parked, ...club, ...parked]],
    ['of the drive there, four laps and the drive home', [...approach, ...laps(4), ...approach.toReversed()]],
    ['of 150 laps', laps(150)],
  ])('%s', (_, points) => expect(leastMiss(readOutline(asGpx(points), 'laps.gpx').lap)).toBeLessThan(6));
});

test('a flat figure of eight is a loop, though its halves cancel out', () => {
  const eight = CIRCUITS.circle.map(([x, y]): Point => [2 * y, (x * y) / 1100]);
  expect(readOutline(asCsv(eight), 'eight.csv').lap).toHaveLength(1000);
});

test('arcs are followed', () => {
  const { lap } = readOutline(svg('<path d="M5 0a5 5 0 0 1-10 0 5 5 0 0 1 10 0"/>'), 'ring.svg');
  expect(missOf(lap, CIRCUITS.circle)).toBeLessThan(1);
});

test.each([
  [asGeoJson(club), 'Côte Verte'],
  [asGpx(club), 'Morning laps'],
  [csv, 'club circuit'],
])('the name is the one in the file, or else its own: %#', (text, name) => {
  expect(readOutline(text, 'club_circuit.csv').name).toBe(name);
});

test.each(
  [
    ['', 'empty'],
    ['x,y\n1,2\n3,north\n', 'Row 3, column "y": "north" is not a number'],
    ['x,y\n1,2\n1,2\n1,2', 'three different points'],
    ['x,y\n0,0\n5,5\n10,10', 'a line, not a loop'],
    [asCsv(club.slice(0, 100)), 'not a loop'],
    [
      asCsv(upTo(630).map((at) => [500 * Math.sin(at / 20), 500 * Math.sin(at / 25)])),
      'crosses itself more than 12 times',
    ],
    [onEarth(club).join('\n'), '"lat,lon" or "lon,lat"'],
    ['{"type":"Point","coordinates":[1,2]}', 'no LineString'],
    ['{"type":"LineString","coordinates":[[1,2],["a",3]]}', 'Point 2'],
    ['{"type":', 'not valid JSON'],
    ['<svg><path d="M0 0"', 'not valid XML'],
    [svg('<path d="M0 0L"/>'), 'broken'],
    [svg(`${'<g>'.repeat(100)}${'</g>'.repeat(100)}`), 'nested more than 64'],
    ['<html></html>', '<html>'],
    ['0'.repeat(20_000_001), 'over the limit of 20 MB'],
  ].map(([text, cause]) => [cause, text]),
)('a bad file is refused with "%s"', (cause, text) => {
  expect(() => readOutline(text, 'lap')).toThrow(cause);
});
