import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium on PATH, else the one Playwright has downloaded. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...candidates, chromium.executablePath()].find((path) => existsSync(path));
}

/** Finds Chromium, or installs it: with apt when root, else through Playwright. */
export function obtainChromium() {
  const attempt = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });
  if (!findChromium() && process.getuid?.() === 0) attempt('apt-get update -qq && apt-get install -y -qq chromium');
  if (!findChromium()) attempt('npx playwright install chromium');
  return findChromium();
}
