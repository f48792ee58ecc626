import { championBot } from '../../src/bots/champion.ts';
import type { Bot, BotLevel, Budget } from '../../src/engine/bot.ts';
import { type Chance, seededChance } from '../../src/engine/chance.ts';
import type { GameId, Rules } from '../../src/engine/game.ts';
import { upTo } from '../../src/engine/lists.ts';
import { createBot, gameNamed, strategyFor } from '../../src/games/index.ts';
import { monteCarloBot } from './monte-carlo.ts';

export type Entrant = BotLevel | 'monte-carlo';

/** One entrant and three of another. The one moves round a seat after each race. */
export interface Match {
  readonly game: GameId;
  readonly one: Entrant;
  readonly others: Entrant;
  readonly options: Readonly<Record<string, unknown>>;
  readonly budget: Budget;
  readonly races: number;
}

export interface Outcome {
  wins: number;
  /** In milliseconds: what each of the one's decisions took, where it had a choice. */
  readonly times: number[];
}

const SEATS = 4;

/** The processor time of this process, so that a busy machine takes thinking time from neither side. */
function clock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function botFor(rules: Rules, entrant: Entrant, chance: Chance): Bot {
  if (entrant === 'monte-carlo') return monteCarloBot(rules, chance, clock);
  if (entrant === 'champion') return championBot(rules, strategyFor(rules), chance, clock);
  return createBot(rules, entrant, chance);
}

export function playMatch({ game, one, others, options, budget, races }: Match, seed: number): Outcome {
  const rules = gameNamed(game).configure({ players: SEATS, ...options });
  const { players } = rules.options;
  const outcome: Outcome = { wins: 0, times: [] };
  for (let race = 0; race < races; race++) {
    const hero = race % players;
    const chance = seededChance(seed, race);
    const bots = upTo(players).map((seat) =>
      botFor(rules, seat === hero ? one : others, seededChance(seed, race, seat)),
    );
    const state = rules.start(chance);
    while (!rules.result(state)) {
      const [seat] = rules.waitingOn(state);
      const isTimed = seat === hero && rules.legal(state, seat).length > 1;
      const view = rules.view(state, seat);
      const began = isTimed ? clock() : 0;
      const action = bots[seat].choose(view, budget);
      if (isTimed) outcome.times.push(clock() - began);
      rules.apply(state, seat, action, chance);
    }
    if (rules.result(state)?.winners.includes(hero)) outcome.wins++;
  }
  return outcome;
}
