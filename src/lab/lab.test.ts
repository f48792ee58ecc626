import { describe, expect, test } from 'vitest';
import { readCsv } from '../engine/csv.ts';
import { GAME_IDS } from '../engine/game.ts';
import { sum } from '../engine/lists.ts';
import { leadCounter } from '../engine/study.ts';
import { TRACKS } from '../games/raceway57/tracks.ts';
import { compileTrack } from '../track/compile.ts';
import { passingPlaces } from '../track/distance.ts';
import { racePosition } from '../track/track.ts';
import { compare } from './comparison.ts';
import { runBatch } from './experiment.ts';
import { findingsAsCsv, findingsAsJson } from './exports.ts';
import { findingsAsHtml } from './page/document.tsx';
import { planFor } from './plan.ts';
import { runLab } from './run.ts';

const SPRINT = { track: 'sprint', laps: 1 };

async function ask(question, { count = 1, stopAt = Infinity } = {}) {
  const plan = planFor({
    game: 'raceway57',
    players: 3,
    bots: ['random'],
    races: 40,
    seed: 1,
    sides: [SPRINT],
    ...question,
  });
  const stopper = new AbortController();
  let sent = 0;
  // With several workers, every other batch comes back late.
  const run = async (batch) => {
    if (count > 1 && sent++ % 2 === 0) await new Promise((resolve) => setTimeout(resolve, 2));
    return structuredClone(runBatch(batch));
  };
  const onProgress = (done) => done >= stopAt && stopper.abort();
  return (await runLab(plan, { count, run }, { signal: stopper.signal, onProgress }))!;
}

const measure = (report, id) => report.measures.find((found) => found.id === id);
const rows = (report, id) => report.breakdowns.find((found) => found.id === id).rows;

test.each(GAME_IDS)('%s gives the same findings however its races are shared out', async (game) => {
  const question = { game, races: 5, sides: [{ raceway57: SPRINT, 'speed-circuit': { laps: 1 } }[game] ?? {}] };
  const [alone, shared] = [await ask(question), await ask(question, { count: 3 })];
  expect(findingsAsJson(shared)).toBe(findingsAsJson(alone));
  const [report] = alone.reports;
  expect(measure(report, 'length')).toMatchObject({ races: 5 });
  for (const { kind, spaces } of report.heat) {
    expect(sum(spaces.map(({ count }) => count))).toBeCloseTo(measure(report, kind).mean * 5);
  }
});

test('a run that is stopped reports what a shorter run would have', async () => {
  const stopped = await ask({ races: 1e6 }, { count: 2, stopAt: 3 });
  const { races } = stopped.reports[0];
  expect(races).toBeLessThan(1000);
  expect(stopped.reports).toEqual((await ask({ races })).reports);
});

test('a failure in a worker ends the run', async () => {
  const plan = planFor({ game: 'rally', players: 2, bots: ['random'], races: 9, seed: 1, sides: [{}] });
  const workers = { count: 2, run: () => Promise.reject(new Error('out of memory')) };
  await expect(runLab(plan, workers, { signal: new AbortController().signal, onProgress() {} })).rejects.toThrow(
    'out of memory',
  );
});

