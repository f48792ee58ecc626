import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect, type Page } from '@playwright/test';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIZES = Object.entries({ desktop: DESKTOP, phone: PHONE });

/** Every test gets the built app from a real `paddock serve`, at instant pace, and fails on any console error. */
export const test = base.extend<object, { address: string }>({
  address: [
    async ({ browserName }, use) => {
      const data = mkdtempSync(join(tmpdir(), `paddock-${browserName}-`));
      const server = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0', '--data', data], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      let address = '';
      for await (const line of createInterface(server.stdout)) {
        address = /http:\/\/[\d.:]+/.exec(line)?.[0] ?? '';
        if (address) break;
      }
      server.stdout.resume();
      await use(address);
      server.kill();
      await once(server, 'exit');
      rmSync(data, { recursive: true });
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, use) => use(address),
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.addInitScript(() => {
      if (location.protocol === 'http:') localStorage['paddock.v1.pace'] ??= '0';
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()!.width,
  );
}

export { expect };
