import { spawnSync } from 'node:child_process';
import { obtainChromium } from './chromium.js';
import { obtainPostgres } from './postgres.js';

const passes = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const skipped = [];
if (!obtainPostgres()) skipped.push("the server's tests on PostgreSQL: it is not installed, and apt needs root");
const results = [passes('npx vitest run')];

if (obtainChromium()) results.push(passes('npx playwright test'));
else skipped.push('the browser tests: Chromium is not on PATH and could not be installed');

for (const what of skipped) console.error(`SKIPPED ${what}`);
if (skipped.length > 0 && process.env.CI) console.error('In CI a skip is a failure.');
process.exitCode = results.every(Boolean) && !(skipped.length > 0 && process.env.CI) ? 0 : 1;
