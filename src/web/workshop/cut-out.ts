// A page that held the whole board, clipped, would make a large one slow to show and tens of megabytes to print.
import type { Point } from '../../track/file.ts';
import { type Box, boundsOf } from '../board/paths.ts';

/** Gives a copy of whatever can be seen in a part of the board. */
export type Cutter = (part: Box) => Node | undefined;

/** For the corners of strokes and the edges of letters, in lanes. */
const SLACK = 0.3;
/** An outline of straight lines, or a dot. Its numbers are all the points that it reaches. */
const PLAIN_OUTLINE = /^M[-\d. ,L]+(h\.01|Z)?$/;

/** Measures a drawing that is on the page, once. Its copies refer to its patterns and clips, so it must stay there. */
export function cutterOf(board: SVGGElement): Cutter {
  const toBoard = matrixOf(board).inverse();

  function measure(element: Element): Cutter | [] {
    if (!(element instanceof SVGGraphicsElement) || element instanceof SVGDefsElement) return [];
    return element instanceof SVGGElement ? groupCutter(element) : shapeCutter(element, toBoard);
  }

  function groupCutter(group: SVGGElement): Cutter {
    const cutters = [...group.children].flatMap(measure);
    return (part) => {
      const seen = cutters.flatMap((cut) => cut(part) ?? []);
      if (seen.length === 0) return undefined;
      const copy = group.cloneNode() as Element;
      copy.append(...seen);
      return copy;
    };
  }

  return groupCutter(board);
}

function shapeCutter(shape: SVGGraphicsElement, toBoard: DOMMatrix): Cutter {
  const { a, b, c, d, e, f } = toBoard.multiply(matrixOf(shape));
  const reach = SLACK + (Number.parseFloat(getComputedStyle(shape).strokeWidth) * Math.hypot(a, b)) / 2;
  const boxRound = (points: Point[]): Box =>
    boundsOf(
      points.map(([x, y]): Point => [a * x + c * y + e, b * x + d * y + f]),
      reach,
    );
  const { x, y, width, height } = shape.getBBox();
  const whole = boxRound([x, x + width].flatMap((across) => [y, y + height].map((down): Point => [across, down])));
  // One path often holds every seam, kerb or tree on the board.
  const outlines = (shape.getAttribute('d')?.split(/(?=M)/) ?? []).map((path) => ({
    path,
    box: PLAIN_OUTLINE.test(path) ? boxRound(pointsIn(path)) : whole,
  }));
  return (part) => {
    if (!overlaps(whole, part)) return undefined;
    const copy = shape.cloneNode(true) as Element;
    if (outlines.length < 2) return copy;
    const seen = outlines.filter(({ box }) => overlaps(box, part));
    copy.setAttribute('d', seen.map(({ path }) => path).join(''));
    return seen.length > 0 ? copy : undefined;
  };
}

function matrixOf(element: SVGGraphicsElement): DOMMatrix {
  return DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);
}

function pointsIn(path: string): Point[] {
  return [...path.matchAll(/(-?[\d.]+)[ ,](-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
