import { messageOf, TrackError } from '../../engine/errors.ts';
import { type Drawing, flattened, isOnEarth, MAX_NESTING, northUp, type Place, tooDeep } from './pieces.ts';

const LINES = ['LineString', 'MultiLineString', 'Polygon', 'MultiPolygon'];

export function readGeoJson(text: string): Drawing {
  const lines: Place[][] = [];
  let name: string | undefined;

  function visit(node: unknown, depth: number): void {
    if (depth > MAX_NESTING) throw tooDeep();
    if (Array.isArray(node)) return node.forEach((child) => visit(child, depth + 1));
    if (typeof node !== 'object' || node === null) return;
    const { type, coordinates, features, geometry, geometries, properties } = node as Record<string, unknown>;
    const before = lines.length;
    if (typeof type === 'string' && LINES.includes(type)) collect(coordinates, depth);
    for (const child of [features, geometry, geometries]) visit(child, depth + 1);
    if (lines.length > before) name ??= nameIn(properties);
  }

  function collect(list: unknown, depth: number): void {
    if (depth > MAX_NESTING) throw tooDeep();
    if (!Array.isArray(list)) throw new TrackError('A line in the file has no list of coordinates.');
    if (Array.isArray(list[0]?.[0])) return list.forEach((line) => collect(line, depth + 1));
    lines.push(list.map((position, at) => placeAt(position, at)));
  }

  visit(parseJson(text), 0);
  if (lines.length === 0) throw new TrackError('The file has no LineString or Polygon.');
  // Mapping programs also export in metres, with y growing to the north.
  const isInDegrees = lines.every((line) => line.every(isOnEarth));
  return { ...(isInDegrees ? flattened(lines) : northUp(lines)), name, startsAtLine: true };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new TrackError(`The file is not valid JSON: ${messageOf(error)}`);
  }
}

function placeAt(position: unknown, at: number): Place {
  if (Array.isArray(position) && Number.isFinite(position[0]) && Number.isFinite(position[1])) {
    return [position[0], position[1]];
  }
  throw new TrackError(`Point ${at + 1} of a line is not a pair of numbers.`);
}

function nameIn(properties: unknown): string | undefined {
  const name = Object.entries(properties ?? {}).find(([key]) => key.toLowerCase() === 'name')?.[1];
  return typeof name === 'string' ? name : undefined;
}
