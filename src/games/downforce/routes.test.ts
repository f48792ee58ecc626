import { describe, expect, test } from 'vitest';
import { pick, seededChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { marksOf } from '../../track/track.ts';
import { downforce } from './index.ts';
import { raceOf } from './options.ts';
import { BLUE, GREEN, played, raceOn, RED } from './position.fixture.ts';
import { isTaken } from './position.ts';
import { type Drive, movesFor } from './routes.ts';
import { TRACKS } from './tracks.ts';
import { type BonusPower, HOME, type Race, type State } from './types.ts';

describe('a move', () => {
  test.each([
    ['goes the whole way, in any lane', 'r . . . \n . . . .', ['a4', 'b4']],
    ['stops behind a wall of cars', 'r . g . \n . . y .', ['a2', 'b2']],
    ['squeezes diagonally between two cars', 'r g . . \n y . . .', ['a4', 'b4']],
    ['may not be steered into a dead end', 'r . g # \n . . y . \n . . . .', ['b4', 'c4']],
  ])('%s', (_, drawing, choices) => {
    expect(played(drawing, { card: 'r3' }).choices()).toEqual(choices);
  });

  test('that is blocked is lost, and reported with its space', () => {
    const game = played('r g .', { card: 'r3' });
    expect(game.isCardDone()).toBe(true);
    expect(game.events).toContainEqual({ type: 'blocked', car: RED, space: 0, line: 0, moved: 0, lost: 3 });
  });
});

describe('dangerous spaces', () => {
  test.each([
    ['are not entered while a regular space is free', 'b . . . \n # ! ! #', 'b2', ['a3']],
    ['are used to pass, and a rival must be taken through', 'b g . . \n # ! ! #', 'b3', ['a4']],
    ['are left at the first regular space', 'b g . . . \n # ! ! ! #', 'b2', ['a3']],
    ['are not entered by a move that would end on one', 'b . g y . \n # ! ! ! #', 'b3', ['a2']],
    ['are not entered when the way out is taken', 'b . g y \n # ! ! #', 'b6', ['a2']],
    ['give way to a regular space beside the car ahead', '. . . \n b g . \n # ! #', 'b1', ['a2']],
  ])('%s', (_, drawing, card, choices) => {
    expect(played(drawing, { card }).choices()).toEqual(choices);
  });

  test('are on the route only for as long as the pass lasts', () => {
    const game = played('b . g . . \n # ! ! ! #', { card: 'b4' });
    game.choose('a5');
    const [{ path }] = game.events.filter((event) => event.type === 'move');
    expect(path.map((space) => game.race.board.dangerous[space])).toEqual([0, 1, 0, 0]);
  });

  test.each([
    ['Ambitious', 'r | g y . \n # | ! ! #', 'ambitious', 'b2+', 'a4'],
    ['Tough', 'r g y . \n # !~ ! #', 'tough', 'b2+', 'a4'],
    ['Reckless', 'r g y . . \n o ! ! # #', 'reckless', 'b2+', 'a5'],
    ['Determined', 'r g y . \n # ! ! #', 'determined', 'b2+', 'a4'],
  ] as const)('may be rested on when %s carries the car off, which it then must', (_, drawing, power, rest, end) => {
    const game = played(drawing, { card: 'r1', power });
    expect(game.choices()).toEqual([rest]);
    game.choose(rest);
    expect(game.choices()).toEqual([end]);
  });

  test("take a rival through on the strength of the rival's bonus", () => {
    expect(played('b | g y . \n # | ! ! #', { card: 'b1', rival: 'ambitious' }).choices()).toEqual(['b2+']);
  });

  test('are not entered for a bonus that falls short', () => {
    const game = played('r | g y o . \n # | ! ! ! #', { card: 'r1', power: 'ambitious' });
    expect([game.isCardDone(), game.where(RED)]).toEqual([true, 'a1']);
  });

  test('are crossed by a chain of bonuses', () => {
    const game = played('r g y o b . \n # !~ ! !~ ! #', { card: 'r1', power: 'tough' });
    game.choose('b2+', 'b4+');
    expect(game.choices()).toEqual(['a6']);
  });

  /** A regular lane, a dangerous one, and two more that are all rumble strip and out of reach of the first. */
  const brokenField = (length: number) =>
    [
      `. r g y ${'. '.repeat(length)} .`,
      `. # ! ! ${'! '.repeat(length)} #`,
      `# # # !~ ${'!~ '.repeat(length - 1)} # #`,
      `# # # # ${'!~ '.repeat(length - 2)} # # #`,
    ].join('\n');

  test('may be many, with more chains of bonuses through them than could ever be listed', () => {
    const game = played(brokenField(48), { card: 'r2', power: 'tough', options: { amounts: { tough: 1 } } });
    // One space at a time, there is no way off: the lane next to the road has no strip.
    expect([game.isCardDone(), game.where(RED)]).toEqual([true, 'a2']);
  });

  test('are refused when too many of them touch rumble strips', () => {
    expect(() => played(brokenField(52), { card: 'r2' })).toThrow('at most 100');
  });
});

describe('Crosstown Speedway', () => {
  const { board } = raceOf(downforce.configure({ players: 2, track: 'crosstown' }).options);
  const { track } = board;
  const refOf = (space: number) => track.extents[space].ref;
  const crossings = upTo(track.size).filter((space) => track.crossing[space].length > 0);

  test('has two crossings of four spaces in each stream, and two splits whose short cuts save two', () => {
    expect(crossings).toHaveLength(16);
    const splits = track.file.sections.filter((section) => section.wall);
    expect(splits.map(({ lanes }) => lanes[0] - lanes[2])).toEqual([2, 2]);
  });

  test('lets no step, and so no move or power, leave its stream', () => {
    for (const space of crossings) {
      const next = [...track.ahead[space], ...track.diagonal[space]];
      expect(next.map((to) => track.stepsToLine[space] - track.stepsToLine[to])).toEqual([1, 1]);
      // The same piece of road comes round again only after the whole loop.
      expect(Math.abs(track.stepsToLine[space] - track.stepsToLine[track.crossing[space][0]])).toBeGreaterThanOrEqual(
        9,
      );
    }
  });

  test('has cars on a crossing block the other stream, where Experienced does not follow them', () => {
    const [first, second] = [0, 1].map((lane) => refOf(track.crossing[track.sections[1][lane][1]][0]));
    const placed = { [RED]: [1, 0, 0] as const, [BLUE]: first, [GREEN]: second };
    const blocked = raceOn('crosstown', placed, { card: 'r4' });
    blocked.play();
    expect(blocked.events.at(-1)).toMatchObject({ type: 'blocked', moved: 0 });

    const game = raceOn('crosstown', placed, { card: 'b4', power: 'experienced' });
    game.play();
    game.act(game.legal()[0]);
    expect(game.state.agenda).toEqual([]);
  });

  test('offers both branches of a split, and no change of branch within it', () => {
    const split = track.file.sections.findIndex((section) => section.wall);
    const lanesFrom = (ref: readonly [number, number, number]) => {
      const game = raceOn('crosstown', { [RED]: ref }, { card: 'r2' });
      game.play();
      return game.legal().flatMap((move) => (move.type === 'move' ? refOf(move.to)[1] : []));
    };
    expect(lanesFrom([split - 1, 1, 0]).sort((a, b) => a - b)).toEqual([0, 1, 2]);
    expect(lanesFrom([split, 2, 0])).toEqual([2]);
    expect(lanesFrom([split, 1, 0]).sort((a, b) => a - b)).toEqual([0, 1]);
  });
});

/** Every path, one by one, sifted by the rules as they are worded. */
function naiveOutcomes(race: Race, state: State, drive: Drive, origin?: number): string[] {
  const { track, dangerous, rumble, rectangular, bettingLines } = race.board;
  const isFull = (space: number) => isTaken(race.board, state, space, origin === undefined ? drive.car : undefined);
  const wraps = (path: number[]) =>
    path.some((to, at) => track.progress[to] < track.progress[path[at - 1] ?? drive.from]);
  const paths: number[][] = [];
  const walk = (path: number[]) => {
    if (path.length > 0) paths.push(path);
    if (path.length === drive.spaces || (drive.started && wraps(path))) return;
    const at = path.at(-1) ?? drive.from;
    const free = [...track.ahead[at], ...track.diagonal[at]].filter((space) => !isFull(space));
    const regular = free.filter((space) => !dangerous[space]);
    for (const next of regular.length > 0 ? regular : free) walk([...path, next]);
  };
  walk([]);
  const isTight = (from: number, to: number) =>
    track.diagonal[from].includes(to) &&
    track.ahead[from].some(
      (ahead) =>
        isFull(ahead) &&
        upTo(track.size).some(
          (beside) => track.ahead[beside].includes(to) && track.diagonal[beside].includes(ahead) && isFull(beside),
        ),
    );
  const routes = paths.flatMap((path) => {
    const to = path[path.length - 1];
    const dangers = path.filter((space) => dangerous[space]).length;
    if (drive.started && wraps(path)) return [{ outcome: `${HOME} false`, length: drive.spaces, dangers }];
    const lines = bettingLines.filter((line) => track.progress[drive.from] <= line && line < track.progress[to]).length;
    const earned = {
      ambitious: lines > 0,
      determined: path.length === drive.spaces && path.every((space) => rectangular[space]),
      reckless: drive.earns === 'reckless' && path.some((space, at) => isTight(path[at - 1] ?? drive.from, space)),
      tough: rumble[to] === 1,
      defensive: false,
    };
    const bonus = drive.earns !== null && earned[drive.earns];
    if (dangerous[to]) {
      const earns = drive.earns === 'tough' || drive.earns === 'ambitious' ? drive.earns : null;
      if (
        !bonus ||
        naiveOutcomes(
          race,
          state,
          { ...drive, from: to, spaces: race.options.amounts[drive.earns!], earns },
          drive.from,
        ).length === 0
      )
        return [];
    }
    return [{ outcome: `${to} ${bonus}`, length: path.length, dangers }];
  });
  const longest = routes.filter(({ length }) => routes.every((other) => other.length <= length));
  const safest = longest.filter(({ dangers }) => longest.every((other) => other.dangers >= dangers));
  return [...new Set(safest.map(({ outcome }) => outcome))].sort();
}

test.each(TRACKS.map(({ id }) => id))('the search agrees with a walk of every path on %s', (id) => {
  const rules = downforce.configure({ players: 2, track: id });
  const race = raceOf(rules.options);
  const { track, dangerous } = race.board;
  const chance = seededChance(4);
  const state = rules.start(chance);
  const regular = upTo(track.size).filter((space) => !dangerous[space]);
  const seen = { blocked: 0, bonus: 0, home: 0, resting: 0 };
  for (let position = 0; position < 1500; position++) {
    // The mover, with a knot of traffic just ahead or on the other stream of a crossing.
    state.spaces = upTo(6).map(() => HOME);
    const from = pick(regular, chance);
    const near = regular.filter((space) => upTo(5).includes(track.stepsToLine[from] - track.stepsToLine[space]));
    state.spaces[0] = from;
    for (let car = 1; car < 6; car++) {
      const close = pick(near, chance);
      const space = pick([close, ...track.crossing[close]], chance);
      if (!isTaken(race.board, state, space)) state.spaces[car] = space;
    }
    const earns = pick<BonusPower | null>([null, 'ambitious', 'determined', 'reckless', 'tough'], chance);
    const drive = { car: 0, from, started: true, spaces: 1 + chance.below(6), earns };
    const moves = movesFor(race, state, drive);
    expect(moves.map(({ to, bonus }) => `${to} ${bonus}`).sort()).toEqual(naiveOutcomes(race, state, drive));
    seen.blocked += Number(moves.length === 0);
    seen.bonus += Number(moves.some(({ bonus }) => bonus));
    seen.home += Number(moves.some(({ to }) => to === HOME));
    seen.resting += Number(moves.some(({ to }) => dangerous[to]));
  }
  expect(Math.min(seen.blocked, seen.bonus, seen.home)).toBeGreaterThan(10);
  expect(seen.resting > 0).toBe(marksOf(track, 'dangerous').length > 0);
});
