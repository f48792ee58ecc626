import { championBot } from '../../dist/bots/champion.js';
import { seededChance } from '../../dist/engine/chance.js';
import { upTo } from '../../dist/engine/lists.js';
import { createBot, gameNamed, strategyFor } from '../../dist/games/index.js';
import { monteCarloBot } from './monte-carlo.js';

const SEATS = 4;

/** The processor time of this process, so that a busy machine takes thinking time from neither side. */
function clock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function botFor(rules, entrant, chance) {
  if (entrant === 'monte-carlo') return monteCarloBot(rules, chance, clock);
  if (entrant === 'champion') return championBot(rules, strategyFor(rules), chance, clock);
  return createBot(rules, entrant, chance);
}

/**
 * One entrant among three of another, moving round a seat after each race. Returns its wins, and the milliseconds
 * that it took over each decision where it had a choice.
 */
export function playMatch({ game, one, others, options, ms, races }, seed) {
  const rules = gameNamed(game).configure({ players: SEATS, ...options });
  const { players } = rules.options;
  const outcome = { wins: 0, times: [] };
  for (let race = 0; race < races; race++) {
    const hero = race % players;
    // Among rivals, it takes each seat with the same deal, which evens out its luck. A crew would only repeat itself.
    const chance = seededChance(seed, game === 'rally' ? race : Math.floor(race / players));
    const bots = upTo(players).map((seat) =>
      botFor(rules, seat === hero ? one : others, seededChance(seed, race, seat)),
    );
    const state = rules.start(chance);
    while (!rules.result(state)) {
      const [seat] = rules.waitingOn(state);
      const isTimed = seat === hero && rules.legal(state, seat).length > 1;
      const view = rules.view(state, seat);
      const began = isTimed ? clock() : 0;
      const action = bots[seat].choose(view, { ms });
      if (isTimed) outcome.times.push(clock() - began);
      rules.apply(state, seat, action, chance);
    }
    if (rules.result(state)?.winners.includes(hero)) outcome.wins++;
  }
  return outcome;
}
