import type { XmlElement } from '@rgrove/parse-xml';
import svgPath from 'svgpath';
import { TrackError } from '../../engine/errors.ts';
import { sum } from '../../engine/lists.ts';
import type { Point } from '../file.ts';
import { between } from '../loop.ts';
import type { Drawing } from './pieces.ts';
import { checkDepth, childrenOf, tagOf } from './xml.ts';

const NOT_DRAWN = ['defs', 'clipPath', 'mask', 'marker', 'pattern', 'symbol', 'metadata'];
const POINTS_ON_A_CURVE = 12;
const MAX_POINTS = 1_000_000;
/** A multiple of the numbers that each command but an arc takes. */
const NUMBERS_IN_A_RUN = 1200;

export function readSvg(svg: XmlElement): Drawing {
  const drawn: Point[][] = [];
  // A path that is defined once and drawn with <use>, or a plain shape, serves only where there is nothing else.
  const spare: Point[][] = [];
  let points = 0;

  function visit(element: XmlElement, outer: string, isDrawn: boolean, depth: number): void {
    checkDepth(depth);
    const { transform = '', display, style = '' } = element.attributes;
    if (display === 'none' || /display\s*:\s*none/.test(style)) return;
    const transforms = `${outer} ${transform}`;
    const path = pathOf(element);
    const shows = isDrawn && !NOT_DRAWN.includes(tagOf(element));
    for (const piece of path ? trace(path, transforms) : []) {
      points += piece.length;
      if (points > MAX_POINTS) throw tooDetailed();
      (shows && !['circle', 'ellipse'].includes(tagOf(element)) ? drawn : spare).push(piece);
    }
    for (const child of childrenOf(element)) visit(child, transforms, shows, depth + 1);
  }

  visit(svg, '', true, 0);
  const pieces = drawn.length > 0 ? drawn : spare;
  if (pieces.length === 0) throw new TrackError('The SVG file has no path, polygon or polyline.');
  return { pieces, name: childrenOf(svg, 'title')[0]?.text, startsAtLine: false };
}

function tooDetailed(): TrackError {
  return new TrackError(`The drawing has more than ${MAX_POINTS.toLocaleString('en')} points.`);
}

function pathOf(element: XmlElement): string | undefined {
  const { d, points, x1 = 0, y1 = 0, x2 = 0, y2 = 0, cx = 0, cy = 0, r = 0, rx = r, ry = r } = element.attributes;
  switch (tagOf(element)) {
    case 'path':
      return d;
    case 'polyline':
      return points && `M${points}`;
    case 'polygon':
      return points && `M${points}Z`;
    case 'line':
      return `M${[x1, y1, x2, y2].map(plain).join(' ')}`;
    case 'circle':
    case 'ellipse': {
      const [x, y, across, down] = [cx, cy, rx, ry].map(plain);
      return `M${x + across} ${y}a${across} ${down} 0 0 1 ${-2 * across} 0a${across} ${down} 0 0 1 ${2 * across} 0`;
    }
    default:
      return undefined;
  }
}

/** A length without its unit. */
function plain(length: string | number): number {
  return Number.parseFloat(`${length}`) || 0;
}

/** The parser's time grows with the square of the numbers after one command, so a long run has its command repeated. */
function inShortRuns(path: string): string {
  return path.replace(/([mlhvcsqt])([^a-df-z]+)/gi, (segment, command: string, run: string) => {
    if (run.length < NUMBERS_IN_A_RUN) return segment;
    const again = { M: 'L', m: 'l' }[command] ?? command;
    let count = 0;
    const lead = (whole: string, number: string): string =>
      count++ % NUMBERS_IN_A_RUN === 0 && count > 1 ? again + number : whole;
    return command + run.replace(/(?:,\s*)?([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/gi, lead);
  });
}

function trace(path: string, transforms: string): Point[][] {
  const parsed = svgPath(inShortRuns(path));
  if (parsed.err) throw new TrackError(`A path in the SVG file is broken: ${parsed.err.replace('SvgPath: ', '')}.`);
  if (sum(parsed.segments.map(([command]) => (/[mlhvz]/i.test(command) ? 1 : POINTS_ON_A_CURVE))) > MAX_POINTS)
    throw tooDetailed();
  const pieces: Point[][] = [];
  const absolute = parsed.abs().unarc().unshort().transform(transforms.trim());
  absolute.iterate(([command, ...rest], _, x, y) => {
    const numbers: readonly number[] = rest;
    if (command === 'M') pieces.push([]);
    const piece = pieces[pieces.length - 1];
    const pairs = numbers.flatMap((value, at): Point[] => (at % 2 ? [[numbers[at - 1], value]] : []));
    if (command === 'H') piece.push([numbers[0], y]);
    else if (command === 'V') piece.push([x, numbers[0]]);
    else if (pairs.length <= 1) piece.push(pairs[0] ?? piece[0]);
    else
      for (let at = 1; at <= POINTS_ON_A_CURVE; at++) piece.push(onCurve([[x, y], ...pairs], at / POINTS_ON_A_CURVE));
  });
  return pieces;
}

function onCurve(controls: readonly Point[], share: number): Point {
  const next = controls.slice(1).map((point, at) => between(controls[at], point, share));
  return next.length === 1 ? next[0] : onCurve(next, share);
}
