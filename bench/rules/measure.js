// Measures one game with one set of options, and boardgame.io beside it, and prints the rates as JSON.
import { createRequire } from 'node:module';
import { createBot, games, seededChance } from '../../dist/index.js';
import { importedTrack } from './imported-track.js';

const { game, options, seconds, races } = JSON.parse(process.argv[2]);
const rules = games[game].configure(
  options.track === 'imported' ? { ...options, track: importedTrack(game) } : options,
);
const ROUNDS = 5;
/** Both sides go on getting quicker for about eight rounds, while the compiler is at work. */
const WARM_UP_ROUNDS = 10;

/** Rookies and pros race, so that the positions are those of real play. Their choices are noted, to be played back. */
function recordRace(seed) {
  const chance = seededChance(seed);
  const state = rules.start(chance);
  const bots = ['rookie', 'pro'].map((level) => createBot(rules, level, seededChance(seed, 1)));
  const choices = [];
  const positions = [];
  for (let [seat] = rules.waitingOn(state); seat !== undefined; [seat] = rules.waitingOn(state)) {
    const chosen = JSON.stringify(bots[seat % 2].choose(rules.view(state, seat)));
    const legal = rules.legal(state, seat);
    const choice = legal.findIndex((action) => JSON.stringify(action) === chosen);
    if (choices.push(choice) % 20 === 0) positions.push({ state: rules.clone(state), view: rules.view(state, seat) });
    rules.apply(state, seat, legal[choice], chance);
  }
  return { seed, choices, positions, result: JSON.stringify(rules.result(state)) };
}

function playBack({ seed, choices }) {
  const chance = seededChance(seed);
  const state = rules.start(chance);
  for (const choice of choices) {
    const seat = rules.waitingOn(state)[0];
    rules.apply(state, seat, rules.legal(state, seat)[choice], chance);
  }
  return state;
}

/** One move adds to a counter and ends the turn. The rest of the state is the game's own referee view, untouched. */
function boardgameIo(view) {
  const { Client } = createRequire(import.meta.url)('boardgame.io/client');
  const counting = {
    setup: () => ({ ...structuredClone(view), counter: 0 }),
    disableUndo: true,
    moves: {
      count({ G, events }) {
        G.counter++;
        events.endTurn();
      },
    },
  };
  const moves = 200;
  // A fresh client for each game's worth of moves, or its growing log would slow it down.
  return () => {
    const client = Client({ game: counting, numPlayers: options.players, debug: false });
    client.start();
    for (let move = 0; move < moves; move++) client.moves.count();
    if (client.getState().G.counter !== moves) throw new Error('boardgame.io did not make its moves');
    client.stop();
    return moves;
  };
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Per second of this process's CPU time, so that the collector's threads count and other programs do not. */
function rateOf(work) {
  const start = cpuSeconds();
  let done = 0;
  while (cpuSeconds() - start < seconds / ROUNDS) done += work();
  return done / (cpuSeconds() - start);
}

const recorded = Array.from({ length: races }, (_, seed) => recordRace(seed));
for (const race of recorded) {
  if (JSON.stringify(rules.result(playBack(race))) !== race.result) throw new Error('A race played back differently');
}
const steps = recorded.reduce((total, { choices }) => total + choices.length, 0);
const positions = recorded.flatMap((race) => race.positions);
const midRace = rules.view(recorded[0].positions[recorded[0].positions.length >> 1].state, 'referee');
const chance = seededChance(0);
const works = {
  steps: () => recorded.map(playBack) && steps,
  peer: boardgameIo(midRace),
  clone: () => positions.map(({ state }) => rules.clone(state)).length,
  fromView: () => positions.map(({ view }) => rules.fromView(view, chance)).length,
};

// They take turns, after warming up, and each reports its median.
const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => Object.values(works).map(rateOf)).slice(
  WARM_UP_ROUNDS,
);
const medianOf = (at) => rounds.map((rates) => rates[at]).sort((a, b) => a - b)[ROUNDS >> 1];
const rates = Object.fromEntries(Object.keys(works).map((name, at) => [name, medianOf(at)]));
console.log(JSON.stringify({ ...rates, games: (rates.steps * races) / steps, bytes: JSON.stringify(midRace).length }));
