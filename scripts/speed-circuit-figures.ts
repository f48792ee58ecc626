// The figures in docs/figures.md: node scripts/speed-circuit-figures.ts optimum|builds|pole|rookies [races]
import { NO_CHANCE, pick, seededChance } from '../src/engine/chance.ts';
import type { Rules } from '../src/engine/game.ts';
import { sum, upTo } from '../src/engine/lists.ts';
import { aloneOnGrid, expectedTurns, SMALL_TRACK } from '../src/games/speed-circuit/bots/exact.fixture.ts';
import { pro } from '../src/games/speed-circuit/bots/pro.ts';
import { rookie } from '../src/games/speed-circuit/bots/rookie.ts';
import { rankedBuilds } from '../src/games/speed-circuit/bots/workshop.ts';
import { ATTRIBUTES } from '../src/games/speed-circuit/charts.ts';
import { buildFrom, rating } from '../src/games/speed-circuit/garage.ts';
import { speedCircuit } from '../src/games/speed-circuit/index.ts';
import { raceOf } from '../src/games/speed-circuit/options.ts';
import { runningOrder } from '../src/games/speed-circuit/scoring.ts';
import { TRACKS } from '../src/games/speed-circuit/tracks.ts';
import type { Build, SpeedCircuit, State } from '../src/games/speed-circuit/types.ts';

type SpeedRules = Rules<SpeedCircuit>;
const [figure, races = '100'] = process.argv.slice(2);
const seeds = upTo(Number(races));
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function nameOf({ options }: SpeedRules, build: Build): string {
  return `${ATTRIBUTES.map((attribute) => rating(options.charts, build, attribute)).join('/')} ${build.downforce}`;
}

function finish(rules: SpeedRules, seed: number, state = rules.start(NO_CHANCE), level = pro): State {
  const policy = level(rules);
  const chance = seededChance(seed);
  while (state.phase !== 'over') {
    const [seat] = rules.waitingOn(state);
    rules.apply(state, seat, policy.choose(state, seat, rules.legal(state, seat), chance), chance);
  }
  return state;
}

function optimum(): void {
  const rules = speedCircuit.configure({ players: 1, twoCars: false, laps: 1, track: SMALL_TRACK });
  const policy = pro(rules);
  for (const build of [rankedBuilds(raceOf(rules.options), 5)[0].build, buildFrom([1, 1, 1, 1, 1], 'strong')]) {
    const start = aloneOnGrid(rules, build);
    const exact = expectedTurns(rules, start, (state) => rules.legal(state, 0));
    const turns = expectedTurns(rules, start, (state) => [policy.choose(state, 0, rules.legal(state, 0), NO_CHANCE)]);
    console.log(
      nameOf(rules, build),
      `optimum ${exact.toFixed(3)}, pro ${turns.toFixed(3)}, +${percent(turns / exact - 1)}`,
    );
  }
}

/** Each track's own build, driven alone by pro on every track. */
function builds(): void {
  const everywhere = TRACKS.map((track) => speedCircuit.configure({ players: 1, twoCars: false, track }));
  const own = everywhere.map((rules) => rankedBuilds(raceOf(rules.options), 5)[0].build);
  console.log(own.map((build) => nameOf(everywhere[0], build)).join(' | '));
  for (const rules of everywhere) {
    const means = own.map((build) => {
      const finished = seeds
        .map((seed) => finish(rules, seed, aloneOnGrid(rules, build)))
        .filter(({ cars }) => cars[0].status === 'finished');
      return (sum(finished.map(({ turn }) => turn)) / finished.length).toFixed(1);
    });
    console.log(rules.options.track.name, means.join(' | '));
  }
}

/** Eight single cars, all driven by pro and built alike, so that only the grid tells them apart. */
/**
 * Identical pros would run the same race every time, so each car draws one of the pro's favourite builds. They share a
 * start speed, which leaves the grid to the dice.
 */
function mixedField(rules: SpeedRules, seed: number): State {
  const chance = seededChance(seed, 1);
  const state = rules.start(NO_CHANCE);
  const ranked = rankedBuilds(raceOf(rules.options), 5).map(({ build }) => build);
  const builds = ranked.filter(({ startSpeed }) => startSpeed === ranked[0].startSpeed).slice(0, 5);
  while (state.phase === 'garage') {
    rules.apply(state, rules.waitingOn(state)[0], { type: 'build', build: pick(builds, chance) }, chance);
  }
  return state;
}

function pole(): void {
  for (const track of TRACKS) {
    const rules = speedCircuit.configure({ players: 8, track });
    const results = seeds.map((seed) => {
      const state = finish(rules, seed, mixedField(rules, seed));
      return runningOrder(raceOf(rules.options), state).map((car) => state.cars[car].gridPlace);
    });
    const slots = upTo(8).map((slot) => {
      const places = results.map((order) => order.indexOf(slot + 1) + 1);
      return `${(sum(places) / places.length).toFixed(1)} (${places.filter((place) => place === 1).length})`;
    });
    console.log(track.name, slots.join(' | '));
  }
}

function rookies(): void {
  for (const track of TRACKS) {
    const rules = speedCircuit.configure({ players: 8, track });
    const cars = seeds.flatMap((seed) => finish(rules, seed, rules.start(NO_CHANCE), rookie).cars);
    console.log(track.name, percent(cars.filter(({ status }) => status === 'finished').length / cars.length));
  }
}

const measure = new Map([optimum, builds, pole, rookies].map((each) => [each.name, each])).get(figure);
if (measure) measure();
else console.error('Choose a figure: optimum, builds, pole or rookies.');
