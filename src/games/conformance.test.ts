import { deepStrictEqual, ok } from 'node:assert';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../engine/bot.ts';
import { NO_CHANCE, notingChance, pick, scriptedChance, seededChance } from '../engine/chance.ts';
import { OptionsError } from '../engine/errors.ts';
import { type Game, type GameEvent, maySee, type Rules, type Viewer } from '../engine/game.ts';
import { copyJson } from '../engine/json.ts';
import { upTo } from '../engine/lists.ts';
import { readRecord, writeRecord } from '../table/record-file.ts';
import { Table } from '../table/table.ts';
import { firstDifference } from '../table/verify.ts';
import type { Conformance } from './conformance.fixture.ts';
import { createBot, games } from './index.ts';

const MAX_MOVES = 30_000;
/** CONFORMANCE_RUNS=200 makes a soak of it. */
const RUNS = Number(process.env.CONFORMANCE_RUNS ?? 3);
/** The costly checks are made on about one move in this many. */
const SAMPLE = 8;

const fixtures = Object.values(
  import.meta.glob<Conformance>('./*/conformance.fixture.ts', { eager: true, import: 'conformance' }),
);

const viewersOf = (rules: Rules): Viewer[] => [...upTo(rules.options.players), 'spectator', 'referee'];

function scribbleOn(value: any) {
  for (const key of Object.keys(value)) {
    if (typeof value[key] === 'object' && value[key] !== null) scribbleOn(value[key]);
    value[key] = 'scribble';
  }
}

function checkViews(rules: Rules, state: unknown, seed: number) {
  const truth = JSON.stringify(rules.view(state, 'referee'));
  for (const viewer of viewersOf(rules)) {
    const view = rules.view(state, viewer);
    deepStrictEqual(view, copyJson(view), 'a view is plain JSON');
    const guess = rules.fromView(view, viewer === 'referee' ? NO_CHANCE : seededChance(seed));
    deepStrictEqual(rules.audit(guess), undefined);
    deepStrictEqual(rules.waitingOn(guess), rules.waitingOn(state));
    if (typeof viewer === 'number') deepStrictEqual(rules.legal(guess, viewer), rules.legal(state, viewer));
    const kept = copyJson(view);
    scribbleOn(view);
    deepStrictEqual(rules.view(guess, viewer), kept);
  }
  deepStrictEqual(JSON.stringify(rules.view(state, 'referee')), truth, 'a view shares nothing with the state');
}

function checkSealed(rules: Rules, state: unknown, seat: number, actions: unknown[]) {
  const othersToCome = rules.waitingOn(state).length > 1;
  const outcomes = actions.map((action) => {
    const after = rules.clone(state);
    const events: GameEvent[] = [];
    rules.apply(after, seat, action, seededChance(1), (event) => events.push(event));
    return viewersOf(rules)
      .filter((viewer) => viewer !== seat && viewer !== 'referee')
      .map((viewer) => ({
        view: rules.view(after, viewer),
        events: events.filter((event) => maySee(viewer, event)),
        waitingOn: rules.waitingOn(after),
        legal: typeof viewer === 'number' ? rules.legal(after, viewer) : [],
      }));
  });
  if (othersToCome) deepStrictEqual(outcomes[0], outcomes[1], 'a sealed choice shows nothing');
}

/** The same action and chance results, on a clone and on a state rebuilt from the referee's view, with no listener. */
function checkRepeatable(rules: Rules, state: unknown, seat: number, action: unknown, seed: number) {
  const before = rules.view(state, 'referee');
  const results: number[] = [];
  const first = rules.clone(state);
  rules.apply(first, seat, action, notingChance(seededChance(seed), results), () => {});
  deepStrictEqual(rules.view(state, 'referee'), before, 'a clone is independent');
  const second = rules.fromView(before, NO_CHANCE);
  const script = scriptedChance(results);
  rules.apply(second, seat, copyJson(action), script);
  deepStrictEqual(script.unused(), 0);
  deepStrictEqual(rules.view(second, 'referee'), rules.view(first, 'referee'));
}

