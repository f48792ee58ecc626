// Fits a game's evaluation to races that its bots play against each other, and rewrites its bots/weights.ts.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { fitWeights } from '../dist/bots/fit.js';
import { wholeNumberArgument } from '../dist/cli/arguments.js';
import { pick, seededChance } from '../dist/engine/chance.js';
import { gameNamed, policyFor, strategyFor } from '../dist/games/index.js';

const across = (name, values, settings) =>
  values.flatMap((value) => settings.map((setting) => ({ [name]: value, ...setting })));
const fields = (...sizes) => sizes.map((players) => ({ players }));

/** The other tracks are left out, so that the ladder can measure on tracks that the weights have never seen. */
const TRAINING = {
  raceway57: {
    races: 12_000,
    positions: 6,
    settings: across('track', ['standard', 'sprint'], across('laps', [1, 2, 3], fields(2, 3, 4, 4, 4, 5))),
  },
  downforce: {
    races: 6000,
    positions: 6,
    settings: across('track', ['harbour', 'crosstown'], fields(2, 3, 4, 4, 4, 5, 6)),
  },
  'speed-circuit': {
    races: 1000,
    positions: 20,
    settings: across('track', ['alder-park', 'old-harbour'], across('laps', [1, 1, 1, 3], fields(4, 4, 3))),
  },
  rally: {
    races: 4000,
    positions: 8,
    settings: across(
      'talk',
      ['easy', 'medium', 'medium', 'hard', 'hard', 'hard'],
      [...across('difficulty', [-1, 0, 0, 1], fields(2, 3, 4)), { players: 3, driveOn: true }],
    ),
  },
};
/** One decision in this many is picked from the champion's shortlist, so that the fit sees more than the pro's habits. */
const EXPLORATION = 10;

function play(rules, strategy, keep, chance) {
  const pro = policyFor(rules, 'pro');
  const state = rules.start(chance);
  const positions = [];
  for (let quiet = 0; !rules.result(state); ) {
    if (strategy.isQuiet(state)) {
      const slot = quiet++ < keep ? positions.length : chance.below(quiet);
      if (slot < keep) positions[slot] = rules.clone(state);
    }
    const [seat] = rules.waitingOn(state);
    const legal = rules.legal(state, seat);
    let [action] = legal;
    if (legal.length > 1 && chance.below(EXPLORATION) === 0) {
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
  const examples = races.flatMap(({ strategy, positions, end }) =>
    positions.map((state) => {
      const all = strategy.forecasts[name].rows(state);
      const rows = all.filter((row) => row !== null);
      names = Object.keys(rows[0]);
      return {
        rows: rows.map((row) => names.map((feature) => row[feature] ?? 0)),
        outcome: strategy.forecasts[name].outcome(end).flatMap((row) => (all[row] ? rows.indexOf(all[row]) : [])),
      };
    }),
  );
  const { weights, loss } = fitWeights(examples);
  console.log(`${name}: ${examples.length} positions, ${names.length} weights, log loss ${loss.toFixed(4)}`);
  for (const { strategy } of races) strategy.forecasts[name].weights = weights;
  return Object.fromEntries(names.map((feature, at) => [feature, Number(weights[at].toFixed(3))]));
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
  const strategy = strategyFor(rules);
  return Array.from({ length: Math.ceil(races / training.settings.length) }, (_, race) =>
    play(rules, strategy, training.positions, seededChance(57, setting, race)),
  );
});
const fitted = Object.keys(played[0].strategy.forecasts).map((name) => [name, fit(name, played)]);
const file = `src/games/${game.id}/bots/weights.ts`;
writeFileSync(
  file,
  `// Written by \`npm run fit -- ${game.id}\`, from ${played.length} races.
export const WEIGHTS = ${JSON.stringify(Object.fromEntries(fitted), null, 2)};\n`,
);
execFileSync('npx', ['biome', 'format', '--write', file]);
