import { expect, test } from 'vitest';
import { seededChance } from '../engine/chance.ts';
import { rally } from '../games/rally/index.ts';
import { Table } from './table.ts';

test.each([
  ['hint', undefined],
  ['cover', 'undo'],
  ['ready', 'undo'],
])('in Rally on Medium, the take-back for a %s is %s', (type, kind) => {
  const drivers = ['Ann', 'Ben'].map((name) => ({ name, kind: 'person' as const }));
  const table = Table.start(rally.configure({ players: 2, talk: 'medium' }), drivers, seededChance(1));
  const { id, legal } = table.prompt(0)!;
  table.play(
    0,
    id,
    legal.find((action) => action.type === type),
  );
  expect(table.canTakeBack(0)).toBe(kind);
});
