import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  // Generous, because no test is a measure of speed.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  forbidOnly: true,
  use: {
    colorScheme: 'dark',
    // Or each test would download the whole app. The tests of offline play turn it back on.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
