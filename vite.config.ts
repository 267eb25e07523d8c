import { defineConfig } from 'vite';
import { artwork } from './scripts/build/artwork.js';
import { credits } from './scripts/build/credits.js';
import { installable } from './scripts/build/installable.js';
import { gamesToLeaveOut, leaveOut } from './scripts/build/leave-out.js';
import { olderBrowsers, polyfillWorker, TARGETS } from './scripts/build/older-browsers.js';
import { securityPolicy } from './scripts/build/security-policy.js';

const leftOut = gamesToLeaveOut(process.env.ADDEND_WITHOUT);
const credit = credits(leftOut);

export default defineConfig({
  root: 'src/web',
  // Relative, so that the built page runs from any folder of any host.
  base: './',
  cacheDir: '../../node_modules/.vite',
  plugins: [artwork(), leaveOut(leftOut), olderBrowsers(), credit.page, securityPolicy(), installable()],
  worker: { format: 'es', plugins: () => [leaveOut(leftOut), polyfillWorker(), credit.worker()] },
  build: {
    outDir: '../../dist/page',
    emptyOutDir: true,
    // The security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // It only hurries lazy chunks along before Safari 17, and every first screen would pay for it.
    modulePreload: { polyfill: false },
    target: Object.entries(TARGETS).map(([browser, version]) => browser + version),
  },
});
