import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectNoSidewaysScroll, SIZES, test } from './app.fixture.ts';

const next = (page: Page) => page.locator('.race-controls [data-next]:enabled');
const results = (page: Page) => page.getByRole('dialog', { name: /won$/ });
const spaces = (page: Page) => page.getByRole('group', { name: 'Spaces you can reach' }).getByRole('button');
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const commentary = (page: Page) => page.locator('.race-side .commentary li');

/** Does the obvious thing until the flag, or until `enough` is on screen. */
async function driveOn(page: Page, press: () => Promise<void>, enough = results(page)) {
  for (;;) {
    await next(page).or(results(page)).or(enough).first().waitFor();
    if (await enough.or(results(page)).first().isVisible()) return;
    await press();
  }
}

/** The button can go before it is clicked, when the race ends under it. */
const clicking = (page: Page) => () =>
  next(page)
    .click({ timeout: 2000 })
    .catch(() => {});

async function setUp(page: Page, kinds: string[], laps = '1') {
  await page.goto('/#/setup/raceway57');
  for (let seat = 4; seat > kinds.length; seat--) await button(page, `Remove driver ${seat}`).click();
  for (const [seat, kind] of kinds.entries())
    await page.getByLabel(`Driver ${seat + 1}`, { exact: true }).selectOption(kind);
  await page.getByLabel('Laps').selectOption(laps);
}

