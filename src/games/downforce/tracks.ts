import { upTo } from '../../engine/lists.ts';
import { type Mark, type Point, type SpaceRef, TRACK_FORMAT, TRACK_VERSION, type TrackFile } from '../../track/file.ts';
import { layOut, type Stretch } from '../../track/layout.ts';

/** A stretch of road with what is painted on it. */
interface Road extends Stretch {
  readonly rumble?: 'left' | 'right';
  readonly dangerous?: 'left' | 'right';
  /** A betting line at its end. */
  readonly bet?: true;
}

type Corner = readonly [straight: readonly Road[], corner: Point, radius: number, bend: Road];

const road = (lanes: readonly number[], rest: Omit<Road, 'lanes'> = {}): Road => ({ lanes, ...rest });

/** The last stretch of `home` is three lanes wide, and holds the grid. */
function track(
  names: Pick<TrackFile, 'id' | 'name' | 'about'>,
  line: Point,
  corners: readonly Corner[],
  home: readonly Road[],
): TrackFile {
  const bare = ({ rumble: _rumble, dangerous: _dangerous, bet: _bet, ...stretch }: Road): Stretch => stretch;
  const legs = corners.map(([straight, corner, radius, bend]) => ({
    straight: straight.map(bare),
    corner,
    radius,
    bend: [bare(bend)],
  }));
  const roads = [...corners.flatMap(([straight, , , bend]) => [...straight, bend]), ...home];
  const last = roads.length - 1;
  const grid = upTo(6).map((slot): SpaceRef => [last, slot % 2 ? 0 : 2, roads[last].lanes[0] - 1 - (slot >> 1)]);
  return {
    format: TRACK_FORMAT,
    version: TRACK_VERSION,
    game: 'downforce',
    ...names,
    ...layOut(line, legs, home.map(bare)),
    marks: [{ kind: 'grid', spaces: grid }, ...roads.flatMap(marksOn)],
  };
}

function marksOn({ lanes, rumble, dangerous, bet }: Road, section: number): Mark[] {
  const along = (side: 'left' | 'right'): SpaceRef[] => {
    const lane = side === 'left' ? 0 : lanes.length - 1;
    return upTo(lanes[lane]).map((index) => [section, lane, index]);
  };
  const marks: Mark[] = [];
  if (rumble) marks.push({ kind: 'rumble', spaces: along(rumble), value: rumble === 'left' ? -1 : 1 });
  if (dangerous) marks.push({ kind: 'dangerous', spaces: along(dangerous) });
  if (bet) marks.push({ kind: 'betting-line', spaces: lanes.map((count, lane) => [section, lane, count - 1]) });
  return marks;
}

const HARBOUR = track(
  { id: 'harbour', name: 'Harbour Lights', about: 'Fast quays and a single-file chicane. Our own layout.' },
  [13.4, 0],
  [
    [[road([6, 6, 6])], [0, 0], 4, road([5, 4, 3])],
    [[road([3, 3, 3], { bet: true }), road([1, 1, 1]), road([3, 3])], [0, -18], 3.2, road([4, 3], { rumble: 'left' })],
    [[road([3, 3])], [9.4, -18], 3.6, road([2, 2], { bet: true })],
    [[road([2])], [13.8, -13.4], 3.6, road([2, 2], { rumble: 'right' })],
    [[road([2, 2]), road([3, 3, 3])], [26.5, -13.4], 3.5, road([4, 3, 2], { bet: true })],
    [[road([4, 4])], [26.5, 0], 3.5, road([4, 3], { rumble: 'left' })],
  ],
  [road([6, 6, 6])],
);

const PARKLAND = track(
  { id: 'parkland', name: 'Old Oak Park', about: 'Wide, sweeping bends and a hairpin. Our own layout.' },
  [11, 0],
  [
    [[road([6, 6, 6])], [24.5, 0], 4, road([3, 4, 5])],
    [[road([3, 3, 3], { bet: true }), road([3, 3])], [24.5, -15.5], 2.6, road([2, 3], { rumble: 'right' })],
    [[], [19.3, -15.5], 2.6, road([2, 2])],
    [[road([2, 2])], [19.3, -7], 3, road([3, 3], { bet: true })],
    [[road([1, 1])], [13, -7], 4, road([2, 2], { rumble: 'left' })],
    [[road([4, 4, 4])], [6.2, -14], 3.8, road([1, 2, 2])],
    [[], [0, -14], 3.4, road([3, 4], { bet: true })],
    [[road([5, 5])], [0, 0], 3.4, road([3, 4], { rumble: 'right' })],
  ],
  [road([5, 5, 5])],
);

// The straights through both loops have spaces 1.5 long, so that each crossing is four whole spaces.
const CROSSTOWN = track(
  { id: 'crosstown', name: 'Crosstown Speedway', about: 'Two crossover loops, then two splits. Our own layout.' },
  [6, 0],
  [
    [[road([2, 2, 2]), road([4, 4])], [-6, 0], 3, road([2, 3])],
    [[], [-6, 6], 3, road([2, 3], { rumble: 'right' })],
    [[], [0, 6], 3, road([2, 3], { bet: true })],
    [[road([4, 4]), road([2, 2, 2]), road([4, 4])], [0, -15], 3, road([2, 3])],
    [[], [-6, -15], 3, road([2, 3], { rumble: 'right', bet: true })],
    [[], [-6, -9], 3, road([2, 3], { rumble: 'right' })],
    [
      [
        road([4, 4]),
        road([1, 1, 1]),
        road([7, 7, 5], { wall: { after: 1, bow: [2, 0] } }),
        road([1, 1], { bet: true }),
      ],
      [18.5, -9],
      3,
      road([4, 3, 2], { rumble: 'left' }),
    ],
    [[], [18.5, 0], 6, road([6, 6, 4], { wall: { after: 1, bow: [1.3, 0.3] } })],
  ],
  [road([1, 1]), road([3, 3, 3])],
);

const SWITCHBACK = track(
  { id: 'switchback', name: 'Switchback Pass', about: 'A mountain zigzag with dangerous spaces. Our own layout.' },
  [10.5, 0],
  [
    [[road([5, 5, 5])], [0, 0], 3.2, road([4, 3, 2])],
    [[road([3, 3, 3]), road([1, 1], { bet: true }), road([2, 2], { dangerous: 'left' })], [0, -15], 2.6, road([3, 2])],
    [[], [5.2, -15], 2.6, road([3, 2], { rumble: 'left' })],
    [[road([2, 2], { dangerous: 'right' }), road([1, 1])], [5.2, -5], 2.6, road([2, 3], { rumble: 'right' })],
    [[], [10.4, -5], 2.6, road([2, 3], { bet: true })],
    [[road([3, 3], { dangerous: 'left' })], [10.4, -15], 2.6, road([3, 2], { rumble: 'left' })],
    [[road([1, 1])], [16.5, -15], 4, road([3, 2])],
    [[road([2, 2], { bet: true }), road([3, 3], { dangerous: 'right' })], [23, -6.2], 4, road([2, 1])],
    [[road([1, 1, 1])], [23, 0], 3.4, road([4, 3, 2])],
  ],
  [road([6, 6, 6])],
);

export const TRACKS: readonly TrackFile[] = [HARBOUR, PARKLAND, CROSSTOWN, SWITCHBACK];