function playAndCheck(game: Game, fixture: Conformance, options: object, seed: number) {
  const rules = game.configure(options);
  deepStrictEqual(game.configure(copyJson(rules.options)).options, rules.options, 'options are complete JSON');
  const chance = seededChance(seed, 1);
  const drivers = upTo(rules.options.players).map((seat) => ({ name: `Driver ${seat + 1}`, kind: 'person' as const }));
  const names = drivers.map(({ name }) => name);
  const table = Table.start(rules, drivers, seededChance(seed));
  // Random play finds odd corners, and rookies reach the late game that random play seldom sees.
  const rookie = createBot(rules, 'rookie', chance);
  const rookieShare = chance.below(3) * 45;
  const state = rules.start(scriptedChance(table.record.opening.chance));

  while (rules.waitingOn(state).length > 0) {
    ok(table.record.entries.length < MAX_MOVES, 'the game ends');
    deepStrictEqual(rules.audit(state), undefined);
    deepStrictEqual(rules.result(state), undefined);
    const waiting = rules.waitingOn(state);
    for (const seat of upTo(drivers.length)) {
      deepStrictEqual(rules.legal(state, seat).length > 0, waiting.includes(seat), 'exactly those waited on can act');
    }
    if (waiting.length > 1) ok(rules.isSealed(state) || fixture.isOpenTalk?.(rules.view(state, 'referee')));
    const seat = pick(waiting, chance);
    const legal = rules.legal(state, seat);
    const action = chance.below(100) < rookieShare ? rookie.choose(rules.view(state, seat)) : pick(legal, chance);
    if (rules.isSealed(state) && legal.length > 1 && chance.below(2) === 0) {
      const [one, ...others] = legal;
      checkSealed(rules, state, seat, [one, pick(others, chance)]);
    }
    if (chance.below(SAMPLE) === 0) {
      deepStrictEqual(legal, copyJson(legal), 'actions are plain JSON');
      deepStrictEqual(new Set(legal.map((each) => JSON.stringify(each))).size, legal.length, 'no action is repeated');
      checkViews(rules, state, seed);
      checkRepeatable(rules, state, seat, action, seed);
    }
    const move = table.play(seat, table.prompt(seat)!.id, action)!;
    if (chance.below(SAMPLE * 4) === 0 && table.canTakeBack(seat)) {
      table.takeBack(seat);
      deepStrictEqual(table.view('referee'), rules.view(state, 'referee'), 'taking back restores the position');
      continue;
    }
    rules.apply(state, seat, action, scriptedChance(move.chance));
    for (const event of move.events) ok(!/undefined|NaN|\[object/.test(rules.comment(event, names) ?? ''));
  }

  checkViews(rules, state, seed);
  const result = rules.result(state)!;
  expect(result.scores).toHaveLength(drivers.length);
  for (const winner of result.winners) expect(result.scores[winner]).toBe(Math.max(...result.scores));
  const stored = readRecord(writeRecord(table.record));
  expect(new Table(stored.rules, stored.record, NO_CHANCE).result()).toEqual(result);
  expect(firstDifference(stored.rules, stored.record)).toBeUndefined();
}

describe.each(Object.values<Game>(games))('$id', (game) => {
  const fixture = fixtures.find((each) => each.game === game.id)!;
  const counts = upTo(game.players.max + 1).slice(game.players.min);

  test.each(counts)('keeps the contract with %i players, over generated options', async (players) => {
    await fc.assert(
      fc.property(fixture.options(players), fc.nat(), (options, seed) => {
        playAndCheck(game, fixture, { ...options, players }, seed);
      }),
      { seed: 57 + players, numRuns: RUNS, endOnFailure: true },
    );
  });

  test('keeps the contract with its default options', () => playAndCheck(game, fixture, { players: 4 }, 1));

  test.each([
    [{ players: game.players.max + 1 }, /players/],
    [{ players: game.players.min - 1 }, /players/],
    [{ players: 4, nonsense: true }, /nonsense/],
    [null, /object/],
  ])('refuses the options %j and says why', (options, cause) => {
    expect(() => game.configure(options)).toThrow(OptionsError);
    expect(() => game.configure(options)).toThrow(cause);
  });

  test('is finished by bots of every level, who choose only legal actions', () => {
    const rules = game.configure({ players: 4 });
    const drivers = upTo(4).map((seat) => ({ name: `Bot ${seat}`, kind: BOT_LEVELS[seat % BOT_LEVELS.length] }));
    const bots = drivers.map(({ kind }, seat) => createBot(rules, kind, seededChance(2, seat)));
    const table = Table.start(rules, drivers, seededChance(2));
    while (!table.result()) {
      const [seat] = table.botsToPlay();
      table.play(seat, table.prompt(seat)!.id, bots[seat].choose(table.view(seat), { iterations: 8 }));
    }
    expect(firstDifference(rules, table.record)).toBeUndefined();
  });
});
