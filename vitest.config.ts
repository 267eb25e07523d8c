import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // As modules, the icons are some two thousand files.
  resolve: { alias: { 'lucide-preact': createRequire(import.meta.url).resolve('lucide-preact') } },
  plugins: [
    {
      name: 'no-artwork',
      resolveId: (id) => (id === 'virtual:artwork' ? id : undefined),
      load: (id) =>
        id === 'virtual:artwork' ? 'export const COURT_PORTRAITS = [], SUIT_OUTLINES = [];' : undefined,
    },
  ],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: 'test/support/setup.ts',
    // No module holds state, so files can share them, loaded once and already optimised.
    isolate: false,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a hang should reach these, however busy the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    // Node would read these certificates at each of the hundreds of starts, and no test uses TLS.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // The built command is loaded as Node would load it.
    server: { deps: { external: [/\/dist\//] } },
  },
});
