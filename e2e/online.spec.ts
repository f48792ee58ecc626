import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Browser, type BrowserContext, type Page, test as base, expect } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { IS_SOAK, scratchFolder, Server } from '../test/server/server.fixture.ts';
import { DESKTOP, expectNoSidewaysScroll, PHONE } from './app.fixture.ts';

/** A name that is not localhost, so that the browser withholds what it does from friends on a home network. */
const HOST = 'paddock.test';
const KILLS = IS_SOAK ? 20 : 2;

interface Club {
  server: Server;
  port: number;
  /** A new person's browser, at a page of the app. */
  visit(path: string, device?: object): Promise<Page>;
}

const test = base.extend<{ club: Club }>({
  club: async ({ browser }, use) => {
    const data = scratchFolder();
    const server = new Server('--data', data.folder);
    const port = await startOnLastingPort(server);
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use({
      server,
      port,
      visit: (path, device = DESKTOP) => visit(browser, `http://${HOST}:${port}/#/${path}`, device, contexts, errors),
    });
    await Promise.all(contexts.map((context) => context.close()));
    await server.stop();
    data.remove();
    expect(errors).toEqual([]);
  },
});
test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
  },
});

/** Below the range that systems hand out, so that nothing else takes the port while the server is down. */
async function startOnLastingPort(server: Server, tries = 10): Promise<number> {
  const port = randomInt(20_000, 30_000);
  return server.start(port).then(
    () => port,
    (error) => (tries > 1 ? startOnLastingPort(server, tries - 1) : Promise.reject(error)),
  );
}

