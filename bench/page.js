// How quickly the app answers on a phone-sized screen: the start of a race, each tap, and a crowded field's frames.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { obtainChromium } from '../scripts/chromium.js';

const TAPS = 16;
const SLOWDOWN = 4;
const CROWD = Array.from({ length: 12 }, (_, seat) => ({ name: '', kind: seat === 0 ? 'person' : 'pro' }));

const data = mkdtempSync(join(tmpdir(), 'paddock-'));
const flags = ['serve', '--port', '0', '--log', 'warn', '--data', data];
const server = spawn(process.execPath, ['dist/cli/main.js', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
const [address] = /http:\S+/.exec((await once(createInterface(server.stdout), 'line'))[0]);
const browser = await chromium.launch({ executablePath: obtainChromium() });
const quantile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]);

/** Notes each tap's time to the next paint, as the browser reports it from 16 ms up, and the gap between frames. */
function observe() {
  Object.assign(window, { taps: [], gaps: [] });
  const note = (events) => window.taps.push(...events.getEntriesByName('pointerup').map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: 'event', durationThreshold: 16 });
  const count = (last) => requestAnimationFrame((now) => window.gaps.push(now - last) && count(now));
  requestAnimationFrame(count);
}

async function measure(start) {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: 'block' };
  const page = await browser.newPage(phone);
  await page.addInitScript(observe);
  await page.goto(address);
  const button = await start(page);
  const next = page.locator('.race-controls [data-next]:enabled').first();
  const began = performance.now();
  await button.tap();
  await page.locator('.race-controls').waitFor();
  const opened = performance.now() - began;
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(() => (window.taps.length = window.gaps.length = 0));
  const waits = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const asked = performance.now();
    await next.waitFor({ timeout: 120_000 });
    waits.push(performance.now() - asked);
    await page.waitForTimeout(350);
    await next.tap();
    await page.waitForTimeout(150);
  }
  const { taps, gaps } = await page.evaluate(() => ({ taps: window.taps, gaps: window.gaps }));
  await page.close();
  return {
    'start ms': Math.round(opened),
    'tap p50 ms': quantile(taps, 0.5),
    'tap max ms': quantile(taps, 1),
    'frame p50 ms': quantile(gaps, 0.5),
    'frame p95 ms': quantile(gaps, 0.95),
    'longest wait ms': quantile(waits, 1),
  };
}

const raceNow = (name) => (page) => page.getByRole('article', { name }).getByRole('button', { name: 'Race now' });

async function crowdedField(page) {
  const choices = JSON.stringify({ drivers: CROWD, changes: { twoCars: true } });
  await page.evaluate((text) => localStorage.setItem('paddock.v1.setup.speed-circuit', text), choices);
  await page.goto(`${address}/#/setup/speed-circuit`);
  return page.getByRole('button', { name: 'Start the race' });
}

try {
  const results = {};
  for (const name of ['Raceway 57', 'Speed Circuit', 'Downforce', 'Rally']) {
    results[name] = await measure(raceNow(name));
  }
  results['24 cars'] = await measure(crowdedField);
  console.log(`After the start, the page's thread is slowed ${SLOWDOWN} times.`);
  console.table(results);
} finally {
  await browser.close();
  server.kill();
  await once(server, 'exit');
  rmSync(data, { recursive: true });
}
