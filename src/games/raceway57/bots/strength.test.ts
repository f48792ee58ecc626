import { expect, test } from 'vitest';
import { runRaces } from '../../../lab/experiment.ts';

// docs/figures.md has the same matches over many more races.
test.each([
  ['pro', 'random', 0.9, 40],
  ['pro', 'rookie', 0.4, 120],
  ['rookie', 'random', 0.6, 40],
] as const)('one %s among three %s seats wins at least %d of its races', (bot, rivals, target, races) => {
  const bots = [bot, rivals, rivals, rivals];
  const { botWins } = runRaces({ game: 'raceway57', options: { players: 4 }, bots, races, seed: 1 }, 0, races);
  expect(botWins[0] / races).toBeGreaterThanOrEqual(target);
});