describe('what is counted', () => {
  test('a lead changes when another car is alone in front', () => {
    const lead = leadCounter();
    for (const positions of [
      [0, 0],
      [2, 1],
      [3, 3],
      [5, 4],
      [5, 6],
      [9, 6],
    ])
      lead.see(positions);
    expect(lead.changes()).toBe(2);
  });

  test('a pass is placed on the first space beyond a rival that was ahead', () => {
    const track = compileTrack(TRACKS[0]);
    const [from, ...path] = track.sections
      .map((lanes) => lanes[0])
      .find((lane) => lane.length >= 4)!
      .slice(0, 4);
    const rivals = [from, path[0], path[2]].map((space) => racePosition(track, 1, space));
    expect(passingPlaces(track, 1, from, path, rivals)).toEqual([path[1]]);
  });

  test('Raceway 57 has one winning lane a race, and no cards with the die only', async () => {
    const [report] = (await ask({ sides: [{ ...SPRINT, dieOnly: true }] })).reports;
    expect(report.breakdowns.map(({ id }) => id)).toEqual(['grid']);
    expect(rows(report, 'grid').map(({ label, entrants }) => [label, entrants])).toEqual([
      ['Lane 1', 40],
      ['Lane 2', 40],
      ['Lane 3', 40],
    ]);
    expect(sum(rows(report, 'grid').map(({ wins }) => wins))).toBe(40);
    expect(measure(report, 'blocks').mean).toBeGreaterThan(0);
  });

  test('a lone Speed Circuit car is never blocked, passed or led, but random driving spins it', async () => {
    const sides = [{ laps: 1, twoCars: false }];
    const [report] = (await ask({ game: 'speed-circuit', players: 1, races: 30, sides })).reports;
    expect(['blocks', 'passes', 'leadChanges'].map((id) => measure(report, id).most)).toEqual([0, 0, 0]);
    expect(measure(report, 'spins').mean).toBeGreaterThan(0);
    expect(sum(rows(report, 'build').map(({ entrants }) => entrants))).toBe(30);
    expect(rows(report, 'grid')[0].winRate + measure(report, 'retirements').mean).toBeCloseTo(1);
  });

  test('Downforce credits each win to one power, and only to powers in play', async () => {
    const [report] = (await ask({ game: 'downforce', races: 12, sides: [{ powers: 'base' }] })).reports;
    const powers = rows(report, 'power');
    expect([sum(powers.map(({ wins }) => wins)), sum(powers.map(({ entrants }) => entrants))]).toEqual([12, 36]);
    expect(powers.map(({ label }) => label)).not.toContain('Bold');
  });

  test.each([
    [{}, ['easy', 'medium', 'hard']],
    [{ talk: 'hard' }, ['hard']],
  ])('Rally with %j is reported at %j', async (options, levels) => {
    const [report] = (await ask({ game: 'rally', races: 2, sides: [options] })).reports;
    expect(report.levels!.map(({ level }) => level)).toEqual(levels);
    expect(sum(rows(report, 'stage').map(({ entrants }) => entrants))).toBe(measure(report, 'length').mean * 2);
  });
});

describe('a comparison', () => {
  test('finds that two laps take longer than one', async () => {
    const { comparison } = await ask({ sides: [SPRINT, { ...SPRINT, laps: 2 }] });
    expect(comparison!.verdict).toBe('The difference is real');
    expect(comparison!.differences[0]).toMatchObject({
      isReal: true,
      inWords: expect.stringMatching(/^Race length: up/),
    });
  });

  test('puts the same rules with another seed down to luck', async () => {
    const [[a], [b]] = [(await ask({})).reports, (await ask({ seed: 2 })).reports];
    expect(b.movesPerRace).not.toBe(a.movesPerRace);
    expect(compare(a, b).verdict).toBe('No real difference was found');
  });

  test('gives no verdict on a few races', async () => {
    const { comparison } = await ask({ races: 5, sides: [SPRINT, { ...SPRINT, laps: 3 }] });
    expect(comparison).toMatchObject({ verdict: 'Too few races to tell', isReal: false });
  });
});

test("a track's name stays text in the report and the spreadsheet", async () => {
  const name = '=<script>alert(1)</script>';
  const findings = await ask({ races: 2, sides: [{ laps: 1, track: { ...TRACKS[1], name } }] });
  const html = findingsAsHtml(findings);
  expect(html).toContain('&lt;script');
  expect(html).not.toMatch(/<script|\b(src|href)=|url\(/);
  const csv = findingsAsCsv(findings);
  expect(csv).toContain(`"'${name}`);
  const [first] = readCsv(csv, {
    columns: { row: ['Row'], value: ['Value'] },
    required: ['row', 'value'],
    maxBytes: 1e6,
  }).rows;
  expect([first.text('row'), first.number('value')]).toEqual([
    'Race length',
    measure(findings.reports[0], 'length').mean,
  ]);
});
