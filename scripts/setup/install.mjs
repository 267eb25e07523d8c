// Installs the dependencies unless they already match the lock file. It runs before any of them exist.
import { existsSync, readFileSync } from 'node:fs';
import { isInstalled, requireNode } from './requirements.mjs';
import { fail, run } from './run.mjs';

const ROOT = new URL('../..', import.meta.url);

/**
 * @param {string} path
 * @returns {{ version?: string, packages: Parameters<typeof isInstalled>[0] } | undefined}
 */
function readJson(path) {
  const url = new URL(path, ROOT);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')) : undefined;
}

requireNode();
const lock = readJson('package-lock.json');
if (!lock) fail('package-lock.json is missing. Restore it with "git checkout package-lock.json".');
if (!isInstalled(lock.packages, (folder) => readJson(`./${folder}/package.json`)?.version)) {
  console.error('Installing the dependencies.');
  // No dependency needs its install script, and the caller builds if it has to.
  if (!run('npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund')) {
    fail('The dependencies could not be installed. Check the connection and try again.');
  }
}
