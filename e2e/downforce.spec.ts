import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from './app.fixture.ts';
import { inspect } from './inspect.fixture.ts';

async function startRace(page: Page, track: string, ...switches: string[]) {
  await page.goto('/#/setup/downforce');
  await page.getByText(track).click();
  for (const name of switches) await page.getByRole('switch', { name }).check();
  await page.getByRole('button', { name: 'Start the race' }).click();
}

const controlsOf = (page: Page) => page.getByRole('region', { name: 'Controls' });

/** Answers every question until the results are up, and says which kinds were asked. */
async function playByTouch(page: Page) {
  const controls = controlsOf(page);
  const results = page.getByRole('dialog');
  const confirm = controls.locator('.primary:enabled', { hasNotText: 'Skip to the flag' });
  const choice = controls.locator('[aria-pressed="false"]:enabled');
  const confirmed = new Set<string>();
  for (;;) {
    await results.or(confirm).or(choice).first().waitFor();
    if (await results.isVisible()) return confirmed;
    if (!(await confirm.isVisible())) await choice.first().tap();
    confirmed.add((await confirm.innerText()).split(' ')[0]);
    await confirm.tap();
  }
}

/** The same with the Enter key alone, so each question must take the focus by itself. */
async function playByKeyboard(page: Page) {
  const controls = controlsOf(page);
  const results = page.getByRole('dialog');
  const focused = controls.locator(':focus:enabled', { hasNotText: 'Skip to the flag' });
  const confirm = controls.locator('.primary:enabled');
  const confirmed = new Set<string>();
  for (;;) {
    await results.or(focused).first().waitFor();
    if (await results.isVisible()) return confirmed;
    if (!(await confirm.isVisible())) await page.keyboard.press('Enter');
    confirmed.add((await confirm.innerText()).split(' ')[0]);
    await page.keyboard.press('Enter');
  }
}

for (const [track, size] of [
  ['Crosstown Speedway', DESKTOP],
  ['Switchback Pass', PHONE],
] as const) {
  test.describe(track, () => {
    test.use(size);

    test('is played from the auction to the score sheet', async ({ page }) => {
      await startRace(page, track, 'Two powers to a lot');
      await expect(page.getByText('Spaces in your hand')).toBeVisible();
      await expectNoSidewaysScroll(page);
      await expect(page.getByRole('group', { name: 'Your hand' }).getByRole('button').last()).toBeInViewport();
      const asked = await (size === PHONE ? playByTouch : playByKeyboard)(page);
      expect([...asked]).toEqual(expect.arrayContaining(['Bid', 'Keep', 'Play', 'Back']));

      const sheet = page.getByRole('dialog').getByRole('table', { name: 'Score sheet' });
      await expect(sheet.getByRole('img', { name: 'Secret' })).toHaveCount(0);
      const rows = await sheet.locator('tbody tr').all();
      expect(rows).toHaveLength(4);
      for (const row of rows) {
        const cells = await row.locator('td').allInnerTexts();
        const amounts = cells.map((cell) => Number(cell.replace('−', '-').replace(/[^\d-]/g, '')));
        expect(amounts.slice(0, -1).reduce((total, amount) => total + amount)).toBe(amounts.at(-1));
      }
    });
  });
}

test.describe('a planned card', () => {
  test.use(PHONE);

  test('suits every eye and thumb', async ({ page }) => {
    await startRace(page, 'Harbour Lights', 'Beginner race');
    const hand = page.getByRole('group', { name: 'Your hand' });
    await hand.getByRole('button', { name: /,.*,/, disabled: false }).first().tap();
    await expect(page.getByRole('list', { name: 'What the card does' })).toBeVisible();
    await inspect(page, 'A planned card');
  });
});

test.describe('a card', () => {
  test.use(DESKTOP);

  test('is previewed by pointing, chosen by keyboard and played with one confirmation', async ({ page }) => {
    await startRace(page, 'Harbour Lights', 'Beginner race');
    const controls = controlsOf(page);
    // Every hand in the beginner race holds the 8 of its car.
    const eight = controls.getByRole('button', { name: /^\w+ 8$/ });
    await expect(eight).toBeEnabled();
    await eight.hover();
    const line = controls.getByRole('list', { name: 'What the card does' }).getByRole('button');
    await expect(line).toHaveCount(1);

    await eight.focus();
    await page.keyboard.press('Enter');
    await expect(eight).toHaveAttribute('aria-pressed', 'true');
    const card = await eight.locator('.unseen').textContent();
    await controls.getByRole('button', { name: 'Play card' }).click();
    await expect(page.getByText(`You played ${card}.`).first()).toBeAttached();
    await expect(controls.getByRole('heading', { name: 'Play a card' })).toBeVisible();

    await page.locator('.df-played').click();
    await expect(page.getByRole('note').last()).toContainText(/^(Black|Blue|Green|Yellow|Orange|Red|Wild) \d/i);
    await page.keyboard.press('p');
    await expect(page.getByRole('dialog', { name: 'The position' })).toContainText(/\(You\): \d+ to go/);
  });
});
