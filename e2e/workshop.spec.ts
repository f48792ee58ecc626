import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { asCsv, CIRCUITS } from '../src/track/import/outline.fixture.ts';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from './app.fixture.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const status = (page: Page) => page.getByRole('region', { name: 'Problems' }).getByRole('status');

async function saved(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).first().click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('an outline is imported, a corner edited, and the track run in the lab and raced', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Workshop' }).click();
    await page.getByLabel('Raceway 57').check();
    const buffer = Buffer.from(asCsv(CIRCUITS.club).replaceAll(',', ';').replaceAll('.', ','));
    await page.getByLabel('From a real circuit').setInputFiles({ name: 'Hilltop.csv', mimeType: 'text/csv', buffer });
    await button(page, 'Open in the editor').click();
    await expect(status(page)).toContainText('no problems');
    const imported = await saved(page, 'Export');

    const handle = (await page.locator('.editor-handles circle').nth(3).boundingBox())!;
    await page.mouse.move(handle.x + 5, handle.y + 5);
    await page.mouse.down();
    await page.mouse.move(handle.x + 45, handle.y - 25);
    await page.mouse.up();
    await page.getByLabel('Lanes').check();
    await expect(page.getByRole('heading', { name: /^Section 2 of/ })).toBeVisible();
    const dragged = await saved(page, 'Export');
    expect(dragged.sections[1].length).toBeGreaterThan(imported.sections[1].length);
    await button(page, 'Spaces: more').click();
    const edited = await saved(page, 'Export');
    expect(edited.sections[1].lanes).toEqual(dragged.sections[1].lanes.map((count: number) => count + 1));

    await button(page, 'Lab').click();
    await page.getByLabel('Races', { exact: true }).selectOption({ index: 0 });
    await button(page, 'Run the races').click();
    await expect(page.getByRole('heading', { name: 'Hilltop' }).first()).toBeVisible();

    await page.goBack();
    await button(page, 'Test drive').click();
    await expect(page.locator('.race-status')).toHaveText('Lap 1 / 3');
    const driven = page.locator('.race-side .commentary li').filter({ hasText: 'You drove' }).first();
    await expect(async () => {
      await page.locator('.race-controls [data-next]:enabled').click({ timeout: 2000 });
      await expect(driven).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0] });
    await page.goto('/#/races');
    const { options } = await saved(page, 'Export');
    expect(options.track).toEqual({ ...edited, id: expect.any(String) });
  });

  test('a sketch becomes a track that prints and can be chosen for a race', async ({ page }) => {
    await page.goto('/#/workshop');
    await page.getByRole('button', { name: 'Draw a loop' }).click();
    const pad = (await page.getByRole('img', { name: 'Drawing pad' }).boundingBox())!;
    await page.mouse.move(pad.x + 300, pad.y + 50);
    await page.mouse.down();
    for (const [x, y] of [
      [600, 50],
      [600, 350],
      [350, 220],
      [80, 350],
      [80, 50],
      [340, 52],
    ])
      await page.mouse.move(pad.x + x, pad.y + y);
    await page.mouse.up();
    await button(page, 'Open in the editor').click();
    await page.getByRole('link', { name: 'Print' }).click();
    await page.getByLabel('Game pieces').check();
    const pages = Number.parseInt((await page.getByText('pages and a map').textContent())!, 10);
    // Each page has its own piece of the board, and between them they have every speed limit.
    const limits = (sheets: string) => page.locator(`${sheets} svg g[clip-path] text`).count();
    const [onMap, onPages] = [await limits('.board-sheet:first-child'), await limits('.board-sheet + .board-sheet')];
    expect(onMap).toBeGreaterThan(0);
    expect(onPages).toBeGreaterThanOrEqual(onMap);
    expect(onPages).toBeLessThanOrEqual(4 * onMap);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(pages + 1);

    await page.goto('/#/setup/speed-circuit');
    await page.getByText('My circuit').click();
    await button(page, 'Start the race').click();
    await expect(page).toHaveURL(/#\/race\//);
    await expect(page.getByText('My circuit').first()).toBeVisible();
  });
});

test.describe('phone', () => {
  test.use(PHONE);

  test('touch and keys make problems appear, and undo clears them', async ({ page }) => {
    await page.goto('/#/workshop');
    await page.getByLabel('Downforce').tap();
    await expectNoSidewaysScroll(page);
    await button(page, 'Harbour Lights').tap();
    await page.getByLabel('Lanes').tap();
    for (const _ of [1, 2]) await button(page, 'Next section').tap();
    await page.getByRole('switch', { name: 'Split' }).tap();
    await expect(page.getByRole('button', { name: /betting line at section 3.*on a split/ })).toBeVisible();
    await expect(button(page, 'Test drive')).toBeDisabled();
    await button(page, 'Undo').tap();
    await expect(status(page)).toContainText('no problems');

    await page.getByLabel('Marks').tap();
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.getByRole('application').press(key);
    await expect(page.getByRole('button', { name: /needs 3 betting lines/ })).toBeVisible();
    await page.keyboard.press('Control+z');
    await expect(status(page)).toContainText('no problems');
    await button(page, 'Redo').tap();
    await expect(status(page)).toContainText('1 problem');
  });
});
