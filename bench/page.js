// How quickly the app answers on a phone-sized screen: the start of a race, each tap, and a crowded field's frames.
// Name some of the races, such as "24 cars", to run only those.
import { openApp, PHONE } from './app.js';

const DECISIONS = 20;
const SLOWDOWN = 4;
const NEXT = '.race-controls [data-next]:enabled';
const CROWD = Array.from({ length: 12 }, (_, seat) => ({ name: '', kind: seat === 0 ? 'person' : 'pro' }));

const { address, browser, close } = await openApp();
const quantile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]);

/** Notes each tap's time to the next paint and to the redrawn screen, and the gaps between the page thread's frames. */
function observe() {
  Object.assign(window, { taps: {}, redraws: [], gaps: [] });
  new PerformanceObserver((events) => {
    for (const { interactionId: id, duration } of events.getEntries()) {
      if (id) window.taps[id] = Math.max(window.taps[id] ?? 0, duration);
    }
  }).observe({ type: 'event', durationThreshold: 16 });
  function timeRedraw({ timeStamp }) {
    const changes = new MutationObserver(() => {
      changes.disconnect();
      requestAnimationFrame(() => setTimeout(() => window.redraws.push(performance.now() - timeStamp)));
    });
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  addEventListener('pointerup', timeRedraw, true);
  const count = (last) => requestAnimationFrame((now) => window.gaps.push(now - last) && count(now));
  requestAnimationFrame(count);
}

/** The middle of the first such element that a finger could reach. Playwright's own checks would load the page. */
function placeOf(selector) {
  for (const element of document.querySelectorAll(selector)) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const place = [x + width / 2, y + height / 2];
    if (element.contains(document.elementFromPoint(...place))) return place;
  }
  return undefined;
}

/** The gaps between the compositor's frames while any car is driving, in milliseconds. */
function gapsWhileDriving({ traceEvents }) {
  const driving = new Set();
  const gaps = [];
  let last;
  for (const { name, ph, id2, args, ts } of traceEvents.toSorted((a, b) => a.ts - b.ts)) {
    if (name === 'Animation') {
      if (ph === 'b' && args.data.nodeName.includes('car-body')) driving.add(id2.local);
      if (args.data?.compositeFailed && driving.has(id2.local)) throw new Error('A car was not composited.');
      if (ph === 'e' && driving.delete(id2.local) && driving.size === 0) last = undefined;
    } else if (name === 'DrawFrame' && driving.size > 0) {
      if (last !== undefined) gaps.push((ts - last) / 1000);
      last = ts;
    }
  }
  return gaps;
}

/** Takes the obvious next step again and again, with a tap on the board first where it has lit spaces. */
async function play(page) {
  const waits = [];
  async function tap(selector) {
    const place = await page.evaluate(placeOf, selector);
    if (!place) return;
    await page.touchscreen.tap(...place);
    await page.waitForTimeout(250);
  }
  for (let decision = 0, asked = performance.now(); decision < DECISIONS; decision++) {
    await page.waitForFunction((next) => document.querySelector(next) !== null, NEXT, {
      polling: 50,
      timeout: 120_000,
    });
    waits.push(performance.now() - asked);
    await page.waitForTimeout(550);
    if (decision % 2) await tap('.target[aria-pressed=false]');
    asked = performance.now();
    await tap(NEXT);
  }
  return waits;
}

async function measure(start) {
  const page = await browser.newPage(PHONE);
  await page.goto(address);
  const button = await start(page);
  await button.evaluate((it) => it.addEventListener('click', ({ timeStamp }) => (window.began = timeStamp)));
  await button.tap();
  const isOpen = () => document.querySelector('.race-controls') && performance.now() - window.began;
  const opened = await (await page.waitForFunction(isOpen)).jsonValue();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: ['blink.animations', 'disabled-by-default-devtools.timeline.frame'] });
  await page.evaluate(observe);
  const waits = await play(page);
  const { taps, redraws, gaps } = await page.evaluate(() => ({
    taps: Object.values(window.taps),
    redraws: window.redraws,
    gaps: window.gaps,
  }));
  const driving = gapsWhileDriving(JSON.parse(await browser.stopTracing()));
  await page.close();
  return {
    start: Math.round(opened),
    'tap p50': quantile(taps, 0.5),
    'tap max': quantile(taps, 1),
    'redrawn p50': quantile(redraws, 0.5),
    'redrawn max': quantile(redraws, 1),
    'car frame p95': quantile(driving, 0.95),
    'page frame p95': quantile(gaps, 0.95),
    'longest wait': quantile(waits, 1),
  };
}

const raceNow = (name) => (page) => page.getByRole('article', { name }).getByRole('button', { name: 'Race now' });

async function crowdedField(page) {
  const choices = JSON.stringify({ drivers: CROWD, changes: { twoCars: true } });
  await page.evaluate((text) => localStorage.setItem('paddock.v1.setup.speed-circuit', text), choices);
  await page.goto(`${address}/#/setup/speed-circuit`);
  return page.getByRole('button', { name: 'Start the race' });
}

const STARTS = {
  ...Object.fromEntries(['Raceway 57', 'Speed Circuit', 'Downforce', 'Rally'].map((name) => [name, raceNow(name)])),
  '24 cars': crowdedField,
};

try {
  // The browser's first page pays for starting the browser. It has a cache of its own, so it speeds up no download.
  const first = await browser.newPage(PHONE);
  await first.goto(address);
  await first.close();
  const results = {};
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STARTS)) {
    results[name] = await measure(STARTS[name]);
  }
  console.log(`In milliseconds. After the start, the page's thread is slowed ${SLOWDOWN} times.`);
  console.table(results);
} finally {
  await close();
}
