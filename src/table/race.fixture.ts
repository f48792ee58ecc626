import { seededChance } from '../engine/chance.ts';
import { createBot, games } from '../games/index.ts';
import { Table } from './table.ts';

/** One lap of Raceway 57 between three rookies, to the flag or for as many moves as given. */
export function shortRace(moves = Infinity) {
  const rules = games.raceway57.configure({ players: 3, laps: 1, track: 'sprint' });
  const drivers = ['Ann', 'Bob', 'Zoë'].map((name) => ({ name, kind: 'rookie' as const }));
  const table = Table.start(rules, drivers, seededChance(1));
  const bot = createBot(rules, 'rookie', seededChance(2));
  while (!table.result() && table.record.entries.length < moves) {
    const [seat] = table.waitingOn();
    table.play(seat, table.prompt(seat)!.id, bot.choose(table.view(seat)));
  }
  return table;
}
