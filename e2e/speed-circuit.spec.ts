import type { Page } from '@playwright/test';
import { expect, expectNoSidewaysScroll, SIZES, test } from './app.fixture.ts';

async function startRace(page: Page) {
  const drivers = [
    { name: '', kind: 'person' },
    { name: '', kind: 'pro' },
  ];
  await page.addInitScript(
    (choices) => {
      localStorage['paddock.v1.setup.speed-circuit'] ??= choices;
    },
    JSON.stringify({ drivers, changes: { track: 'saltmarsh', laps: 1 } }),
  );
  await page.goto('/#/setup/speed-circuit');
  await page.getByRole('button', { name: 'Start the race' }).click();
}

for (const [size, device] of SIZES) {
  test.describe(size, () => {
    test.use(device);

    test('a two-car team races from the garage to the points table', async ({ page }) => {
      const press = (name: string | RegExp) => page.getByRole('button', { name })[size === 'phone' ? 'tap' : 'click']();
      const question = page.getByRole('region', { name: 'Controls' }).getByRole('heading');
      await startRace(page);
      await press('Two cars');

      await expect(page.getByRole('button', { name: 'Recommended Forgiving at Saltmarsh' })).toHaveAttribute(
        'aria-pressed',
        'true',
      );
      await press('All-rounder');
      await page.getByRole('radio', { name: '180' }).check();
      await expect(page.locator('.ask').getByText('Take back 1 point.')).toBeVisible();
      await expect(page.getByRole('button', { name: 'Race this car' })).toBeDisabled();
      await press('All-rounder');
      await expectNoSidewaysScroll(page);
      await press('Race this car');
      await expect(question).toHaveText('Build car 2');
      await press('Race this car');

      const points = page.getByRole('table', { name: /^Points after/ });
      const next = page.locator('.sc-controls [data-next]');
      let hasPlotted = false;
      for (await expect(next.or(points)).toBeVisible(); !(await points.isVisible()); await next.or(points).waitFor()) {
        if (!hasPlotted && (await question.textContent())?.includes('Plot a speed')) {
          hasPlotted = true;
          // The All-rounder starts at 60, so 80 is a roll on the Start table.
          const voice = await page.locator('main > [aria-live]').evaluateHandle((region) => {
            const said: string[] = [];
            new MutationObserver(() => said.push(region.textContent)).observe(region, { childList: true });
            return said;
          });
          await press(/^80 72% safe/);
          await expect.poll(async () => (await voice.jsonValue()).join()).toContain('80 mph, 4 spaces');
          await expect(page.locator('.sc-cockpit > p').last()).toContainText('72% safe, 28% stall');
          await press(/^60 Free/);
          await expect(next).toHaveText('Lock in 60');
          await expectNoSidewaysScroll(page);
          await page.locator('.sc-cockpit dt', { hasText: 'Wear' }).click();
          await expect(page.getByRole('note').last()).toContainText('Wear pays for taking a corner');
          await page.keyboard.press('p');
          await expect(page.getByRole('dialog', { name: 'The position' })).toContainText(/Car 1, You.*On the grid/);
          await page.keyboard.press('Escape');
          await next.focus();
        }
        // By keyboard alone: each question's answer has taken the focus by itself.
        const answered = await next.and(page.locator(':focus')).elementHandle();
        await page.keyboard.press('Enter');
        await page.waitForFunction((button) => !button!.isConnected, answered, { polling: 5 });
      }

      expect(hasPlotted).toBe(true);
      await expect(points.locator('.sc-finish')).toHaveCount(4);
      await expect(points.getByRole('row', { name: /^You/ })).toContainText(/1st|2nd|3rd|4th/);
      await expect(page.getByRole('img', { name: /^Places: car 1 from/ })).toBeVisible();
      await expectNoSidewaysScroll(page);
    });
  });
}
