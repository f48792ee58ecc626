import { upTo } from '../../engine/lists.ts';
import { rounded } from '../../track/layout.ts';
import {
  type Mark,
  type Point,
  type Section,
  type SpaceRef,
  TRACK_FORMAT,
  TRACK_VERSION,
  type TrackFile,
} from '../../track/file.ts';

// By lane from the inside: W is white (Fuel), G gray (Suspension), B black (Tires). Both halves of an oval are alike.
const STRAIGHT = ['GWWWWWWWGB', 'GGWWWWWGGB', 'BGWWGWWWGB', 'BGWWWGWWWG', 'GWWGWWWGWW'];
const TURN = ['BBBBBB', 'GBBBBBG', 'GGBBBBGG', 'WGGGBGGGW', 'WWGGGGGGWW'];
const STALLS = 5;
const COLUMN_LENGTH = 1.6;
const TURN_RADIUS = 5.8;
const [FIRST_TURN, PITS, SECOND_TURN, HOME] = [1, 3, 5, 6];

/** `columns` picks each straight's columns out of the standard ten. */
function oval(id: string, name: string, about: string, columns: readonly number[]): TrackFile {
  const straight = STRAIGHT.map((lane) => columns.map((column) => lane[column]).join(''));
  const part = (from: number, to?: number): string[] => straight.map((lane) => lane.slice(from, to));
  const pitsFrom = Math.floor((columns.length - STALLS) / 2);
  const pitsTo = pitsFrom + STALLS;
  const paint = [
    part(-2),
    TURN,
    part(0, pitsFrom),
    ['W'.repeat(STALLS), ...part(pitsFrom, pitsTo)],
    part(pitsTo),
    TURN,
    part(0, -2),
  ];
  const sections = paint.map(
    (lanes, section): Section => ({
      lanes: lanes.map((lane) => lane.length),
      length: rounded(lanes === TURN ? Math.PI * TURN_RADIUS : lanes[0].length * COLUMN_LENGTH),
      ...(section === PITS && { offset: -0.5 }),
    }),
  );
  const painted = (letter: string): SpaceRef[] =>
    paint.flatMap((lanes, section) =>
      lanes.flatMap((spaces, lane) =>
        upTo(spaces.length).flatMap((index): SpaceRef[] => (spaces[index] === letter ? [[section, lane, index]] : [])),
      ),
    );
  const marks: Mark[] = [
    { kind: 'suspension', spaces: painted('G') },
    { kind: 'tires', spaces: painted('B') },
    { kind: 'grid', spaces: upTo(STRAIGHT.length).map((lane) => [HOME, lane, columns.length - 3]) },
    ...upTo(STALLS).map((index): Mark => ({ kind: 'stall', value: STALLS - index, spaces: [[PITS, 0, index]] })),
    ...[FIRST_TURN, SECOND_TURN].map(dropDown),
  ];
  const centreline = ovalLine(columns.length * COLUMN_LENGTH);
  return {
    format: TRACK_FORMAT,
    version: TRACK_VERSION,
    game: 'raceway57',
    id,
    name,
    about,
    centreline,
    sections,
    marks,
  };
}

function dropDown(turn: number): Mark {
  return { kind: 'drop-down', spaces: [1, 2, 3, 3, 3].map((index, crossed) => [turn, 4 - crossed, index]) };
}

/** Anticlockwise, from the line two columns before the first turn. */
function ovalLine(straight: number): Point[] {
  const pieces = 48;
  const turn = (side: number): Point[] =>
    upTo(pieces + 1).map((piece) => [
      rounded(side * (straight / 2 + TURN_RADIUS * Math.sin((Math.PI * piece) / pieces))),
      rounded(side * TURN_RADIUS * Math.cos((Math.PI * piece) / pieces)),
    ]);
  return [[rounded(straight / 2 - 2 * COLUMN_LENGTH), TURN_RADIUS], ...turn(1), ...turn(-1)];
}

export const TRACKS: readonly TrackFile[] = [
  oval('standard', 'Meadow Creek Speedway', 'The standard oval: 32 spaces on the inside.', upTo(10)),
  oval('sprint', 'Copper Bowl', 'A short sprint: 28 spaces, mostly turns.', [0, 1, 3, 4, 5, 7, 8, 9]),
  oval('long', 'Salt Flat Superspeedway', 'Long, thirsty straights: 40 spaces.', [...upTo(7), 3, 4, 5, 6, 7, 8, 9]),
];
