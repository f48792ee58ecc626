import { NO_CHANCE, seededChance } from '../../engine/chance.ts';
import { sameJson } from '../../engine/json.ts';
import { upTo } from '../../engine/lists.ts';
import type { Mark, SpaceRef, TrackFile } from '../../track/file.ts';
import { layOut, type Stretch } from '../../track/layout.ts';
import { downforce } from './index.ts';
import { raceOf } from './options.ts';
import { TRACKS } from './tracks.ts';
import { type Action, type CardDesign, COLOURS, type Event, HOME, type Power } from './types.ts';

export const [BLACK, BLUE, GREEN, YELLOW, ORANGE, RED] = upTo(6);
const LETTERS = 'kbgyor';

/** "r4 *2 b1" is Red 4, Wild 2, Blue 1. Black is k. */
export function design(text: string): CardDesign {
  const lines = text.split(' ').map((line) => ({
    colour: line[0] === '*' ? ('wild' as const) : COLOURS[LETTERS.indexOf(line[0])],
    value: Number(line.slice(1)),
  }));
  return { lines, copies: 1 };
}

/**
 * A drawing has a row for each lane, and cars drive to the right. A letter is a car, `.` a space, `!` a dangerous
 * space, `#` no road and `|` a betting line. `~` marks a space beside a rumble strip, and `v` one that lies half a
 * lane lower than it is drawn. A bend follows the last column.
 */
function readDrawing(drawing: string) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  const stretches: Stretch[] = [];
  const marks: Mark[] = [];
  const cells: { token: string; ref: SpaceRef; row: number; column: number }[] = [];
  rows[0].forEach((top, column) => {
    if (top === '|') return void marks.push({ kind: 'betting-line', spaces: [[stretches.length - 1, 0, 0]] });
    const road = upTo(rows.length).filter((row) => rows[row][column] !== '#');
    road.forEach((row, lane) =>
      cells.push({ token: rows[row][column], ref: [stretches.length, lane, 0], row, column }),
    );
    const lower = rows[road[0]][column].includes('v') ? 0.5 : 0;
    stretches.push({ lanes: road.map(() => 1), offset: road[0] + road.length / 2 - rows.length / 2 + lower });
  });
  for (const { token, ref } of cells) {
    if (token.includes('!')) marks.push({ kind: 'dangerous', spaces: [ref] });
    if (token.includes('~')) marks.push({ kind: 'rumble', spaces: [ref] });
  }
  const back = stretches.length + 3;
  for (let index = 0; marks.filter(({ kind }) => kind === 'betting-line').length < 3; index++) {
    marks.push({ kind: 'betting-line', spaces: [[back, 0, 5 + index]] });
  }
  marks.push({ kind: 'grid', spaces: upTo(6).map((slot) => [back + 2, slot % 2, slot >> 1]) });
  const [wide, bend] = [[{ lanes: [8, 8, 8] }], [{ lanes: [3, 3, 3] }]];
  const legs = [
    { straight: stretches, corner: [30, 0] as const, radius: 4, bend },
    { straight: wide, corner: [30, 20] as const, radius: 4, bend },
    { straight: wide, corner: [-8, 20] as const, radius: 4, bend },
    { straight: wide, corner: [-8, 0] as const, radius: 4, bend },
  ];
  const track: TrackFile = { ...TRACKS[0], ...layOut([0, 0], legs, [{ lanes: [2, 2] }]), marks };
  return { cells, track };
}

export interface Setting {
  /** The card that seat 0, who owns Red, is about to play. Seat 1 owns Blue. */
  card: string;
  /** The power of seat 0, and of seat 1. */
  power?: Power;
  rival?: Power;
  /** More cars for seat 0, and for seat 1. */
  also?: number[];
  rivalAlso?: number[];
  options?: object;
}

/** A race under way on a track. Cars that are not placed wait on the grid. */
export function raceOn(track: string | TrackFile, placed: Record<number, SpaceRef | 'home'>, setting: Setting) {
  const deck = [design(setting.card), { ...design('k1'), copies: 5 }];
  const rules = downforce.configure({ players: 3, track, deck, ...setting.options });
  const race = raceOf(rules.options);
  const state = rules.start(seededChance(1));
  const owners = upTo(6).map((car) => {
    if (car === RED || setting.also?.includes(car)) return 0;
    return car === BLUE || setting.rivalAlso?.includes(car) ? 1 : car === BLACK ? 2 : null;
  });
  const powers = [setting.power ?? null, setting.rival ?? null, null];
  Object.assign(state, {
    phase: 'card',
    lot: null,
    active: 0,
    owners,
    powers,
    hands: [
      [0, 1],
      [1, 1],
      [1, 1],
    ],
  });
  for (const [car, ref] of Object.entries(placed)) {
    state.spaces[Number(car)] = ref === 'home' ? HOME : race.board.track.sections[ref[0]][ref[1]][ref[2]];
    state.started[Number(car)] = true;
    if (ref === 'home') state.finished = [...state.finished, Number(car)];
  }
  const events: Event[] = [];
  const asked = () => rules.waitingOn(state)[0];
  const legal = () => rules.legal(state, asked());
  const act = (action: Action) => {
    if (!legal().some((each) => sameJson(each, action))) throw new Error(`Not legal: ${JSON.stringify(action)}`);
    rules.apply(state, asked(), action, NO_CHANCE, (event) => events.push(event));
  };
  return { rules, race, state, events, asked, legal, act, play: (way = {}) => act({ type: 'play', card: 0, ...way }) };
}

/** A race in a drawn position. Spaces are named as on a chessboard: "b3" is the second row's third space. */
export function drawn(drawing: string, setting: Setting) {
  const { cells, track } = readDrawing(drawing);
  const placed = cells.flatMap(({ token, ref }) =>
    LETTERS.includes(token[0]) ? [[LETTERS.indexOf(token[0]), ref]] : [],
  );
  const game = raceOn(track, Object.fromEntries(placed), setting);
  const nameOf = (space: number) => {
    const cell = cells.find(({ ref }) => sameJson(ref, game.race.board.track.extents[space].ref));
    return cell ? `${'abc'[cell.row]}${cell.ref[0] + 1}` : 'bend';
  };
  const describe = (action: Action) => {
    if (action.type === 'move') return nameOf(action.to) + (action.bonus ? '+' : '');
    return 'car' in action ? `${action.type} ${COLOURS[action.car]}` : action.type;
  };
  return {
    ...game,
    /** The present choices, sorted. A move is its destination, with `+` if it earns a bonus. */
    choices: () => game.legal().map(describe).sort(),
    choose(...choices: string[]) {
      for (const choice of choices) {
        const action = game.legal().find((each) => describe(each) === choice);
        if (!action) throw new Error(`"${choice}" is not among: ${game.legal().map(describe).join(', ')}`);
        game.act(action);
      }
    },
    where: (car: number) => nameOf(game.state.spaces[car]),
    isCardDone: () => game.state.phase !== 'resolve',
  };
}

/** The same, with the card played. */
export function played(drawing: string, setting: Setting) {
  const game = drawn(drawing, setting);
  game.play();
  return game;
}
