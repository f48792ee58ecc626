import { seededChance } from '../engine/chance.ts';
import { createBot, gameNamed } from '../games/index.ts';
import { Table } from '../table/table.ts';
import type { Change } from './changes.ts';
import { beginRound, countRace, raceFor } from './rounds.ts';
import { resultsOf, type Season } from './season.ts';

export const people = (...names: string[]) => names.map((name) => ({ name }));

/** Begins the round in hand and has rookies drive every seat to the flag, without counting it. */
export function raceRound(season: Season, seed = 1) {
  const round = resultsOf(season).length;
  const id = beginRound(season, round, `race-${round}`);
  const { options, drivers } = raceFor(season, round);
  const rules = gameNamed(season.game).configure(options);
  const table = Table.start(rules, drivers, seededChance(seed));
  const bot = createBot(rules, 'rookie', seededChance(seed));
  while (!table.result()) {
    const [seat] = table.waitingOn();
    table.play(seat, table.prompt(seat)!.id, bot.choose(table.view(seat)));
  }
  return { id, record: table.record };
}

export function playRound(season: Season, seed = 1) {
  const { id, record } = raceRound(season, seed);
  countRace(season, id, record);
  return record;
}

/** "Ann Bob2 -Cy": Ann won from Bob's second car, and Cy retired. */
export function typed(round: number, order: string, leaders = ''): Change {
  const carOf = (word: string) => ({ name: word.replace(/^-|2$/g, ''), car: word.endsWith('2') ? 1 : 0 });
  const cars = order.split(' ').map((word) => ({ ...carOf(word), finished: !word.startsWith('-') }));
  return { type: 'result', round, cars, lapLeaders: leaders.split(' ').filter(Boolean).map(carOf) };
}
