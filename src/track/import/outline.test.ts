import { expect, test } from 'vitest';
import { distanceBetween } from '../centreline.ts';
import type { Point } from '../file.ts';
import { middleOf, resample, scaledTo } from '../loop.ts';
import { asCsv, asGeoJson, asGpx, CIRCUITS, onEarth } from './outline.fixture.ts';
import { readOutline } from './outline.ts';

const { club } = CIRCUITS;
const svg = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
const line = (points: readonly Point[]) => `M${points.join(' ')}`;
const csv = asCsv(club);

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
