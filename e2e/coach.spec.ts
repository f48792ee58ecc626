import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { finishedRace } from '../src/coach/race.fixture.ts';
import type { GameId } from '../src/engine/game.ts';
import { readRecord, writeRecord } from '../src/table/record-file.ts';
import { firstDifference } from '../src/table/verify.ts';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from './app.fixture.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** A finished race, in which the first seat played at random and so has something to learn. */
async function openReplay(page: Page, game: GameId) {
  const { record } = finishedRace(game, ['random', 'rookie', 'rookie', 'rookie']);
  record.drivers[0] = { name: 'Ann', kind: 'person' };
  await page.goto('/#/races');
  const file = { name: 'race.json', mimeType: 'application/json', buffer: Buffer.from(writeRecord(record)) };
  await page.getByLabel('Import a race').setInputFiles(file);
  return record;
}

for (const [game, size] of [
  ['raceway57', PHONE],
  ['speed-circuit', DESKTOP],
  ['downforce', DESKTOP],
  ['rally', PHONE],
] as const) {
  test.describe(game, () => {
    test.use(size);

    test('is reviewed, taken over at a mistake, and played on with a hint', async ({ page }) => {
      const record = await openReplay(page, game);
      await button(page, 'Review').click();
      const review = page.getByRole('region', { name: 'Review' });
      await expect(page.getByRole('img', { name: /^Chances through the race/ })).toBeVisible();
      // The player's own seat is done first, and the test need not wait for the rest.
      await page.waitForFunction(() => (document.querySelector('progress')?.value ?? 1) >= 1 / 4);
      await review.getByRole('listitem').getByRole('button').first().click();
      const opened = review.getByRole('listitem').getByRole('button', { pressed: true });
      await expect(opened).toContainText(/Better: .+%/);
      const step = Number(await page.getByRole('slider', { name: 'Move' }).inputValue());
      expect(record.entries[step].seat).toBe(0);
      await expect(review.getByText('Own choices')).toBeVisible();
      await expectNoSidewaysScroll(page);

      await button(page, 'Take over from here').click();
      await page.getByRole('dialog').getByRole('button', { name: /^Ann/ }).click();
      await button(page, 'Hint').click();
      const hint = page.getByRole('region', { name: 'Hint' });
      await expect(hint.getByRole('paragraph')).toContainText(/% to win\. .+\./);
      expect(await hint.getByRole('listitem').count()).toBeGreaterThan(1);
      await expectNoSidewaysScroll(page);
      await button(page, 'Play it').click();
      await expect(hint).toBeHidden();

      await button(page, 'Menu').click();
      const download = page.waitForEvent('download');
      await page.getByRole('dialog', { name: 'Menu' }).getByRole('button', { name: 'Export' }).click();
      const branch = readRecord(readFileSync(await (await download).path(), 'utf8'));
      expect(branch.record.entries.slice(0, step)).toEqual(record.entries.slice(0, step));
      expect(branch.record.entries.length).toBeGreaterThan(step);
      expect(firstDifference(branch.rules, branch.record)).toBeUndefined();
    });
  });
}
