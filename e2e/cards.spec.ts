import { readFileSync } from 'node:fs';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from './app.fixture.ts';

const csv = (name: string, text: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

async function downloaded(page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

test.describe('phone', () => {
  test.use(PHONE);

  test('a deck from a spreadsheet is edited, named and raced', async ({ page }) => {
    await page.goto('/#/cards/raceway57');
    await page.getByLabel('Load CSV').setInputFiles(csv('deck.csv', 'Card;Copies\n3;40\n12;1'));
    await expect(page.getByRole('alert')).toContainText('Row 3, column "Card"');
    await page.getByLabel('Load CSV').setInputFiles(csv('deck.csv', 'Card;Copies\n3;40'));
    await page.getByRole('button', { name: 'Edit card 3, 40 copies' }).tap();
    await page.getByLabel('Copies', { exact: true }).fill('lots');
    await expect(page.getByRole('button', { name: 'Save card' })).toBeDisabled();
    await page.getByLabel('Copies', { exact: true }).fill('30');
    await page.getByRole('button', { name: 'Save card' }).tap();
    await page.getByLabel('Name of these house rules').fill('All threes');
    await expectNoSidewaysScroll(page);

    await page.reload();
    expect(await downloaded(page, 'Save CSV')).toBe('\uFEFFCard,Copies\r\n3,30\r\n');
    await page.getByRole('button', { name: 'Set up a race' }).tap();
    await expect(page.getByText('Own deck of 30 cards in 1 design')).toBeVisible();
    await page.getByRole('button', { name: 'Start the race' }).tap();
    await expect(page.getByRole('group', { name: 'Your cards' }).locator('b')).toHaveText(['3', '3', '3']);
  });
});

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('charts take only what the game can play, and travel as house rules', async ({ page }) => {
    await page.goto('/#/cards/speed-circuit');
    const topSpeed = page.getByLabel('Top speed, 2 points');
    await topSpeed.fill('210');
    await expect(page.getByRole('alert')).toHaveText('Must be a multiple of 20');
    await topSpeed.fill('200');
    await page.getByLabel('Chance: safe from').fill('4');
    await expect(page.getByRole('alert')).toContainText('a spin cannot need a higher roll');
    await expect(page.getByRole('button', { name: 'Set up a race' })).toBeDisabled();
    await page.getByRole('button', { name: 'Undo' }).click();

    const file = await downloaded(page, 'Export these house rules');
    const { chance, performance } = JSON.parse(file).options.charts;
    expect([chance.safe, performance.weak.topSpeed]).toEqual([8, [140, 160, 200]]);
    await page.getByRole('button', { name: 'Delete these house rules' }).click();
    await page.getByRole('button', { name: 'Delete for good' }).click();
    await expect(topSpeed).toHaveValue('180');
    await page
      .getByLabel('Import rules')
      .setInputFiles({ name: 'club.json', mimeType: 'application/json', buffer: Buffer.from(file) });
    await expect(topSpeed).toHaveValue('200');
  });

  test('a deck loaded at the set-up prints nine cards to a page, at their true size', async ({ page }) => {
    await page.goto('/#/setup/downforce');
    await page.getByLabel('Load a deck').setInputFiles(csv('reds.csv', 'Line 1,Copies\nRed 4,10'));
    await expect(page.getByText('Own deck of 10 cards')).toBeVisible();
    await page.getByRole('link', { name: 'Edit cards' }).click();
    await page.getByRole('link', { name: 'Print' }).click();
    // With six car cards and twelve powers.
    await expect(page.getByText('reds: 28 cards on 4 sheets')).toBeVisible();
    await page.emulateMedia({ media: 'print' });
    const { width, height } = (await page.locator('.card-face').first().boundingBox())!;
    expect([width, height].map((pixels) => Math.round((pixels / 96) * 25.4))).toEqual([63, 88]);
    expect((await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);
  });
});
