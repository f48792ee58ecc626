import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './app.fixture.ts';
import { inspect, ON_ITS_SIDE, resize } from './inspect.fixture.ts';

test.use(PHONE);

async function visit(page: Page, path: string) {
  const last = await page.$('main');
  await page.goto(`/#/${path}`);
  await last?.waitForElementState('hidden');
  await page.locator('main h1').first().waitFor();
  await expect(page.locator('.loading')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

async function raceNow(page: Page, game: string) {
  await page.goto('/');
  await page.getByRole('article', { name: game }).getByRole('button', { name: 'Race now' }).click();
  await page.locator('.race-controls button:enabled').first().waitFor();
}

const TOURS = {
  'pages for playing': ['', 'setup/speed-circuit', 'rules/speed-circuit', `identity/${'a'.repeat(43)}`],
  'pages for making': ['seasons/new/raceway57', 'cards/rally', 'lab/downforce'],
};

for (const [tour, paths] of Object.entries(TOURS)) {
  test(`the ${tour} suit every eye and thumb`, async ({ page }) => {
    for (const path of paths) {
      await visit(page, path);
      await inspect(page, `#/${path}`);
    }
  });
}

test('the track editor and a table’s lobby suit every eye and thumb', async ({ page }) => {
  await visit(page, 'host/raceway57');
  await page.getByLabel('Your name').fill('Ana');
  await inspect(page, 'hosting');
  await page.locator('main .button.primary').click();
  await page.waitForURL(/#\/table\//);
  await page.getByRole('textbox', { name: /link/i }).first().waitFor();
  await inspect(page, 'the lobby');
  await page.getByRole('button', { name: 'Close this table' }).click();
  await page.getByText('No online tables yet').waitFor();
  await inspect(page, 'my tables');

  await visit(page, 'workshop');
  await inspect(page, 'the workshop');
  await page.locator('.workshop-start').first().click();
  await page.locator('.editor').waitFor();
  await inspect(page, 'the track editor');
  await page.getByRole('link', { name: 'Print' }).click();
  await page.getByLabel('Game pieces').check();
  await inspect(page, 'printing');
});

test('a result, its replay and the list of races suit every eye and thumb', async ({ page }) => {
  await visit(page, 'setup/raceway57');
  await page.getByLabel('Driver 1', { exact: true }).selectOption('Rookie bot');
  await page.getByLabel('Laps').selectOption('1');
  await page.getByRole('button', { name: 'Start the race' }).click();
  await page.getByRole('dialog', { name: /won$/ }).waitFor();
  await inspect(page, 'the podium');
  await page.goto(page.url().replace('/race/', '/replay/'));
  await page.getByRole('button', { name: 'Next move' }).click();
  await inspect(page, 'a replay');
  await visit(page, 'races');
  await inspect(page, 'the races');
});

for (const game of ['Raceway 57', 'Speed Circuit', 'Downforce', 'Rally']) {
  test(`a decision in ${game} suits every eye and thumb`, async ({ page }) => {
    await raceNow(page, game);
    await inspect(page, game);
  });
}

test('a pinch or a drag never moves a car, and a tap lands after a rotation', async ({ page, context }) => {
  await page.addInitScript(() => localStorage.setItem('paddock.v1.tips', 'false'));
  await raceNow(page, 'Raceway 57');
  const spaces = page.getByRole('group', { name: 'Spaces you can reach' }).getByRole('button');
  const next = page.locator('.race-controls [data-next]:enabled');
  for (await next.waitFor(); (await spaces.count()) === 0; await next.waitFor()) await next.tap();
  const selected = spaces.and(page.locator('[aria-pressed=true]'));
  const drives = page.locator('.race-side .commentary li', { hasText: 'You drove' });
  const camera = () => page.locator('.board-world').getAttribute('style');
  const middle = async () => {
    const { x, y, width, height } = (await selected.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };

  // After one tap on a space, another would drive there. Each gesture starts and ends on it.
  await selected.tap();
  const driven = await drives.count();
  const touches = await context.newCDPSession(page);
  for (const fingers of [1, 2]) {
    const [{ x, y }, before] = [await middle(), await camera()];
    const at = (shift: number) =>
      [
        { x: x - shift, y },
        { x: x + 40 + shift, y },
      ].slice(0, fingers);
    await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const shift of [20, 40])
      await touches.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(shift) });
    await expect.poll(camera).not.toBe(before);
    await touches.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(0) });
    await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  await resize(page, ON_ITS_SIDE);
  await page.getByRole('button', { name: 'Show the whole track' }).tap();
  await expect(drives).toHaveCount(driven);
  await selected.tap();
  await expect(drives).not.toHaveCount(driven);
});

test('the home page’s scripts come compressed, and total at most 100 KB gzipped', async ({ page }) => {
  const scripts: Promise<{ encoding?: string; size: number }>[] = [];
  page.on('response', (response) => {
    if (!response.url().endsWith('.js')) return;
    const encoding = response.headers()['content-encoding'];
    scripts.push(response.body().then((body) => ({ encoding, size: gzipSync(body).length })));
  });
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('button', { name: 'Race now' })).toHaveCount(4);
  const loaded = await Promise.all(scripts);
  expect(loaded).not.toEqual([]);
  for (const { encoding } of loaded) expect(encoding).toMatch(/^(br|gzip)$/);
  expect(loaded.reduce((total, { size }) => total + size, 0)).toBeLessThanOrEqual(100_000);
});