async function visit(browser: Browser, address: string, device: object, contexts: BrowserContext[], errors: string[]) {
  const context = await browser.newContext(device);
  contexts.push(context);
  await context.addInitScript(() => {
    if (location.protocol === 'http:') localStorage['paddock.v1.pace'] ??= '0';
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  // The browser logs each failed connection, and these tests cut them on purpose.
  page.on(
    'console',
    (message) =>
      message.type() === 'error' &&
      !/net::ERR_|WebSocket connection/.test(message.text()) &&
      errors.push(message.text()),
  );
  await page.goto(address);
  return page;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const next = (page: Page) => page.locator('.race-controls [data-next]:enabled');
const results = (page: Page) => page.getByRole('dialog', { name: /won$/ });
const commentary = (page: Page) => page.locator('.race-side .commentary li');

async function takeSeat(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
}

/** A race between Ana, in a browser, and a rival whom the test drives. It is left at Ana's turn to roll. */
async function anaAgainstRival(club: Club, device?: object) {
  const { server } = club;
  const { id, hostToken } = await server.ok('POST', 'tables', undefined, {
    game: 'raceway57',
    options: { teams: false, laps: 20 },
    seats: ['open', 'open'],
  });
  const page = await club.visit(`table/${id}`, device);
  await takeSeat(page, 'Ana');
  await button(page, 'Leave your seat').waitFor();
  const rival = (await server.ok('POST', `tables/${id}/join`, undefined, { name: 'Ben' })).token;
  const ana = await page.evaluate(() => JSON.parse(localStorage['paddock.v1.tokens'])[0]);
  const look = (token?: string) => server.ok('GET', `tables/${id}`, token);
  /** The first legal action is a roll or the shortest move, which never ends a race early. */
  async function moveFor(token: string) {
    const { prompt } = await look(token);
    if (prompt) await server.ok('POST', `tables/${id}/moves`, token, { prompt: prompt.id, action: prompt.legal[0] });
    return prompt !== undefined;
  }
  // A car's first roll is made for it, since it has no other choice.
  for (const token of [rival, ana, rival]) while (await moveFor(token));
  await button(page, 'Roll').waitFor();
  return { id, hostToken, page, ana, rival, look, moveFor };
}

test('two friends meet by a link, chat, race to the flag and take a rematch, with names that stay text', async ({
  club,
}) => {
  const [name, line] = ['<img src=x onerror=alert(1)>', '<script>alert(2)</script> & <b>go</b>'];
  const host = await club.visit('');
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await host.getByRole('article', { name: 'Raceway 57' }).getByRole('link', { name: 'Play online' }).click();
  await host.getByLabel('Your name').fill('Ana');
  await button(host, 'Remove seat 4').click();
  await host.getByLabel('Laps').selectOption('1');
  await host.getByRole('switch', { name: 'Allow hints' }).check();
  await button(host, 'Create the table').click();
  await button(host, 'Copy link').click();
  await expect(button(host, 'Copied')).toBeVisible();
  await expect(host.getByRole('img', { name: /QR code/ })).toBeVisible();

  const path = (await host.getByLabel('Link to this table').inputValue()).split('#/')[1];
  const guest = await club.visit(path, PHONE);
  await takeSeat(guest, name);
  await expect(host.getByRole('listitem').filter({ hasText: name })).toContainText('Connected');
  await guest.getByLabel('Message').fill(line);
  await button(guest, 'Send').click();
  await expect(host.getByRole('log')).toHaveText(`${name} ${line}`);
  await expectNoSidewaysScroll(guest);
  const policy = (await fetch(club.server.address)).headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy).not.toContain('unsafe');

  await button(host, 'Start with 1 Pro bot').click();
  await Promise.all(
    [host, guest].map(async (page) => {
      while (!(await results(page).isVisible())) {
        await next(page).or(results(page)).first().waitFor();
        // Not a real click, which could land on the results as they open.
        await page.evaluate(() => document.querySelector<HTMLElement>('.race-controls [data-next]:enabled')?.click());
      }
    }),
  );
  await expect(results(host)).toContainText(name);
  expect(await host.locator('#app :is(img, script)').count()).toBe(0);

  const [download] = await Promise.all([host.waitForEvent('download'), button(host, 'Export').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).drivers[1].name).toBe(name);
  await button(guest, 'Rematch').click();
  await button(host, /A seat is waiting/).click();
  for (const page of [host, guest]) await expect(page.locator('.race-status')).toHaveText('Lap 1 / 1');
  expect(host.url()).toBe(guest.url());
  expect(host.url()).not.toContain(path);
  await expect(button(guest, 'Hint')).toBeVisible();

  await host.goBack();
  await results(host).getByRole('button', { name: 'Review' }).click();
  await expect(host.getByRole('img', { name: /^Chances through the race/ })).toBeVisible();
});

test('offline, confirm pressed three times, back online: one move, and the screen says what is happening', async ({
  club,
}) => {
  const { page, look, id } = await anaAgainstRival(club, PHONE);
  const { moves } = await look();
  // Unless the host allows them, a table has no hints.
  await expect(button(page, 'Hint')).toBeHidden();
  const { x, y, width, height } = (await button(page, 'Roll').boundingBox())!;
  await page.context().setOffline(true);
  await expect(page.getByText('You are offline. Reconnecting…')).toBeVisible();
  for (let press = 0; press < 3; press++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.getByText('your move will be sent as soon as it can be')).toBeVisible();
  expect((await look()).moves).toBe(moves);

  await page.context().setOffline(false);
  await expect(commentary(page).filter({ hasText: 'Ana rolled' })).toHaveCount(2);
  await expect(page.locator('.notice.warning')).toHaveCount(0);
  const { lines } = await club.server.ok('GET', `tables/${id}/log`);
  const since = lines.filter((line: any) => line.moves > moves).flatMap((line: any) => line.events);
  expect(since.filter(({ type }: any) => type === 'roll')).toHaveLength(1);
});

test(`an open tab catches up unaided when the server is killed, ${KILLS} times`, async ({ club }) => {
  const { page, ana, rival, moveFor, id } = await anaAgainstRival(club);
  for (let kill = 0; kill < KILLS; kill++) {
    await club.server.stop('SIGKILL');
    await expect(page.getByText('The connection has dropped.')).toBeVisible();
    await club.server.start(club.port);
    while (await moveFor(ana));
    while (await moveFor(rival));
    const { lines } = await club.server.ok('GET', `tables/${id}/log`);
    const rolls = lines.flatMap(({ events }: any) => events).filter(({ type }: any) => type === 'roll');
    await expect(page.locator('.notice.warning')).toHaveCount(0);
    await expect(commentary(page).filter({ hasText: /^(Ana|Ben) rolled an? \d/ })).toHaveCount(rolls.length);
  }
  await expect(next(page)).toBeVisible();
});

test('a private link brings a seat to a phone, which lists its turn and replays what it missed', async ({ club }) => {
  const { page: laptop, id, hostToken, ana, rival, moveFor, look } = await anaAgainstRival(club);
  await expect(laptop).toHaveTitle(/Your turn/);
  while (await moveFor(ana));
  await expect(laptop).not.toHaveTitle(/Your turn/);
  await expect(laptop.getByText('Waiting for Ben (not connected)')).toBeVisible();
  while (await moveFor(rival));

  await laptop.evaluate(() => (location.hash = '#/tables'));
  await laptop.getByText('Play on another device').click();
  const phone = await club.visit((await laptop.getByLabel('Your private link').inputValue()).split('#/')[1], PHONE);
  await laptop.getByRole('link', { name: 'Play', exact: true }).click();
  await phone.evaluate(() => (localStorage['paddock.v1.pace'] = '100'));
  await button(phone, 'Yes, it is mine').click();
  await expect(phone).toHaveTitle(/Your turn · My tables/);
  await phone.getByRole('region', { name: 'Your turn' }).getByRole('link', { name: 'Play' }).click();
  await expect(phone.getByText('Since your last turn')).toBeVisible();
  await expect(button(phone, 'Roll')).toHaveCount(0);
  await button(phone, 'Skip').click();
  await button(phone, 'Roll').click();
  await expect(commentary(laptop).filter({ hasText: 'Ana rolled' })).toHaveCount(3);

  await button(laptop, 'Menu').click();
  await laptop.getByLabel('When you lose a challenge').selectOption('Use a Wild if I hold one');
  await expect.poll(async () => (await look(ana)).orders).toEqual({ wild: 'always' });
  await club.server.ok('PUT', `tables/${id}/seats/0`, hostToken, { kind: 'rookie' });
  await button(phone, 'Take it back').click();
  await expect.poll(async () => (await look()).seats[0].kind).toBe('person');
  await button(laptop, /^Resign A bot/).click();
  await button(laptop, /^Resign for good/).click();
  await expect(phone.getByText('You have resigned')).toBeVisible();
});
