import type { BotLevel } from '../../engine/bot.ts';
import { upTo } from '../../engine/lists.ts';
import type { Driver } from '../../engine/record.ts';
import { botName } from '../../table/bot-names.ts';

export const YOU = 'You';

export function youAndBots(levels: readonly BotLevel[]): Driver[] {
  return [
    { name: YOU, kind: 'person' },
    ...upTo(levels.length).map((at) => ({ name: botName(at + 1), kind: levels[at] })),
  ];
}
