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

export function botName(seat: number): string {
  return BOT_NAMES.at((seat - 1) % BOT_NAMES.length) ?? '';
}
