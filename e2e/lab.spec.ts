import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from './app.fixture.ts';

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('house rules are compared with the standard ones, with the figures that the command line gives', async ({
    page,
  }) => {
    const line = 'dist/cli/main.js sim raceway57 --races 30 --bots rookie --threads 1 --vs-set laps=1 --json';
    const command = promisify(execFile)(process.execPath, line.split(' '));
    await page.goto('/#/cards/raceway57');
    await page.getByLabel('Laps').fill('1');
    await page.getByRole('button', { name: 'Test in the lab' }).click();
    await page.getByLabel('Bots', { exact: true }).selectOption('Rookies');
    await page.getByLabel('Races', { exact: true }).selectOption('30');
    await page.getByRole('button', { name: 'Run the races' }).click();
    await expect(page.getByRole('heading', { name: 'The difference is real' })).toBeVisible();
    await expect(page.getByText(/^Race length: down from/)).toBeVisible();

    const passes = page.locator('.heat svg [data-kind="passes"]').first();
    await expect(passes).toBeHidden();
    await page.getByRole('radio', { name: 'Passes' }).check();
    await expect(passes).toBeVisible();

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'JSON' }).click(),
    ]);
    // Two versions of V8 may round a test's last digit differently. The counts are exact.
    const read = (json: string) => JSON.parse(json, (key, value) => (key === 'chance' ? undefined : value));
    expect(read(readFileSync(await download.path(), 'utf8'))).toEqual(read((await command).stdout));
  });
});

test.describe('phone', () => {
  test.use(PHONE);

  test('a long run shows its progress, and stopping it keeps the races so far', async ({ page }) => {
    await page.goto('/#/lab/downforce');
    await page.getByLabel('Races', { exact: true }).selectOption('100,000');
    await page.getByRole('button', { name: 'Run the races' }).tap();
    await expect(page.getByText(/\d of 100000 races/)).toBeVisible();
    await page.getByRole('button', { name: 'Stop' }).tap();
    await expect(page.getByText(/^Stopped after \d+ race/)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Wins by power' })).toBeVisible();
    await expectNoSidewaysScroll(page);
  });
});
