import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { Page } from '@playwright/test';
import Fastify from 'fastify';
import { expect, test } from './app.fixture.ts';

test.use({ serviceWorkers: 'allow' });

/** A copy of the built app on a server of the test's own, which it can change or stop. */
async function hostCopy() {
  const root = mkdtempSync(join(tmpdir(), 'paddock-site-'));
  cpSync('dist/web', root, { recursive: true });
  const server = Fastify({ forceCloseConnections: true });
  await server.register(fastifyStatic, { root });
  const address = await server.listen({ host: '127.0.0.1', port: 0 });
  return { root, address, stop: () => server.close().then(() => rmSync(root, { recursive: true })) };
}

async function firstVisit(page: Page, address: string) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

const raceNow = (page: Page, game: string) =>
  page.getByRole('article', { name: game }).getByRole('button', { name: 'Race now' }).click();
const next = (page: Page) => page.locator('.race-controls [data-next]:enabled');

test('after one visit every game starts with the server gone', async ({ page }) => {
  const site = await hostCopy();
  await firstVisit(page, site.address);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await site.stop();

  await page.reload();
  await page.getByRole('article').first().waitFor();
  for (const game of await page.getByRole('article').getByRole('heading').allTextContents()) {
    await raceNow(page, game);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(game);
    await page.getByRole('link', { name: 'Paddock home' }).click();
  }
});

test('an update waits for the home page, and the saved race opens after it', async ({ page }) => {
  const site = await hostCopy();
  await firstVisit(page, site.address);
  await raceNow(page, 'Raceway 57');
  await next(page).waitFor();
  const story = await page.locator('.race-side .commentary li').allTextContents();

  // The new version has a mark in its page, and has dropped a file that the old one loads on demand.
  const edit = (name: string, change: (text: string) => string) =>
    writeFileSync(join(site.root, name), change(readFileSync(join(site.root, name), 'utf8')));
  const dropped = readdirSync(join(site.root, 'assets')).find((name) => /^races-.*\.js$/.test(name))!;
  rmSync(join(site.root, 'assets', dropped));
  edit('index.html', (html) => html.replace('<body>', '<body data-version="next">'));
  edit('service-worker.js', (code) =>
    code.replace("VERSION = '", "VERSION = 'next").replace(`"./assets/${dropped}",`, ''),
  );
  await page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);

  await page.evaluate(() => (location.hash = '#/races'));
  await page.getByRole('link', { name: 'Carry on' }).click();
  await expect(page.locator('.race-side .commentary li')).toHaveText(story);
  await expect(page.locator('body')).not.toHaveAttribute('data-version');

  await page.getByRole('link', { name: 'Paddock home' }).click();
  // Chromium puts the switch off while the old version is answering a request, so it can take a second visit.
  await expect(async () => {
    await page.reload();
    await expect(page.locator('body')).toHaveAttribute('data-version', 'next', { timeout: 3000 });
  }).toPass({ timeout: 90_000 });
  await page.getByRole('link', { name: 'Carry on' }).click();
  await expect(page.locator('.race-side .commentary li')).toHaveText(story);
  await site.stop();
});
