// Builds dist/ unless it is current. npm runs this unasked, as `prepare`, even for `npx addend`.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fingerprint } from './fingerprint.mjs';
import { requireNode } from './requirements.mjs';
import { run } from './run.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const STAMP = join(ROOT, 'dist/.stamp.json');
const SOURCES = [
  'src',
  'scripts/build',
  'docs/credits.md',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'tsconfig.json',
  'vite.config.ts',
];

/** @returns {{ sources?: string, built?: string, without?: string }} */
function lastBuild() {
  try {
    return JSON.parse(readFileSync(STAMP, 'utf8'));
  } catch {
    return {};
  }
}

const last = lastBuild();
// A build that nobody asked for must not put back a game that was left out.
const without =
  process.env.ADDEND_WITHOUT ?? (process.argv.includes('--same-games') ? last.without : '') ?? '';
const sources = fingerprint(ROOT, SOURCES);
if (last.sources !== sources || last.without !== without || last.built !== fingerprint(ROOT, ['dist'])) {
  requireNode();
  process.env.ADDEND_WITHOUT = without;
  if (!run('tsc && vite build --logLevel warn')) process.exit(1);
  chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
  writeFileSync(STAMP, JSON.stringify({ sources, without, built: fingerprint(ROOT, ['dist']) }));
}
