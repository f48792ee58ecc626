import { TrackError } from '../../engine/errors.ts';
import { best, sum, upTo } from '../../engine/lists.ts';
import { distanceBetween } from '../centreline.ts';
import { checkTrack, type Problem } from '../check.ts';
import { compileTrack } from '../compile.ts';
import { HOME_SPACES, type Survey, type TrackDesign } from '../design.ts';
import { type Eased, ease } from '../ease.ts';
import { type Point, TRACK_FORMAT, TRACK_VERSION, type TrackFile } from '../file.ts';
import { rounded } from '../layout.ts';
import { type Loop, middleOf, selfCrossings } from '../loop.ts';
import { lapLength } from '../track.ts';
import type { Outline } from './outline.ts';
import { survey } from './survey.ts';

export const LAP_SPACES = { min: 30, max: 300 };

export interface ImportSettings {
  /** The shortest lap. Left out, it is the game's usual one, or longer where the circuit needs it. */
  readonly spaces?: number;
  readonly reverse?: boolean;
}

export interface Imported {
  readonly file: TrackFile;
  /** The shortest lap, which is more than was asked for only if the circuit would not fit. */
  readonly spaces: number;
  /** How far the road lies from the real one on average, as a share of the circuit's radius. */
  readonly drift: number;
  /** None, unless the outline is a tangle that no length of lap will clear. */
  readonly problems: readonly Problem[];
}

/** The middle of the road is longer than the shortest lap, which cuts the corners. */
const CORNER_CUTTING = 1.1;
/** A circuit that drifts further than this begins to look like some other. */
const LIKENESS = 0.045;
const FAINT_LIKENESS = 0.1;
const GROWTH = 1.15;
/** How often a lap may grow for the sake of likeness alone, and how often in all. */
const GROWTHS_FOR_LIKENESS = 2;
const GROWTHS = 9;

interface Attempt {
  readonly lanes: number;
  readonly spaces: number;
  readonly spaceLength: number;
  readonly mostDrift: number;
}

export function importTrack(given: Outline, design: TrackDesign, settings: ImportSettings = {}): Imported {
  const { spaces = LAP_SPACES.min } = settings;
  if (!Number.isInteger(spaces) || spaces < LAP_SPACES.min || spaces > LAP_SPACES.max) {
    throw new TrackError(`A lap must be a whole number of spaces from ${LAP_SPACES.min} to ${LAP_SPACES.max}.`);
  }
  const outline = settings.reverse ? { ...given, lap: [given.lap[0], ...given.lap.slice(1).reverse()] } : given;
  const crossings = selfCrossings(outline.lap).length;
  const asked = settings.spaces ?? (design.hasFixedLap ? design.sizes[0].spaces : undefined);
  let fallback: Imported | undefined;
  for (const attempt of attemptsFor(design, asked)) {
    const eased = ease(outline.lap, attempt.spaces * attempt.spaceLength * CORNER_CUTTING, attempt.lanes);
    const drift = driftOf(outline.lap, eased);
    const isSound = selfCrossings(eased.points).length <= crossings;
    if (drift > attempt.mostDrift || (!isSound && attempt.mostDrift < Infinity)) continue;
    const file = build(outline, eased, design, attempt, asked !== undefined);
    const { track, problems } = checkTrack(file, design);
    if (!track || problems.some(({ stopsRacing }) => stopsRacing)) continue;
    fallback = { file, spaces: lapLength(track), drift, problems };
    if (isSound && problems.length === 0) break;
  }
  if (!fallback) throw new TrackError('The outline is too tangled to make a track of.');
  return fallback;
}

/** When the number of spaces is set, the board first grows by making each a little longer. */
function attemptsFor({ sizes, spaceLength }: TrackDesign, asked: number | undefined): Attempt[] {
  const last = sizes[sizes.length - 1];
  const wider = sizes
    .slice(0, -1)
    .map(({ lanes, spaces }) => ({ lanes, spaces: asked ?? spaces, spaceLength, mostDrift: LIKENESS }));
  const growing = upTo(GROWTHS + 1).map((growths) => {
    const mayGrowAgain = asked === undefined && growths < 2 * GROWTHS_FOR_LIKENESS;
    const stretches = asked === undefined ? 0 : Math.min(growths, GROWTHS_FOR_LIKENESS);
    return {
      lanes: last.lanes,
      spaces: Math.round((asked ?? last.spaces) * GROWTH ** (growths - stretches)),
      spaceLength: spaceLength * GROWTH ** stretches,
      mostDrift: growths < GROWTHS_FOR_LIKENESS ? LIKENESS : mayGrowAgain ? FAINT_LIKENESS : Infinity,
    };
  });
  return [...wider, ...growing.filter(({ spaces }) => spaces <= LAP_SPACES.max)];
}

function build(outline: Outline, eased: Eased, design: TrackDesign, attempt: Attempt, isExact: boolean): TrackFile {
  const { centreline, ...first } = survey(outline, eased, attempt.lanes, attempt.spaceLength);
  const [middleX, middleY] = middleOf(centreline);
  const fileOf = (surveyed: Survey): TrackFile => ({
    format: TRACK_FORMAT,
    version: TRACK_VERSION,
    game: design.game,
    id: slugOf(outline.name),
    name: outline.name,
    centreline: centreline.map(([x, y]) => [rounded(x - middleX), rounded(y - middleY)]),
    ...design.propose(surveyed),
  });
  let surveyed: Survey = first;
  for (let tries = 0; isExact && tries < 6; tries++) {
    const lacking = attempt.spaces - lapLength(compileTrack(fileOf(surveyed), () => undefined));
    if (lacking === 0) break;
    surveyed = withMoreSpaces(surveyed, lacking);
  }
  return fileOf(surveyed);
}

/** Adds or takes spaces one at a time, wherever that leaves them nearest their usual length. */
function withMoreSpaces(surveyed: Survey, more: number): Survey {
  const parts = [...surveyed.parts];
  const change = Math.sign(more);
  for (let left = Math.abs(more); left > 0; left--) {
    const fewest = (at: number): number => (at === parts.length - 1 ? HOME_SPACES : parts[at].radius ? 3 : 1);
    const open = upTo(parts.length).filter((at) => change > 0 || parts[at].spaces > fewest(at));
    if (open.length === 0) break;
    const at = best(open, (part) => (change * parts[part].length) / (parts[part].spaces + change));
    parts[at] = { ...parts[at], spaces: parts[at].spaces + change };
  }
  return { ...surveyed, parts };
}

/** The root mean square distance from the real road to the eased one, once they are laid on one another. */
function driftOf(lap: Loop, { points, origins }: Eased): number {
  const matched = origins.map((origin) => lap[Math.floor(origin * lap.length) % lap.length]);
  const [realMiddle, easedMiddle] = [middleOf(matched), middleOf(points)];
  const radius = (loop: Loop, middle: Point): number =>
    rootMeanSquare(loop.map((point) => distanceBetween(point, middle)));
  const size = radius(points, easedMiddle);
  const scale = size / radius(matched, realMiddle);
  const misses = lap
    .filter((_, at) => at % 5 === 0)
    .map(([x, y]) => {
      const real: Point = [easedMiddle[0] + (x - realMiddle[0]) * scale, easedMiddle[1] + (y - realMiddle[1]) * scale];
      return Math.min(...points.map((point) => distanceBetween(point, real)));
    });
  return rootMeanSquare(misses) / size;
}

function rootMeanSquare(values: readonly number[]): number {
  return Math.sqrt(sum(values.map((value) => value * value)) / values.length);
}

/** A name as an id or a file's name. */
export function slugOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 60) ?? 'track';
}
