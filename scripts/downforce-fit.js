// Fits the Downforce pro's weights by self-play, and prints them. Usage: node scripts/downforce-fit.js [races]
// In each race every seat plays with each weight nudged up or down at random, and the weights drift towards the winners.
import { VALUES } from '../dist/games/downforce/bots/bidding.js';
import { WEIGHTS } from '../dist/games/downforce/bots/outlook.js';
import { pro } from '../dist/games/downforce/bots/pro.js';
import { TRACKS } from '../dist/games/downforce/tracks.js';
import { games, seededChance } from '../dist/index.js';

const races = Number(process.argv[2] ?? 20_000);
const RATE = 0.004;
const knobs = [WEIGHTS, VALUES].flatMap((group) =>
  Object.entries(group).map(([name, value]) => ({ group, name, value, nudge: 0.05 + value / 3 })),
);
const tables = TRACKS.map(({ id }) => games.downforce.configure({ players: 4, track: id }));
const policies = tables.map(pro);

for (let race = 0; race < races; race++) {
  const [rules, policy] = [tables[race % tables.length], policies[race % tables.length]];
  const chance = seededChance(race);
  const state = rules.start(chance);
  const nudges = state.hands.map(() => knobs.map(({ nudge }) => (chance.below(2) ? nudge : -nudge)));
  while (!rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    knobs.forEach(({ group, name, value }, knob) => (group[name] = Math.max(0.001, value + nudges[seat][knob])));
    rules.apply(state, seat, policy.choose(state, seat, rules.legal(state, seat), chance), chance);
  }
  const { scores, winners } = rules.result(state);
  const rewards = scores.map((score, seat) => score / 10 + Number(seat === winners[0]));
  const mean = rewards.reduce((total, reward) => total + reward) / rewards.length;
  rewards.forEach((reward, seat) => {
    const pull = RATE * (1.2 - race / races) * (reward - mean);
    knobs.forEach((knob, at) => (knob.value = Math.max(0, knob.value + pull * nudges[seat][at])));
  });
}
for (const { name, value } of knobs) console.log(name, value.toFixed(2));
