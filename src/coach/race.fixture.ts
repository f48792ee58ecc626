import type { BotLevel } from '../engine/bot.ts';
import { seededChance } from '../engine/chance.ts';
import type { GameId } from '../engine/game.ts';
import { createBot, gameNamed } from '../games/index.ts';
import { botName } from '../table/bot-names.ts';
import { Table } from '../table/table.ts';

/** The options of a short race in each game. */
export const SHORT: Record<GameId, object> = {
  raceway57: { laps: 1, track: 'sprint' },
  'speed-circuit': { laps: 1 },
  downforce: {},
  rally: {},
};

export function playOn(table: Table, levels: readonly BotLevel[], seed: number) {
  const bots = levels.map((level, seat) => createBot(table.rules, level, seededChance(seed, seat)));
  while (!table.result()) {
    if (table.playForced()) continue;
    const [seat] = table.waitingOn();
    table.play(seat, table.prompt(seat)!.id, bots[seat].choose(table.view(seat)));
  }
  return table;
}

export function finishedRace(game: GameId, levels: readonly BotLevel[], seed = 1, options = SHORT[game]) {
  const rules = gameNamed(game).configure({ ...options, players: levels.length });
  const drivers = levels.map((kind, seat) => ({ name: botName(seat + 1), kind }));
  return playOn(Table.start(rules, drivers, seededChance(seed)), levels, seed);
}
