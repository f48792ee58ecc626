import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { expectApp, ROOT, run, scratchFolder, startServer } from './command.fixture.ts';

const folder = scratchFolder();
const project = join(folder, 'project');
const paddock = join(project, 'node_modules/.bin/paddock');
let packed: string[];

async function succeed(program: string, args: string[], cwd = project) {
  const { code, out, err } = await run(program, args, cwd);
  expect(code, out + err).toBe(0);
  return out;
}

beforeAll(async () => {
  // Packing runs `prepare`, which may rebuild dist under the other tests. So a copy without that script is packed.
  const copy = join(folder, 'checkout');
  const leftOut = ['node_modules', '.git', 'test-results'];
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !leftOut.includes(basename(path)) });
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  delete manifest.scripts.prepare;
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const [tarball] = JSON.parse(await succeed('npm', ['pack', '--json'], copy));
  packed = tarball.files.map((file: any) => file.path);

  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', join(copy, tarball.filename)]);
});

test('the tarball has the licence and the rules, and no sources or tests', () => {
  expect(packed).toEqual(expect.arrayContaining(['LICENSE', 'docs/raceway57.md', 'dist/index.d.ts']));
  expect(packed.filter((path) => /^(src|test|e2e)\/|\.(test|fixture)\./.test(path))).toEqual([]);
});

test('paddock serves the app', async () => {
  await expectApp((await startServer(paddock, [], folder)).address);
});

test('paddock sim finds its workers', async () => {
  const report = await succeed(paddock, 'sim raceway57 --races 2 --bots rookie --threads 1 --json'.split(' '));
  expect(JSON.parse(report).races).toBe(2);
});

test('a strict TypeScript program checks against the library, and plays a race with it', async () => {
  writeFileSync(
    join(project, 'race.ts'),
    `import { createBot, games, seededChance } from 'paddock-racing';

    const rules = games.raceway57.configure({ players: 4 });
    const chance = seededChance(1);
    const bot = createBot(rules, 'rookie', chance);
    const state = rules.start(chance);
    while (!rules.result(state)) {
      const [seat] = rules.waitingOn(state);
      rules.apply(state, seat, bot.choose(rules.view(state, seat)), chance);
    }
    // @ts-expect-error This would pass if the declarations had decayed to any.
    const fuel: string = rules.view(state, 0).cars[0].fuel;
    console.log(typeof fuel, rules.result(state)?.scores.toSorted().join());`,
  );
  const compilerOptions = { strict: true, skipLibCheck: false, module: 'nodenext', target: 'es2025', types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['race.ts'] }));
  await succeed(join(ROOT, 'node_modules/.bin/tsc'), []);
  expect(await succeed(process.execPath, ['race.js'])).toBe('number 0,1,2,3\n');
});

test("the manual's example runs as it is printed", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'))!;
  writeFileSync(join(project, 'example.js'), example);
  const { winners, scores } = JSON.parse(await succeed(process.execPath, ['example.js']));
  expect(scores).toHaveLength(4);
  expect(scores[winners[0]]).toBe(Math.max(...scores));
});
