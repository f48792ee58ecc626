import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from './app.fixture.ts';
import { inspect } from './inspect.fixture.ts';

const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const totals = (page: Page) => page.locator('.season-table td:last-child');

async function saved(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return download.path();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a club types in a result, corrects it, and takes its season away as files', async ({ page }) => {
    await page.goto('/#/seasons');
    await page.getByRole('link', { name: /Speed Circuit/ }).click();
    await page.getByLabel('Real table').check();
    await page.getByLabel('Members').fill('Ann\nComet\n\nZephyr\nMagpie\n');
    await button(page, 'Create the season').click();
    await button(page, 'Type in a result').click();
    const form = page.getByRole('dialog');
    for (const name of ['Comet', 'Ann', 'Zephyr']) await button(form, name).click();
    await form.getByLabel('Retired').check();
    await button(form, 'Magpie').click();
    await form.getByLabel('Led lap 1').selectOption('Magpie');
    await expect(form.getByRole('listitem').first()).toContainText('7 points');
    await inspect(page, 'typing in a result');
    await button(form, 'Save the result').click();
    await expect(totals(page)).toHaveText(['7', '5', '2', '1']);

    await page.reload();
    await page.getByRole('radio', { name: 'Calendar' }).check();
    await button(page, 'Correct the result').click();
    await button(form, 'Move Ann up').click();
    await button(form, 'Save the result').click();
    await expect(page.getByText(/Ann won at Alder Park.*Magpie led lap 1 and did not finish/)).toBeVisible();
    await page.getByRole('radio', { name: 'Standings' }).check();
    await expect(page.getByRole('img', { name: /Running totals: Ann, 7 points; Comet, 5/ })).toBeVisible();
    await inspect(page, 'a running season');
    expect(readFileSync(await saved(page, 'Standings CSV'), 'utf8')).toContain('Drivers,1,Ann,Ann,7,1,7,,,');

    const file = await saved(page, 'Season file');
    await button(page, 'Settings').click();
    await button(page, 'Delete the season').click();
    await button(page, 'Delete for good').click();
    await page.getByLabel('Import').setInputFiles(file);
    await expect(totals(page)).toHaveText(['7', '5', '2', '1']);
  });
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  async function planSeries(page: Page) {
    await page.goto('/#/seasons/new/raceway57');
    await page.getByLabel('Laps').selectOption('1');
    await page.getByLabel('Track for leg 1').selectOption({ index: 1 });
  }

  test('a bot stands in on this device, and the leg counts once and can be replayed', async ({ page }) => {
    await planSeries(page);
    await button(page, 'Remove driver 3').click();
    await button(page, 'Create the season').click();
    await page.getByLabel('You in the next race').selectOption('Bot stands in');
    await expect(page.getByText('A bot will stand in for You.')).toBeVisible();
    await button(page, 'Start leg 1').click();
    await button(page.getByRole('dialog'), 'Standings').click();
    await expect(totals(page)).toHaveText(['1', '2', '3']);

    await page.goBack();
    await button(page, 'Standings').first().click();
    await page.reload();
    await expect(button(page, 'Start leg 2')).toBeVisible();
    await expect(totals(page)).toHaveText(['1', '2', '3']);
    await expect(page.getByText('You missed the race, and a bot stood in.')).toBeVisible();
    await button(page, 'Replay').click();
    await expect(page).toHaveTitle(/replay/);
  });

  test('a friend enters by the link, and follows a round that the organiser starts', async ({ page, browser }) => {
    await planSeries(page);
    await page.getByLabel('Online', { exact: true }).check();
    await page.getByLabel('Your name').fill('Ana');
    await button(page, 'Create the season').click();
    await expect(button(page, 'Start leg 1')).toBeDisabled();

    const friend = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    await friend.goto(await page.getByLabel('Link to this season').inputValue());
    await friend.getByLabel('Your name').fill('<b>Ben</b>');
    await button(friend, 'Enter the season').click();
    await friend.getByLabel('Can you make it?').selectOption('Bot stands in');
    await expect(friend.getByText('A bot will stand in for <b>Ben</b>.')).toBeVisible();
    await expect(friend.getByRole('button', { name: /Start leg|Edit Ana|Edit the calendar/ })).toHaveCount(0);

    await page.getByLabel('Ana in the next race').selectOption('Bot stands in');
    await expect(page.getByText('Bots will stand in for Ana and <b>Ben</b>.')).toBeVisible();
    await button(page, 'Start leg 1').click();
    await button(page.getByRole('dialog'), 'Standings').click();
    await friend.reload();
    for (const each of [page, friend]) await expect(totals(each)).toHaveText(['1', '2', '3', '4']);
    await expectNoSidewaysScroll(friend);
    await friend.getByRole('radio', { name: 'Calendar' }).check();
    await button(friend, 'Replay').click();
    await expect(friend).toHaveTitle(/replay/);

    await button(page, 'Settings').click();
    await page.getByLabel('Organiser').selectOption('<b>Ben</b>');
    await button(page, 'Hand it over').click();
    await expect(button(page, 'Settings')).toHaveCount(0);
    await friend.goBack();
    await expect(friend.getByRole('radio', { name: 'Calendar' })).toBeChecked();
    await expect(button(friend, 'Start leg 2')).toBeVisible();
    await friend.close();
  });
});
