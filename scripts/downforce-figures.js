// The balance figures in docs/figures.md. Usage: node scripts/downforce-figures.js [races]
import { pro } from '../dist/games/downforce/bots/pro.js';
import { TRACKS } from '../dist/games/downforce/tracks.js';
import { POWERS } from '../dist/games/downforce/types.js';
import { games, seededChance } from '../dist/index.js';

const PLAYERS = 4;
const races = Number(process.argv[2] ?? 10_000);

function play(rules, race, choose) {
  const chance = seededChance(1, race);
  const state = rules.start(chance);
  for (let seats = rules.waitingOn(state); seats.length > 0; seats = rules.waitingOn(state)) {
    rules.apply(state, seats[0], choose(state, seats[0], rules.legal(state, seats[0]), chance), chance);
  }
  return state;
}

function balance(rules) {
  const policy = pro(rules);
  const tally = Object.fromEntries(POWERS.map((power) => [power, { held: 0, won: 0 }]));
  let [finishers, poleWins] = [0, 0];
  for (let race = 0; race < races; race++) {
    const state = play(rules, race, policy.choose);
    finishers += state.finished.length;
    poleWins += Number(state.finished[0] === state.grid[0]);
    for (const power of state.powers) tally[power].held++;
    tally[state.powers[rules.result(state).winners[0]]].won++;
  }
  return {
    'cars finishing, %': Number(((100 * finishers) / 6 / races).toFixed(1)),
    'pole car first, %': Number(((100 * poleWins) / races).toFixed(1)),
    ...Object.fromEntries(
      POWERS.map((power) => [power, Number(((PLAYERS * tally[power].won) / tally[power].held).toFixed(2))]),
    ),
  };
}

const table = {};
for (const { id } of TRACKS) {
  const rules = games.downforce.configure({ players: PLAYERS, track: id });
  for (const [row, figure] of Object.entries(balance(rules))) {
    table[row] = { ...table[row], [id]: figure };
  }
}
console.table(table);
