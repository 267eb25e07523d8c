import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/setup/find-browser.mjs';
import { IS_DEEP } from './test/support/properties.js';

// Not the table's own port, so that a game can stay open while the tests run.
const port = process.env.ADDEND_TEST_PORT || '10204';
// Set this to test a page that is already being served.
const servedAt = process.env.ADDEND_TEST_URL;
const baseURL = servedAt || `http://127.0.0.1:${port}/`;

/** Only a hang should reach this, however busy the machine. No test sets a limit of its own on a wait. */
const LONGEST_WAIT_MS = 60_000;

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  // These repeat, on more games or screens, what a quicker test has checked.
  grepInvert: IS_DEEP ? undefined : /@deep/,
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 5 * LONGEST_WAIT_MS,
  expect: { timeout: LONGEST_WAIT_MS },
  // A failure may take the longest wait, so a broken page would otherwise take an hour to say so.
  maxFailures: 10,
  reporter: 'list',
  use: {
    baseURL,
    screenshot: 'only-on-failure',
    actionTimeout: LONGEST_WAIT_MS,
    // Copying the whole page for offline use would slow every test. offline.spec.ts allows it.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      // Undefined leaves it to Playwright's own Chromium.
      executablePath: findBrowser(),
      // The tests need no network, so the browser should not reach for one.
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
  webServer: servedAt ? [] : { command: `node dist/cli/main.js play --no-open --port ${port}`, url: baseURL },
});
