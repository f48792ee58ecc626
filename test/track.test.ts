import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { asGeoJson, CIRCUITS } from '../src/track/import/outline.fixture.ts';
import { ROOT, run, scratchFolder } from './command.fixture.ts';

const folder = scratchFolder();
const track = (words: string) =>
  run(process.execPath, [join(ROOT, 'dist/cli/main.js'), 'track', ...words.split(' ')], folder);
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const NAME = 'Hill & <Dale>';
writeFileSync(join(folder, 'club.geojson'), asGeoJson(CIRCUITS.club, NAME));

test('an outline is imported, checked and drawn, and a fault in it is named', async () => {
  expect((await track('import club.geojson --game downforce -o club.json --spaces 60')).out).toContain(
    '60 spaces a lap',
  );
  expect(await track('check club.json')).toMatchObject({ code: 0, out: expect.stringContaining('no problems') });

  expect((await track('render club.json -o club.svg')).code).toBe(0);
  const { root } = parseXml(read('club.svg'));
  expect(root?.text).toContain(NAME);
  expect(root?.text.match(/BET\d/g)).toEqual(['BET1', 'BET2', 'BET3']);

  const file = JSON.parse(read('club.json'));
  file.sections[1].offset = 6;
  writeFileSync(join(folder, 'broken.json'), JSON.stringify(file));
  expect(await track('check broken.json')).toMatchObject({
    code: 1,
    out: expect.stringContaining('Dead end at section 1, lane 1'),
  });
});

test.each([
  ['--game rally', '"rally" is not a track game'],
  ['--game downforce --spaces 5', 'from 30 to 300'],
])('import %s is refused', async (flags, cause) => {
  expect(await track(`import club.geojson -o out.json ${flags}`)).toMatchObject({
    code: 1,
    err: expect.stringContaining(cause),
  });
});
