import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Installs what the benchmarks compare Paddock with, which is no dependency of its own. */
export function installPeers() {
  const folder = new URL('.', import.meta.url);
  if (existsSync(new URL('node_modules/boardgame.io', folder))) return;
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
}