for (const [size, device] of SIZES) {
  test.describe(size, () => {
    test.use(device);

    test('three laps against bots, from the home page to the podium and a rematch', async ({ page }) => {
      await page.goto('/');
      await expectNoSidewaysScroll(page);
      await page.getByRole('article', { name: 'Raceway 57' }).getByRole('button', { name: 'Race now' }).click();
      await expect(page.locator('.race-status')).toHaveText('Lap 1 / 3');
      await driveOn(page, clicking(page), spaces(page).first());

      // One touch only selects; the second drives.
      const space = spaces(page).first();
      await expect(space).toHaveAccessibleName(/1 space to lane \d, \d+ from the line, −1 (Fuel|Suspension|Tires)/);
      const touch = () => (size === 'phone' ? space.tap() : space.click());
      await touch();
      await expect(space).toHaveAttribute('aria-pressed', 'true');
      await expect(commentary(page).filter({ hasText: 'You drove' })).toHaveCount(0);
      await touch();
      await expect(commentary(page).filter({ hasText: 'You drove 1 space for 1' })).toHaveCount(1);

      await driveOn(page, clicking(page));
      await expect(results(page).getByRole('listitem')).toHaveCount(4);
      await expectNoSidewaysScroll(page);
      const finished = page.url();
      await results(page).getByRole('button', { name: 'Rematch' }).click();
      await expect(page).not.toHaveURL(finished);
      await expect(page.locator('.race-status')).toHaveText('Lap 1 / 3');
    });
  });
}

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('a race can be finished by keyboard alone', async ({ page }) => {
    await setUp(page, ['Person', 'Rookie bot', 'Rookie bot']);
    await button(page, 'Start the race').press('Enter');
    await driveOn(page, () => page.keyboard.press('Enter'), spaces(page).first());
    await expect(next(page)).toBeFocused();
    if ((await spaces(page).count()) > 1) {
      const selected = () => spaces(page).evaluateAll((all) => all.findIndex((each) => each.ariaPressed === 'true'));
      const first = await selected();
      await page.keyboard.press(']');
      await expect.poll(selected).not.toBe(first);
    }
    await driveOn(page, () => page.keyboard.press('Enter'));
    await expect(results(page)).toBeVisible();
  });

  test('a reload and a second tab lose nothing and reroll nothing', async ({ page, context }) => {
    await setUp(page, ['Person', 'Pro bot', 'Rookie bot'], '3');
    await button(page, 'Start the race').click();
    await driveOn(page, clicking(page), button(page, 'Roll'));
    await button(page, 'Roll').click();
    await expect(commentary(page).first()).toHaveText(/You rolled/);
    await next(page).waitFor();
    const story = await commentary(page).allTextContents();
    await page.reload();
    await expect(commentary(page)).toHaveText(story);

    const other = await context.newPage();
    await other.goto('/');
    await other.getByRole('link', { name: 'Carry on' }).click();
    await expect(commentary(other)).toHaveText(story);
    await next(other).click();
    await expect(commentary(other)).not.toHaveCount(story.length);
    await next(other).waitFor();
    // The first tab is now behind. Its move is not stored over the other's: it catches up instead.
    const ahead = await commentary(other).allTextContents();
    await next(page).click();
    await expect(commentary(page)).toHaveText(ahead);
  });

  test('people who share a screen see only their own hands, and can undo', async ({ page }) => {
    await setUp(page, ['Person', 'Person'], '3');
    await page.getByLabel('Name of driver 1').fill('<b>Ann</b>');
    await page.getByLabel('Name of driver 2').fill('Bo');
    await button(page, 'Start the race').click();
    const cards = page.getByRole('group', { name: 'Your cards' }).getByRole('button');
    await expect(button(page, /^I am (<b>Ann<\/b>|Bo)$/)).toBeVisible();
    await expect(cards).toHaveCount(0);
    await next(page).click();
    await expect(cards).toHaveCount(6);
    await expect(cards.first()).toHaveAccessibleName(/locked: Not on first move/);

    await driveOn(page, clicking(page), button(page, 'Roll'));
    await button(page, 'Roll').click();
    await button(page, /^Drive/).waitFor();
    await expect(button(page, 'Undo')).toBeDisabled();
    const story = await commentary(page).allTextContents();
    expect(story.filter((line) => line.includes('drew'))).toEqual([]);
    await button(page, /^Drive/).click();
    await expect(button(page, /^I am/)).toBeVisible();
    await expect(cards).toHaveCount(0);
    await button(page, 'Undo').click();
    await expect(commentary(page)).toHaveText(story);
  });

  test('a finished race is stepped through, exported and imported; a bad file harms nothing', async ({ page }) => {
    await setUp(page, ['Pro bot', 'Rookie bot', 'Random bot']);
    await page.getByRole('radiogroup', { name: 'Legs' }).getByLabel('2').check();
    await page.evaluate(() => localStorage.setItem('paddock.v1.pace', '1.7'));
    await button(page, 'Start the race').click();
    await button(page, 'Skip to the flag').click();
    await expect(results(page).getByRole('table')).toContainText('after 1 of 2 legs');
    await expect(results(page).getByRole('button', { name: 'Next leg' })).toBeVisible();
    const saving = page.waitForEvent('download');
    await results(page).getByRole('button', { name: 'Export' }).click();
    const text = readFileSync(await (await saving).path(), 'utf8');
    const record = JSON.parse(text);

    await page.goto('/#/races');
    const upload = (content: string) =>
      page
        .getByLabel('Import a race')
        .setInputFiles({ name: 'race.json', mimeType: 'application/json', buffer: Buffer.from(content) });
    await upload(text.slice(0, 5000));
    await expect(page.getByRole('alert')).toContainText('damaged');
    await upload(JSON.stringify({ ...record, version: 2 }));
    await expect(page.getByRole('alert')).toContainText('newer version');
    await page.reload();
    await expect(page.getByRole('link', { name: 'Replay' })).toHaveCount(1);

    await upload(text);
    await expect(page.getByText(`Move 0 of ${record.entries.length}`)).toBeVisible();
    await button(page, 'Next move').click();
    await expect(commentary(page).first()).toHaveText(/rolled a [1-6]/);
    await button(page, 'To the finish').click();
    await expect(commentary(page).first()).toContainText(`${record.drivers[record.result.winners[0]].name} won`);
  });
});

test('the first race teaches itself, and explains what is tapped', async ({ page }) => {
  await setUp(page, ['Person', 'Rookie bot', 'Rookie bot']);
  await button(page, 'Start the race').click();
  await driveOn(page, clicking(page), spaces(page).first());
  const note = page.getByRole('note').last();
  await expect(note).toContainText('The space you stop on pays');

  await page
    .getByRole('img', { name: /^Tires \d/ })
    .filter({ visible: true })
    .first()
    .click();
  await expect(note).toContainText('moves that end on black');
  await page.getByRole('group', { name: 'Your cards' }).getByRole('button').first().click({ force: true });
  await expect(note).toContainText(/instead of rolling|A Wild cancels/);
  await button(page, 'Got it').last().click();
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog', { name: 'The position' })).toContainText(
    /You: on the grid, lane \d, 1 space from the line/,
  );
  await page.keyboard.press('Escape');

  await button(page, 'Turn tips off').click();
  await driveOn(page, clicking(page), page.getByRole('note'));
  await expect(results(page)).toBeVisible();
});
