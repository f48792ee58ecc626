import type { BotLevel } from '../../engine/bot.ts';
import { upTo } from '../../engine/lists.ts';
import type { Driver } from '../../engine/record.ts';

const BOT_NAMES = [
  'Comet',
  'Zephyr',
  'Magpie',
  'Viper',
  'Orbit',
  'Juniper',
  'Rocket',
  'Mistral',
  'Tango',
  'Ember',
  'Falcon',
  'Nimbus',
];

export const YOU = 'You';

export function botName(seat: number): string {
  return BOT_NAMES.at((seat - 1) % BOT_NAMES.length) ?? '';
}

export function youAndBots(levels: readonly BotLevel[]): Driver[] {
  return [
    { name: YOU, kind: 'person' },
    ...upTo(levels.length).map((at) => ({ name: botName(at + 1), kind: levels[at] })),
  ];
}
