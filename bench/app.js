import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { obtainChromium } from '../scripts/chromium.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: 'block' };

/** The built app on a server of its own, and a browser to open it in. */
export async function openApp() {
  const data = mkdtempSync(join(tmpdir(), 'paddock-'));
  const flags = ['serve', '--port', '0', '--log', 'warn', '--data', data];
  const server = spawn(process.execPath, ['dist/cli/main.js', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [address] = /http:\S+/.exec((await once(createInterface(server.stdout), 'line'))[0]);
  const browser = await chromium.launch({ executablePath: obtainChromium() });
  async function close() {
    await browser.close();
    server.kill();
    await once(server, 'exit');
    rmSync(data, { recursive: true });
  }
  return { address, browser, close };
}
