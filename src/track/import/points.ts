import { type CsvRow, readCsv } from '../../engine/csv.ts';
import { TrackError } from '../../engine/errors.ts';
import { type Drawing, flattened, isOnEarth, MAX_OUTLINE_BYTES, northUp, type Place } from './pieces.ts';

const withUnits = (names: readonly string[], units: readonly string[]): string[] =>
  names.flatMap((name) => [name, ...units.map((unit) => `${name} ${unit}`)]);

const METRES = ['m', 'metres', 'meters', 'km', 'ft', 'mm', 'cm'];
const DEGREES = ['deg', 'degrees'];
const LONGITUDE = withUnits(['longitude', 'lon', 'lng', 'long', 'gps longitude'], DEGREES);
const LATITUDE = withUnits(['latitude', 'lat', 'gps latitude'], DEGREES);
/** No circuit is this small in any unit but degrees. */
const SPAN_IN_DEGREES = 0.3;

/** A table of x and y, with y growing to the north as on a map, or of longitude and latitude. */
export function readPoints(text: string): Drawing {
  const { headings, rows } = readCsv(text, {
    columns: {
      x: [...withUnits(['x', 'east', 'easting', 'pos x'], METRES), ...LONGITUDE],
      y: [...withUnits(['y', 'north', 'northing', 'pos y'], METRES), ...LATITUDE],
    },
    required: ['x', 'y'],
    unheaded: ['x', 'y'],
    maxBytes: MAX_OUTLINE_BYTES,
  });
  const places = rows.filter((row) => !isComment(row)).map((row): Place => [row.number('x'), row.number('y')]);
  const isTiny = places.every(([x, y]) => Math.hypot(x - places[0][0], y - places[0][1]) < SPAN_IN_DEGREES);
  const mayBeDegrees = places.length > 2 && isTiny && places.some(([x, y]) => Math.hypot(x, y) > 1);
  if (mayBeDegrees && headings.x === undefined) {
    throw new TrackError('These look like degrees. Add a header row to say which is which: "lat,lon" or "lon,lat".');
  }
  const saysDegrees = /l(on|ng)/i.test(headings.x ?? '');
  const stray = places.findIndex((place) => !isOnEarth(place));
  if (saysDegrees && stray >= 0) {
    const row = rows.filter((candidate) => !isComment(candidate))[stray];
    throw row.problem(Math.abs(places[stray][1]) > 90 ? 'y' : 'x', 'this is not a number of degrees on Earth');
  }
  const isInDegrees = saysDegrees || (mayBeDegrees && stray < 0);
  return { ...(isInDegrees ? flattened([places]) : northUp([places])), startsAtLine: true };
}

function isComment(row: CsvRow<'x' | 'y'>): boolean {
  return [row.text('x'), row.text('y')].some((cell) => /^#(?![A-Z/0]+[!?]|N\/A)/.test(cell));
}
