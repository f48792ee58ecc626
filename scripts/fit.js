// Fits a game's evaluation to races that its bots play against each other, and rewrites its bots/weights.ts.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { fitNetwork, meanLoss, weightsOf } from '../dist/bots/fit.js';
import { networkOf } from '../dist/bots/forecast.js';
import { wholeNumberArgument } from '../dist/cli/arguments.js';
import { pick, seededChance } from '../dist/engine/chance.js';
import { best } from '../dist/engine/lists.js';
import { gameNamed, policyFor, strategyFor } from '../dist/games/index.js';

const across = (name, values, settings) =>
  values.flatMap((value) => settings.map((setting) => ({ [name]: value, ...setting })));
const fields = (...sizes) => sizes.map((players) => ({ players }));

/**
 * The other tracks are left out, so that the ladder can measure on tracks that the weights have never seen. One decision
 * in `exploration` is picked from the champion's shortlist, so that the fit sees more than the pro's habits. A crew's
 * whims would only make every position look worse than it is, so Rally has none.
 */
const TRAINING = {
  raceway57: {
    races: 30_000,
    positions: 8,
    exploration: 20,
    settings: across('track', ['standard', 'sprint'], across('laps', [1, 2, 3], fields(2, 3, 4, 4, 4, 5))),
  },
  downforce: {
    races: 24_000,
    positions: 10,
    exploration: 25,
    settings: across(
      'track',
      ['harbour', 'parkland', 'crosstown'],
      [...fields(2, 3, 4, 4, 4, 5, 6), { players: 4, oddsBetting: true }],
    ),
  },
  'speed-circuit': {
    races: 4800,
    positions: 30,
    exploration: 15,
    settings: across('track', ['alder-park', 'old-harbour'], across('laps', [1, 1, 1, 3], fields(4, 4, 3))),
  },
  rally: {
    races: 16_000,
    // A lost rally is a short one, so the same few from each would make losing look more common than it is.
    positions: Infinity,
    exploration: 0,
    settings: across(
      'talk',
      ['easy', 'medium', 'medium', 'hard', 'hard', 'hard'],
      [...across('difficulty', [-1, 0, 0, 1], fields(2, 3, 4)), { players: 3, driveOn: true }],
    ),
  },
};
/** Before the start, a whim makes the races more varied and spoils no position, so there are many. */
const EXPLORATION_BEFORE_THE_START = 4;
/** Each forecast is fitted in each of these ways, and the one that does best on races held back is kept. */
const NETWORKS = [
  { hiddenUnits: 0, passes: 4, shrinkage: 0 },
  { hiddenUnits: 12, passes: 5, shrinkage: 0.001 },
  { hiddenUnits: 20, passes: 8, shrinkage: 0.0001 },
];
/** One race in this many is held back. */
const HELD_BACK = 8;

/** Keeps the starting position, and a fair sample of the other quiet ones. */
function play({ rules, strategy, pro }, { positions: keep, exploration }, chance) {
  const state = rules.start(chance);
  const positions = [];
  for (let quiet = 0; !rules.result(state);) {
    if (strategy.isQuiet(state)) {
      const slot = quiet++ < keep ? positions.length : 1 + chance.below(quiet - 1);
      if (slot < keep) positions[slot] = rules.clone(state);
    }
    const [seat] = rules.waitingOn(state);
    const legal = rules.legal(state, seat);
    let [action] = legal;
    if (legal.length > 1 && exploration && chance.below(quiet ? exploration : EXPLORATION_BEFORE_THE_START) === 0) {
      ({ action } = pick(
        strategy.shortlist(state, seat, legal, chance).filter(({ doubt }) => doubt < 1),
        chance,
      ));
    } else if (legal.length > 1) action = pro.choose(state, seat, legal, chance);
    rules.apply(state, seat, action, chance);
  }
  return { strategy, positions, end: state };
}

function fit(name, races) {
  let names = [];
  const examplesIn = ({ strategy, positions, end }) =>
    positions.flatMap((state) => {
      const all = strategy.forecasts[name].rows(state);
      const rows = all.filter((row) => row !== null);
      if (rows.length === 0) return [];
      names = Object.keys(rows[0]);
      return {
        rows: rows.map((row) => new Float64Array(Object.values(row))),
        outcome: strategy.forecasts[name]
          .outcome(end, state)
          .flatMap((row) => (all[row] ? rows.indexOf(all[row]) : [])),
      };
    });
  const examples = races.filter((_, race) => race % HELD_BACK > 0).flatMap(examplesIn);
  const heldBack = races.filter((_, race) => race % HELD_BACK === 0).flatMap(examplesIn);
  const weights = best(
    NETWORKS.map((training) => weightsOf(fitNetwork(examples, training, seededChance(57)), names)),
    (tried) => {
      const loss = meanLoss(networkOf(tried), heldBack);
      console.log(
        `${name}: ${examples.length} positions, ${tried.hidden.length} hidden units, log loss ${loss.toFixed(4)}`,
      );
      return -loss;
    },
  );
  for (const { strategy } of races) strategy.forecasts[name].network = networkOf(weights);
  return weights;
}

const command = new Command('npm run fit --')
  .argument('<game>')
  .option('--races <count>', 'how many races to learn from', wholeNumberArgument(1, 1e6))
  .parse();
const game = gameNamed(command.args[0]);
const training = TRAINING[game.id];
const races = command.opts().races ?? training.races;
const played = training.settings.flatMap((options, setting) => {
  const rules = game.configure(options);
  const table = { rules, strategy: strategyFor(rules), pro: policyFor(rules, 'pro') };
  return Array.from({ length: Math.ceil(races / training.settings.length) }, (_, race) =>
    play(table, training, seededChance(57, setting, race)),
  );
});
const fitted = Object.keys(played[0].strategy.forecasts).map((name) => [name, fit(name, played)]);
const file = `src/games/${game.id}/bots/weights.ts`;
writeFileSync(
  file,
  `// Written by \`npm run fit -- ${game.id}\`, from ${played.length} races.
export const WEIGHTS = ${JSON.stringify(Object.fromEntries(fitted))};\n`,
);
execFileSync('npx', ['biome', 'format', '--write', file]);
