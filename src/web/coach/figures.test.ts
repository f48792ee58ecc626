import { expect, test } from 'vitest';
import { onLine } from './figures.ts';

test('a decision between two points is marked on the line that joins them', () => {
  const plotted = [
    { step: 0, chances: [0.75] },
    { step: 8, chances: [0.25] },
  ];
  expect([0, 4, 8].map((step) => onLine(plotted, 0, step))).toEqual([0.75, 0.5, 0.25]);
});
