import { expect, test } from 'vitest';
import { upTo } from '../engine/lists.ts';
import { DIAGONAL, FORBIDDEN, RouteSearch, type RouteSettings, SHORTCUT, type StepRule } from './routes.ts';
import { at, figureOfEight, nameOf, trackOf } from './track.fixture.ts';

const road = trackOf([
  [9, 9],
  [9, 9],
]);
const anyStep: StepRule = () => 0;
const countDiagonals: StepRule = (memory, _from, _to, kind) => memory + (kind === DIAGONAL ? 1 : 0);

function searchOn(settings: Partial<RouteSettings> = {}, track = road) {
  const search = new RouteSearch(track, { keep: 'shortest', ...settings });
  /** Each route as "space:steps". */
  const run = (from: string, steps: number, rule = anyStep) =>
    upTo(search.run(at(track, from), 0, steps, rule))
      .map((route) => `${nameOf(track, search.space[route])}:${search.steps[route]}`)
      .sort();
  return { search, run };
}

test('finds staying put and the shortest route to each space', () => {
  expect(searchOn().run('000', 0)).toEqual(['000:0']);
  expect(searchOn().run('000', 2)).toEqual(['000:0', '001:1', '002:2', '011:1', '012:2']);
  expect(searchOn().run('108', 1)).toEqual(['000:1', '010:1', '108:0']);
});

test('steps sideways only when asked to', () => {
  expect(searchOn({ sideways: true }).run('000', 1)).toEqual(['000:0', '001:1', '010:1', '011:1']);
});

test('can keep one route of each length', () => {
  const routes = searchOn({ sideways: true, keep: 'each-length' }).run('000', 2);
  expect(routes).toEqual(['000:0', '000:2', '001:1', '001:2', '002:2', '010:1', '011:1', '011:2', '012:2']);
});

test('takes a shortcut as one step of its own kind, unless a car stands under it', () => {
  const shortcut = { from: at(road, '000'), over: [at(road, '003')], to: at(road, '017') };
  const { search, run } = searchOn({ shortcuts: [shortcut] });
  const onlyShortcuts: StepRule = (_memory, _from, _to, kind) => (kind === SHORTCUT ? 0 : FORBIDDEN);
  expect(run('000', 3, onlyShortcuts)).toEqual(['000:0', '017:1']);
  search.occupy(at(road, '003'));
  expect(run('000', 3, onlyShortcuts)).toEqual(['000:0']);
});

test('tells the rule how many steps have been taken', () => {
  const diagonalOnSecond: StepRule = (_memory, _from, _to, kind, steps) =>
    (kind === DIAGONAL) === (steps === 2) ? 0 : FORBIDDEN;
  expect(searchOn().run('000', 3, diagonalOnSecond)).toEqual(['000:0', '001:1', '012:2', '013:3']);
});

test('goes round cars until the track is cleared', () => {
  const { search, run } = searchOn();
  search.occupy(at(road, '001'));
  search.occupy(at(road, '012'));
  expect(run('000', 2)).toEqual(['000:0', '002:2', '011:1']);
  expect(search.path(search.count - 1).map((space) => nameOf(road, space))).toEqual(['011', '002']);
  search.clearTrack();
  expect(run('000', 1)).toEqual(['000:0', '001:1', '011:1']);
});

test.each([
  [false, ['303:0']],
  [true, ['303:0', '304:1']],
])('with a car on the other stream of a crossing (bridge: %s) finds %j', (bridge, routes) => {
  const track = figureOfEight(bridge);
  const { search, run } = searchOn({}, track);
  search.occupy(at(track, '104'));
  expect(run('303', 1)).toEqual(routes);
});

test('keeps a route for each memory, however many there are', () => {
  const { search, run } = searchOn(
    {},
    trackOf([
      [50, 50],
      [9, 9],
    ]),
  );
  // After n steps a route has taken from 0 to n diagonals, so there are 1 + 2 + ... + 41 routes in all.
  expect(run('000', 40, countDiagonals)).toHaveLength(861);
  expect(search.path(search.count - 1)).toHaveLength(40);
});

test('of routes that differ only in their burden, keeps the lightest', () => {
  // Going straight on costs 3 and a diagonal 1, so the cheap way two spaces up a lane is out and back.
  const price: StepRule = (memory, _from, _to, kind) => memory + (kind === DIAGONAL ? 1 : 3);
  const { search, run } = searchOn({ keep: 'each-length', burden: 0xff });
  expect(run('000', 2, price)).toEqual(['000:0', '001:1', '002:2', '011:1', '012:2']);
  const route = upTo(search.count).find((each) => search.space[each] === at(road, '002'))!;
  expect(search.memory[route]).toBe(2);
  expect(search.path(route)).toEqual([at(road, '011'), at(road, '002')]);
});
