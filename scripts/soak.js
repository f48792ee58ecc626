// The server's tests of crashes and memory at full size, which `npm test` runs smaller.
import { spawnSync } from 'node:child_process';
import { obtainChromium } from './chromium.js';
import { obtainPostgres } from './postgres.js';

if (!obtainPostgres() || !obtainChromium()) throw new Error('The soak needs PostgreSQL and Chromium.');
const env = { ...process.env, PADDOCK_SOAK: '1' };
const passes = (command) => spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
const results = [
  passes('npx vitest run test/server/crashes.test.ts test/server/memory.test.ts --testTimeout 1800000'),
  passes('npx playwright test e2e/online.spec.ts --grep killed'),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
