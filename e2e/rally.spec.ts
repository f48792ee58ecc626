import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from './app.fixture.ts';

async function setOut(page: Page, level: string, options: string[] = []) {
  await page.goto('/#/setup/rally');
  await page.getByRole('radio', { name: level }).check();
  for (const option of options) await page.getByRole('switch', { name: option }).check();
  await page.getByRole('button', { name: 'Start the race' }).click();
  await expect(page.getByRole('group', { name: 'Your hand' })).toBeVisible();
}

/** Presses the buttons that a player would, from inside the page for speed. Returns the labels of those pressed. */
function playToTheEnd(page: Page) {
  return page.evaluate(async () => {
    const pressed = new Set<string>();
    const labelOf = (button: Element) => button.firstChild?.textContent ?? '';
    const enabled = (within: string) => [...document.querySelectorAll<HTMLElement>(`${within} button:enabled`)];
    const named = (...labels: string[]) =>
      labels.flatMap((label) => enabled('main').filter((button) => labelOf(button) === label))[0];
    const unpicked = (within: string) => {
      const cards = enabled(within).filter((card) => card.ariaPressed === 'false');
      return cards[Math.floor(Math.random() * cards.length)];
    };
    while (!document.querySelector('.rally-debrief')) {
      const problem = document.querySelector('.problem');
      if (problem) throw new Error(`The app reported: ${problem.textContent}`);
      const needsCard = /^(Pick|Redraw|Repair a)/.test(document.querySelector('.ask h2')?.textContent ?? '');
      const button =
        enabled('.rally-questions')[3] ??
        named('Continue', 'Show hand', 'Ready', 'Set this order', 'Repair', 'Swap', 'Yes', 'No') ??
        unpicked('.rally-draft') ??
        named('Ask', 'Tell', 'Lock in') ??
        (needsCard ? unpicked('.race-controls') : undefined);
      if (button) pressed.add(labelOf(button));
      button?.click();
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    return [...pressed];
  });
}

const RALLIES = [
  {
    level: 'Easy',
    size: DESKTOP,
    options: ['Stage order drafting'],
    uses: ['Show hand', 'Ready'],
    never: ['Ask'],
    heard: /Let’s play/,
  },
  { level: 'Medium', size: PHONE, options: [], uses: ['Tell'], never: ['Show hand', 'Ask'], heard: /I’ll bring/ },
  {
    level: 'Hard',
    size: PHONE,
    options: ['Drive on'],
    uses: ['Ask'],
    never: ['Show hand', 'Tell'],
    heard: /Will you give/,
  },
];

for (const { level, size, options, uses, never, heard } of RALLIES) {
  test.describe(level, () => {
    test.use(size);
    test('a whole rally is played with bot partners, and ends in a debrief', async ({ page }) => {
      await setOut(page, level, options);
      await expectNoSidewaysScroll(page);
      const pressed = await playToTheEnd(page);
      expect(pressed).toEqual(expect.arrayContaining([...uses, 'Lock in', 'Continue']));
      expect(pressed.filter((label) => never.includes(label))).toEqual([]);
      await expect(page.locator('.race-side .commentary')).toContainText(heard);

      const debrief = page.getByRole('dialog', { name: /The crew finished the rally|The car was wrecked/ });
      const first = debrief.locator('details').first();
      await expect(first).toContainText(/would clear it|No set would have cleared it/);
      await first.locator('summary').click();
      await expect(first.locator('.rally-chip.marked')).toHaveCount(4);
      await expect(first.locator('.rally-chips')).toHaveCount(3);
    });
  });
}

test('the gauges follow a card picked by keyboard', async ({ page }) => {
  await setOut(page, 'Medium');
  const card = page.getByRole('group', { name: 'Your hand' }).locator('button:enabled').first();
  const printed = await card.locator('.rally-numbers b').allTextContents();
  const hasText = (await card.locator('small').textContent()) !== '';
  await expect(page.locator('.rally-gauge span')).toHaveText([/^You 0/, /^You 0/, /^You 0/]);
  await card.focus();
  await page.keyboard.press('Space');
  await expect(card).toHaveAttribute('aria-pressed', 'true');
  // What a card with text adds depends on the deal.
  const expected = printed.map((value) => new RegExp(hasText ? '^You -?\\d' : `^You ${value.replace('−', '-')} `));
  await expect(page.locator('.rally-gauge span')).toHaveText(expected);
});
