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
        unpicked('.rally-draft') ??
        named(
          'Continue',
          'Show hand',
          'Ready',
          'Set this order',
          'Repair',
          'Swap',
          'Yes',
          'No',
          'Ask',
          'Tell',
          'Lock in',
        ) ??
        (needsCard ? unpicked('.race-controls') : undefined);
      if (button) pressed.add(labelOf(button));
      button?.click();
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    return [...pressed];
  });
}

/** Never touches the pointer: number keys pick cards, and Enter presses whatever has been given the focus. */
async function playByKeyboard(page: Page) {
  const pressed = new Set<string>();
  for (;;) {
    const step = await page.waitForFunction(() => {
      if (document.querySelector('.race-status')?.textContent === 'Finish') return { key: '' };
      const focused = document.activeElement;
      if (!focused?.matches('[data-next]:enabled')) return undefined;
      if (!focused.matches('.rally-card')) return { key: 'Enter', label: focused.firstChild?.textContent ?? '' };
      const cards = [...(focused.parentElement?.children ?? [])];
      return { key: `${cards.findLastIndex((card) => card.matches(':enabled[aria-pressed="false"]')) + 1}` };
    });
    const { key, label } = (await step.jsonValue())!;
    if (!key) break;
    if (label) pressed.add(label);
    await page.keyboard.press(key);
  }
  // The last Enter can arrive after the flag and close the debrief, so it is closed either way and opened again.
  const results = page.locator('.race-controls button', { hasText: 'Results' });
  await results.waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.race-controls [data-next]').waitFor();
  await results.press('Enter');
  return [...pressed];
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
  {
    level: 'Medium',
    size: PHONE,
    options: [],
    play: playByKeyboard,
    uses: ['Tell'],
    never: ['Show hand', 'Ask'],
    heard: /I’ll bring/,
  },
  {
    level: 'Hard',
    size: PHONE,
    options: ['Drive on'],
    uses: ['Ask'],
    never: ['Show hand', 'Tell'],
    heard: /Will you give/,
  },
];

for (const { level, size, options, uses, never, heard, play = playToTheEnd } of RALLIES) {
  test.describe(level, () => {
    test.use(size);
    test(`a whole rally is played ${play === playByKeyboard ? 'by keyboard alone' : 'with bot partners'}, and ends in a debrief`, async ({
      page,
    }) => {
      await setOut(page, level, options);
      await expectNoSidewaysScroll(page);
      const pressed = await play(page);
      expect(pressed).toEqual(expect.arrayContaining([...uses, 'Lock in', 'Continue']));
      expect(pressed.filter((label) => never.includes(label))).toEqual([]);
      await expect(page.locator('.race-side .commentary')).toContainText(heard);

      const debrief = page.getByRole('dialog', { name: /The crew finished the rally|The car was wrecked/ });
      const first = debrief.locator('details').first();
      await expect(first).toContainText(/would do|No set could clear it/);
      await first.locator('summary').click();
      await expect(first.locator('.rally-chip.marked')).toHaveCount(4);
      await expect(first.locator('.rally-chips')).toHaveCount(3);
      await expect(first.locator('.rally-reasons p')).toHaveText([/^Comet: .*\bI\b/, /^Zephyr: .*\bI\b/]);
    });
  });
}

test('the first Stage teaches itself, and the gauges follow a picked card', async ({ page }) => {
  await setOut(page, 'Medium');
  // An Event can give a bot the Momentum for a redraw before the first pick.
  const note = page.getByRole('note').last();
  await expect(async () => {
    for (const keep of await page.getByRole('button', { name: 'Keep my hand' }).all()) await keep.click();
    await expect(note).toContainText('You all drive one car', { timeout: 500 });
  }).toPass();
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

  await page.getByRole('group', { name: /^Grip: / }).click();
  await expect(note).toContainText(/The crew needs \d+ Grip/);
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog', { name: 'The position' })).toContainText(/Stage 1 of 10.*must find.*You hold/);
});

test('on a shared screen, each player takes the device once for a Stage', async ({ page }) => {
  await page.goto('/#/setup/rally');
  await page.getByRole('button', { name: 'Remove driver 3' }).click();
  await page.getByLabel('Driver 2', { exact: true }).selectOption('Person');
  await page.getByRole('button', { name: 'Start the race' }).click();
  const cards = page.getByRole('group', { name: 'Your hand' }).locator('[aria-pressed="false"]:enabled');
  for (const player of [1, 2]) {
    await page.getByRole('button', { name: `I am Player ${player}` }).click();
    // Not every pair can be committed when a hand is mostly Specialists.
    const lockIn = page.getByRole('button', { name: 'Lock in' });
    await expect(async () => {
      const unpicked = await cards.all();
      await unpicked[Math.floor(Math.random() * unpicked.length)].click();
      await expect(lockIn).toBeEnabled({ timeout: 100 });
    }).toPass({ intervals: [0] });
    await lockIn.click();
  }
  await expect(page.getByRole('region', { name: 'The reveal' })).toContainText(/Player 1.*Player 2/);
});
