import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A hash of the names and contents of files and folders. Dates would not do, since a checkout changes them.
 * @param {string} root
 * @param {readonly string[]} paths
 * @returns {string}
 */
export function fingerprint(root, paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const full = join(root, path);
    const found = statSync(full, { throwIfNoEntry: false });
    if (found?.isFile()) hash.update(`${path}\0${found.size}\0`).update(readFileSync(full));
    if (!found?.isDirectory()) return;
    for (const name of readdirSync(full).sort()) if (!name.startsWith('.')) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}
