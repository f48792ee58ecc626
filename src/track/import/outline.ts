import { TrackError } from '../../engine/errors.ts';
import type { Loop } from '../loop.ts';
import { readGeoJson } from './geojson.ts';
import { readGpx } from './gpx.ts';
import { lapOf } from './lap.ts';
import { type Drawing, MAX_OUTLINE_BYTES } from './pieces.ts';
import { readPoints } from './points.ts';
import { readSvg } from './svg.ts';
import { rootOf, tagOf } from './xml.ts';

/** One lap of a circuit at its true shape. */
export interface Outline {
  /** Evenly spaced, in driving order. */
  readonly lap: Loop;
  readonly name: string;
  readonly startsAtLine: boolean;
}

/** GeoJSON, GPX, SVG or a CSV of points, told apart by what is in the file. Its name is used if it gives no other. */
export function readOutline(text: string, fileName: string): Outline {
  checkOutlineSize(text.length);
  const { pieces, isMapped, name, startsAtLine } = readDrawing(text);
  const fromFile = fileName.replace(/\.\w+$/, '').replace(/[_\s]+/g, ' ');
  const [given = 'New circuit'] = [name, fromFile]
    .map((words) => words?.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .filter(Boolean);
  return { lap: lapOf(pieces, isMapped), name: given.slice(0, 60), startsAtLine };
}

export function checkOutlineSize(bytes: number): void {
  if (bytes > MAX_OUTLINE_BYTES) throw new TrackError(`The file is over the limit of ${MAX_OUTLINE_BYTES / 1e6} MB.`);
}

function readDrawing(text: string): Drawing {
  const start = text.trimStart();
  if (/^(\{|\[\s*\{)/.test(start)) return readGeoJson(start);
  if (!start.startsWith('<')) return readPoints(text);
  const root = rootOf(start);
  if (tagOf(root) === 'svg') return readSvg(root);
  if (tagOf(root) === 'gpx') return readGpx(root);
  throw new TrackError(`An outline is GeoJSON, GPX, SVG or CSV, and this file is <${tagOf(root).slice(0, 40)}>.`);
}
