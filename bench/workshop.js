// The page thread's CPU time for each job in the workshop and in a season, on a small input and a large one.
import { openApp, PHONE } from './app.js';

const COLOURS = ['Black', 'Blue', 'Red', 'Green', 'Orange', 'Yellow'];
const SIZES = {
  small: { points: 150, lobes: 2, taps: 0, cards: 12, teams: 4, rounds: 3 },
  large: { points: 20_000, lobes: 9, taps: 60, cards: 500, teams: 24, rounds: 20 },
};

const { address, browser, close } = await openApp();
const table = {};
const upTo = (count) => Array.from({ length: count }, (_, at) => at);
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

function outline({ points, lobes }) {
  const marks = upTo(points + 1).map((at) => {
    const angle = (2 * Math.PI * at) / points;
    const radius = 0.01 * (1 + 0.28 * Math.sin(lobes * angle) + 0.12 * Math.sin((2 * lobes + 1) * angle + 1));
    return `<trkpt lat="${50 + radius * Math.sin(angle)}" lon="${7 + 2 * radius * Math.cos(angle)}"/>`;
  });
  return file('lap.gpx', `<gpx><trk><trkseg>${marks.join('')}</trkseg></trk></gpx>`);
}

function deck({ cards }) {
  const rows = upTo(cards).map((card) => upTo(6).map((line) => `${COLOURS[(card + line) % 6]} ${6 - line}`));
  return file('deck.csv', [upTo(6).map((line) => `Line ${line + 1}`), ...rows].join('\n'));
}

/** Makes an online season of two-car teams with typed-in results, and returns its id. */
async function season({ teams, rounds }, token) {
  async function post(path, body) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    return (await fetch(`${address}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }
  const entrants = upTo(teams).map((team) => ({ name: `Team ${team}` }));
  const tracks = upTo(rounds + 1).map(() => 'saltmarsh');
  const { id } = await post('seasons', { name: 'Cup', game: 'speed-circuit', tracks, entrants, token });
  const cars = entrants.flatMap(({ name }) => [{ name }, { name, car: 1 }]);
  for (const round of upTo(rounds)) {
    const order = cars.map((_, place) => cars[(place + 5 * round) % cars.length]);
    await post(`seasons/${id}/changes`, { type: 'result', round, cars: order });
  }
  return id;
}

async function measure(column, size) {
  const page = await browser.newPage(PHONE);
  const token = column[0].repeat(43);
  await page.goto(`${address}/#/workshop`);
  await page.evaluate((own) => localStorage.setItem('paddock.v1.tokens', JSON.stringify([own])), token);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const control = (name) => page.getByRole('button', { name, exact: true }).or(page.getByRole('link', { name }));

  async function spent() {
    await page.waitForTimeout(600);
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }

  async function time(job, act, sign) {
    const before = await spent();
    await act();
    await page.waitForFunction((selector) => document.querySelector(selector) !== null, sign, { polling: 100 });
    table[job] = { ...table[job], [column]: Math.round((await spent()) - before) };
  }

  // Each control is found beforehand, since Playwright's search would be counted too.
  async function tap(job, locator, sign = 'main') {
    const element = await locator.elementHandle();
    await time(job, () => element.evaluate((found) => found.click()), sign);
  }

  async function load(job, label, chosen, sign) {
    const input = await page.getByLabel(label).elementHandle();
    await time(job, () => input.setInputFiles(chosen), sign);
  }

  await load('Import an outline', 'From a real circuit', outline(size), '.import-picture svg');
  const more = await control('Spaces a lap: more').elementHandle();
  for (const _ of upTo(size.taps)) await more.evaluate((found) => found.click());
  await control('Open in the editor').click();
  await page.getByLabel('Lanes').check();
  await tap('Add a space in the editor', control('Spaces: more'));
  await tap('Lay out the printed board', control('Print'), '.board-sheet + .board-sheet');
  console.log(`${column}: ${await page.getByText('pages and a map').textContent()}`);

  await page.goto(`${address}/#/cards/downforce`);
  await load('Load a deck', 'Load CSV', deck(size), '.rules-bar input[type=text]');
  await tap('Open a card', page.locator('.designs button').first(), 'dialog');
  await tap('Save a card', control('Save card'));
  await tap('Lay out the card sheets', control('Print'), '.card-sheet');

  const id = await season(size, token);
  await time('Open a season', () => page.goto(`${address}/#/seasons/online/${id}`), '.rules-in-brief');
  await control('Type in a result').click();
  await tap('Place a car in a result', page.locator('dialog .chips button').first());
  await page.close();
}

try {
  for (const [column, size] of Object.entries(SIZES)) await measure(column, size);
  console.table(table);
} finally {
  await close();
}
