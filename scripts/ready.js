// Installs and builds whatever is missing or stale, so that any npm script can be the first one run on a clone.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/.built';
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
// Output goes to stderr because `npm pack` runs this, and scripts read its stdout.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    return existsSync(folder) && readJson(`${folder}/package.json`).version === packages[folder].version;
  });
}

function isBuilt() {
  if (!existsSync(STAMP)) return false;
  const inputs = ['src', 'docs'].flatMap((dir) => readdirSync(dir, { recursive: true }).map((name) => join(dir, name)));
  const builtAt = statSync(STAMP).mtimeMs;
  return [...inputs, 'package-lock.json', 'vite.config.ts'].every((file) => statSync(file).mtimeMs < builtAt);
}

if (!isInstalled()) run('npm ci --include=dev --no-audit --no-fund');
if (process.argv.includes('--rebuild') || !isBuilt()) {
  rmSync('dist', { recursive: true, force: true });
  run('npx tsc -p tsconfig.build.json');
  run('npx vite build --logLevel warn');
  run('npx vite build --logLevel warn --ssr');
  writeFileSync(STAMP, '');
}
