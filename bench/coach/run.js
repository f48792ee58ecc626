// Checks the coach's estimates against the results of races between bots, and times its reviews.
import { Command, Option } from 'commander';
import { wholeNumberArgument } from '../../dist/cli/arguments.js';
import { entryFor, review } from '../../dist/coach/review.js';
import { seededChance, shuffled } from '../../dist/engine/chance.js';
import { GAME_IDS } from '../../dist/engine/game.js';
import { upTo } from '../../dist/engine/lists.js';
import { createAnalyst, createBot, gameNamed, strategyFor } from '../../dist/games/index.js';
import { botName } from '../../dist/table/bot-names.js';
import { Table } from '../../dist/table/table.js';
import { Calibration } from './calibration.js';
import { checkClaims } from './claims.js';

const SEATS = 4;
const HINTS_IN_A_RACE = 4;
const HINT_BUDGET = { iterations: 100 };

const wholeNumber = wholeNumberArgument(0, 1e9);

const program = new Command('npm run bench:coach --')
  .addOption(new Option('--games <game...>', 'the games to check').choices(GAME_IDS).default(GAME_IDS))
  .addOption(new Option('--bots <level>', 'who drives').choices(['rookie', 'pro']).default('pro'))
  .option('--races <count>', 'races for the calibration', wholeNumber, 300)
  .option('--claims <count>', 'races in which a pro takes the advice', wholeNumber, 0)
  .option('--reviews <count>', 'races to review', wholeNumber, 1)
  .option('--seed <number>', 'the seed of the races', wholeNumber, 7000);
const { games, bots: level, races, claims, reviews, seed } = program.parse().opts();

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const botsFor = (rules, race) => upTo(SEATS).map((seat) => createBot(rules, level, seededChance(seed, race, seat)));

function calibrate(rules, isCrew) {
  const strategy = strategyFor(rules);
  const analyst = createAnalyst(rules, seededChance(seed));
  const [chart, hints] = [new Calibration(), new Calibration()];
  for (let race = 0; race < races; race++) {
    const chance = seededChance(seed, race);
    const bots = botsFor(rules, race);
    const state = rules.start(chance);
    const points = [];
    const decisions = [];
    while (!rules.result(state)) {
      if (strategy.isQuiet(state)) points.push(analyst.chances(state));
      const [seat] = rules.waitingOn(state);
      const view = rules.view(state, seat);
      const action = bots[seat].choose(view);
      if (rules.legal(state, seat).length > 1) decisions.push({ seat, view, action });
      rules.apply(state, seat, action, chance);
    }
    const { winners } = rules.result(state);
    for (const chances of points) {
      for (const seat of upTo(isCrew ? 1 : SEATS)) chart.add(race, chances[seat], winners.includes(seat));
    }
    // What a hint would have said of the move that was then played.
    for (const { seat, view, action } of shuffled(decisions, chance).slice(0, HINTS_IN_A_RACE)) {
      const ranking = analyst.rank(view, HINT_BUDGET, [action]);
      hints.add(race, entryFor(ranking, action).chance, winners.includes(seat));
    }
  }
  console.log(
    `The chart, with every secret known\n${chart.toString()}\nHints, from one seat's view\n${hints.toString()}`,
  );
}

function timeReview(rules, race) {
  const drivers = upTo(SEATS).map((seat) => ({ name: botName(seat + 1), kind: level }));
  const table = Table.start(rules, drivers, seededChance(seed, race));
  const bots = botsFor(rules, race);
  while (!table.result()) {
    const [seat] = table.waitingOn();
    table.play(seat, table.prompt(seat).id, bots[seat].choose(table.view(seat)));
  }
  const began = cpuSeconds();
  let chartAfter;
  for (const { progress, seats } of review(rules, table.record)) {
    chartAfter ??= cpuSeconds() - began;
    if (progress < 1) continue;
    const decisions = seats.reduce((all, seat) => all + seat.decisions, 0);
    const costs = seats.map(({ own }) => (-100 * own).toFixed(0)).join(', ');
    const times = `chart in ${chartAfter.toFixed(2)} s, all in ${(cpuSeconds() - began).toFixed(1)} s of CPU`;
    console.log(`Review of ${decisions} decisions: ${times}; own choices cost ${costs} points`);
  }
}

for (const id of games) {
  const game = gameNamed(id);
  const rules = game.configure({ players: SEATS });
  console.log(`\n${game.name}, four ${level}s`);
  if (races > 0) calibrate(rules, game.cooperative !== undefined);
  if (claims > 0 && !game.cooperative) console.log(checkClaims(rules, claims, seed));
  for (let race = 0; race < reviews; race++) timeReview(rules, race);
}
