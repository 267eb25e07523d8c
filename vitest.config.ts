import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a hang should reach this, however busy the machine.
    testTimeout: 120_000,
    // Node would read these certificates at each of the hundreds of starts, and no test uses TLS.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // The built command is loaded as Node would load it.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        // These modules hold no state, so files can share them, loaded once and already optimised.
        test: { name: 'core', include: ['test/**/*.test.ts'], exclude: ['test/web/**'], isolate: false },
      },
      {
        extends: true,
        // As modules, the icons are some two thousand files, which every test file would load again.
        resolve: { alias: { 'lucide-preact': createRequire(import.meta.url).resolve('lucide-preact') } },
        test: { name: 'web', include: ['test/web/**/*.test.ts'] },
      },
    ],
  },
});
