import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick, scriptedChance, seededChance } from '../engine/chance.ts';
import { OptionsError } from '../engine/errors.ts';
import { copyJson } from '../engine/json.ts';
import { standingMoves } from '../engine/record.ts';
import { eventsOf, moments } from './replay.ts';
import { Table } from './table.ts';
import { run, toyRules, toyTable } from './toy.fixture.ts';
import { firstDifference } from './verify.ts';

const refusal = (reason: string) => expect.objectContaining({ name: 'MoveError', reason });
const SEATS = [0, 1, 2];

test('a table needs a driver for each seat', () => {
  expect(() => Table.start(toyRules(), [{ name: 'Ann', kind: 'person' }], seededChance(1))).toThrow(OptionsError);
});

describe('prompts', () => {
  test('go only to the seats that are waited on', () => {
    const table = toyTable('0 pass', 'pro');
    expect(SEATS.map((seat) => table.prompt(seat) !== undefined)).toEqual([false, true, false]);
    expect([table.botsToPlay(), toyTable('0 call', 'pro').botsToPlay(), toyTable('', 'pro').botsToPlay()]).toEqual([
      [1],
      [1, 2],
      [],
    ]);
  });

  test('are answered into the record, with the chance, events and patch of the move', () => {
    const table = Table.start(toyRules(), toyTable().record.drivers, scriptedChance([0, 3]));
    const move = table.play(0, 0, 'roll');
    expect(move).toMatchObject({ seat: 0, action: 'roll', chance: [3], events: [{ type: 'roll' }] });
    expect(move?.patch).toContainEqual({ op: 'replace', path: '/points/0', value: 4 });
    expect(table.record.entries).toEqual([move]);
  });

  test('can be answered twice alike without harm, even after the race', () => {
    const table = toyTable('0 step, 0 stop');
    expect([table.play(0, 0, 'step'), table.play(0, 1, 'stop')]).toEqual([undefined, undefined]);
    expect(table.record.entries).toHaveLength(2);
    expect(table.record.result).toEqual({ winners: [0], scores: [1, 0, 0] });
  });

  test.each([
    ['a second, different answer', '0 step', 0, 0, 'pass', 'stale'],
    ['a prompt not yet given', '', 0, 1, 'pass', 'stale'],
    ['a prompt from before an undo', '0 pass, 0 back, 0 pass', 1, 0, 'pass', 'stale'],
    ['a seat out of turn', '', 1, 0, 'pass', 'stale'],
    ['a seat that is not there', '', 7, 0, 'pass', 'stale'],
    ['a move after the race', '0 stop', 1, 0, 'pass', 'stale'],
    ['an illegal action', '', 0, 0, 'yield', 'illegal'],
    ['no action', '', 0, 0, undefined, 'illegal'],
  ])('refuse %s and change nothing', (_, script, seat, id, action, reason) => {
    const table = toyTable(script);
    expect(() => table.play(seat, id, action)).toThrow(refusal(reason));
    expect([table.record, table.view('referee')]).toEqual([toyTable(script).record, toyTable(script).view('referee')]);
  });

  test('stay open while others make and withdraw sealed choices', () => {
    const table = toyTable('0 call');
    const { id } = table.prompt(2)!;
    expect(run(table, '0 1, 1 2, 0 back').play(2, id, 3)).toMatchObject({ action: 3 });
  });
});

describe('a decision with one answer', () => {
  test('is taken for the seat', () => {
    expect(toyTable('0 push').playForced()).toMatchObject({ seat: 1, action: 'yield', forced: true });
  });

  test.each(['0 quiz', '0 pass', '0 stop'])('is not found after "%s"', (script) => {
    expect(toyTable(script).playForced()).toBeUndefined();
  });
});

describe('undo', () => {
  test.each([
    ['a plain move', '0 roll, 1 pass, 2 pass', '0 step', 'person'],
    ["a move that showed the seat's own secret", '', '0 show', 'person'],
    ['a move and the forced moves after it', '', '0 push, forced', 'person'],
    ["a move and the bots' plain answers", '', '0 pass, 1 step, 1 pass', 'pro'],
    ["a call for bids and the bots' bids", '', '0 call, 1 2, 2 3', 'pro'],
    ['a move that another person answered and took back', '', '0 pass, 1 step, 1 back', 'person'],
    ['its last decision, not its forced move', '', '0 pass, 1 pass, 2 push, forced', 'pro'],
  ] as const)('takes back %s', (_, before, after, others) => {
    const table = run(toyTable(before, others), after);
    const entries = copyJson(table.record.entries);
    expect(table.canTakeBack(0)).toBe('undo');
    const undo = table.takeBack(0);
    expect(table.view('referee')).toEqual(toyTable(before).view('referee'));
    expect(table.record.entries).toEqual([...entries, undo]);
  });

  test('goes back one decision at a time, as far as the last roll', () => {
    const table = toyTable('0 pass, 1 pass, 2 roll, 0 step, 0 step, 0 back', 'pro');
    expect(table.view(0).points[0]).toBe(1);
    expect(run(table, '0 back').view(0).points[0]).toBe(0);
    expect(table.canTakeBack(0)).toBeUndefined();
  });

  test.each([
    ['no move', '', 'person'],
    ['a roll', '0 roll', 'person'],
    ["a bot's roll", '0 pass, 1 roll', 'pro'],
    ["a bot's reveal", '0 pass, 1 show', 'pro'],
    ["another person's move", '0 pass, 1 step', 'person'],
    ["another person's only answer, when they were asked", '0 quiz, 1 yield', 'person'],
    ["another person's sealed choice", '0 call, 1 2', 'person'],
    ['the last sealed choice', '0 call, 1 1, 2 2, 0 3', 'pro'],
    ['the end of the race', '0 stop', 'person'],
  ] as const)('is refused after %s', (_, script, others) => {
    const table = toyTable(script, others);
    expect(table.canTakeBack(0)).toBeUndefined();
    expect(() => table.takeBack(0)).toThrow(refusal('cannot-undo'));
  });
});

