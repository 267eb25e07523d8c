import { spawnSync } from 'node:child_process';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { grouped } from '../../src/util/words.js';
import type { Report, Trial } from './check.js';

const ACTIONS = 2000;
const COMMAND = [
  'npm run --silent build',
  'node scripts/setup/install-browser.mjs',
  'npx playwright test random-use --reporter line',
].join(' && ');

/** The browser tests' random run, at full length. The check is of the page, so it runs under the first game only. */
export function checkRandomUse({ id }: Trial): Report | undefined {
  if (id !== CATALOGUE[0].id) return undefined;
  const { status, stdout, stderr } = spawnSync(COMMAND, {
    cwd: new URL('../..', import.meta.url),
    env: { ...process.env, ADDEND_TEST_ACTIONS: String(ACTIONS) },
    // npm's commands are batch files on Windows.
    shell: true,
    encoding: 'utf8',
  });
  return {
    summary: `${grouped(ACTIONS)} random taps, keys, undos and reloads in the page`,
    faults: status === 0 ? [] : [`${stdout}${stderr}`.trim()],
  };
}