describe('a sealed choice', () => {
  test("can be withdrawn and made again, while the others' stand", () => {
    const table = toyTable('0 call, 0 1, 1 2');
    expect(table.canTakeBack(0)).toBe('withdraw');
    expect(run(table, '0 back').view('referee').bids).toEqual([0, 2, 0]);
    expect(table.waitingOn()).toEqual([0, 2]);
    expect(run(table, '0 3, 2 1').view(0).points).toEqual([3, 2, 1]);
  });

  test('stays withdrawn when a later one is withdrawn too', () => {
    expect(toyTable('0 call, 0 1, 1 2, 0 back, 1 back').view('referee').bids).toEqual([0, 0, 0]);
    expect(toyTable('0 call, 0 1, 1 2, 0 back, 2 3, 1 back').view('referee').bids).toEqual([0, 0, 3]);
  });
});

test('a replay leaves out what was taken back', () => {
  const { rules, record } = toyTable('0 step, 0 show, 0 back, 0 pass');
  expect(eventsOf(record).map((event) => event.type)).toEqual(['step', 'pass']);
  expect([...moments(rules, record)].map(({ entries, state }) => [entries, state.turn])).toEqual([
    [0, 0],
    [1, 0],
    [4, 1],
  ]);
});

describe('resuming', () => {
  test('uses the patches, so a change of rules does not disturb what was played', () => {
    const { record } = toyTable('0 step, 0 step');
    const table = new Table(toyRules(10), copyJson(record), seededChance(2));
    expect(run(table, '0 step').view(0).points).toEqual([12, 0, 0]);
  });

  test('remembers the answers already taken', () => {
    const table = new Table(toyRules(), copyJson(toyTable('0 step').record), seededChance(2));
    expect(table.play(0, 0, 'step')).toBeUndefined();
  });

  test('after any mix of moves and take-backs gives the same table, which is just its standing moves', async () => {
    const facts = (table: Table<any>) => [
      table.view('referee'),
      SEATS.map((seat) => [table.prompt(seat), table.canTakeBack(seat)]),
    ];
    await fc.assert(
      fc.property(fc.nat(), fc.constantFrom('person', 'pro'), (seed, others) => {
        const table = toyTable('', others);
        const chance = seededChance(seed);
        for (let turn = 0; turn < 40; turn++) {
          const seat = pick(SEATS, chance);
          const prompt = table.prompt(seat);
          if (table.canTakeBack(seat) && chance.below(2)) table.takeBack(seat);
          else if (prompt && !table.playForced()) {
            table.play(
              seat,
              prompt.id,
              pick(
                prompt.legal.filter((action) => action !== 'stop'),
                chance,
              ),
            );
          }
        }
        const { rules, record } = table;
        expect(facts(new Table(rules, copyJson(record), chance))).toEqual(facts(table));
        expect(firstDifference(rules, record)).toBeUndefined();
        const state = rules.start(scriptedChance(record.opening.chance));
        for (const move of standingMoves(record.entries).map((index) => record.entries[index] as any)) {
          expect(rules.legal(state, move.seat)).toContain(move.action);
          rules.apply(state, move.seat, move.action, scriptedChance(move.chance));
        }
        expect(table.view('referee')).toEqual(rules.view(state, 'referee'));
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('verifying', () => {
  const played = () => copyJson(toyTable('0 roll, 1 step, 1 step, 1 back, 1 stop').record) as any;

  test('finds no difference under the same rules', () => expect(firstDifference(toyRules(), played())).toBeUndefined());

  test('names the first move that a change of rules alters, and how', () => {
    expect(firstDifference(toyRules(10), played())).toMatch(/^At move 2 \(Bob\): .* 10 for view\.points\.1/);
  });

  test.each<[string, (record: any) => unknown, RegExp]>([
    ['the opening', (record) => (record.opening.view.luck = 9), /^At the start: .*view\.luck/],
    ['an action', (record) => (record.entries[1].action = 'fly'), /^At move 2 .*"fly" is not legal/],
    ['a seat', (record) => (record.entries[1].seat = 2), /^At move 2 \(Cat\): it is not their turn/],
    ['a missing roll', (record) => record.entries[0].chance.pop(), /^At move 1 .*more chance results/],
    ['a spare roll', (record) => record.entries[0].chance.push(1), /^At move 1 .*chance\.1/],
    ['an event', (record) => (record.entries[1].events[0].type = 'pass'), /^At move 2 .*events\.0\.type/],
    ['an undo', (record) => (record.entries[3].cancels = [1, 2]), /^At move 4 .*view\.points\.1/],
    ['the result', (record) => (record.result.winners = [2]), /^At the finish: .*winners/],
  ])('names a change to %s', (_, spoil, difference) => {
    const record = played();
    spoil(record);
    expect(firstDifference(toyRules(), record)).toMatch(difference);
  });
});
