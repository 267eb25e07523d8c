import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint } from '../../scripts/setup/fingerprint.mjs';
import { isInstalled, isNodeSupported } from '../../scripts/setup/requirements.mjs';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

test('the versions of Node that pass are those that Vite runs on', () => {
  const versions = '18.20.0 20.18.3 20.19.0 21.7.3 22.0.0 22.11.0 22.12.0 23.0.0 24.1.0'.split(' ');
  expect(versions.filter(isNodeSupported)).toEqual(['20.19.0', '22.12.0', '23.0.0', '24.1.0']);
  expect(packages[''].engines.node).toBe(packages['node_modules/vite'].engines.node);
});

test("an install is incomplete without a tool's native part for this machine", () => {
  const isWholeWithout = (missing: RegExp) =>
    isInstalled(packages, (folder) => (missing.test(folder) ? undefined : packages[folder].version), {
      platform: 'linux',
      arch: 'x64',
    });
  expect(isWholeWithout(/darwin|win32|musl|arm64/)).toBe(true);
  expect(isWholeWithout(/@rolldown.binding-linux-x64/)).toBe(false);
  expect(isWholeWithout(/commander$/)).toBe(false);
});

test("a build is judged current by its files' names and contents, and not their dates", () => {
  const root = mkdtempSync(join(tmpdir(), 'addend-sources-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const file = join(root, 'src/cards/card.ts');
  mkdirSync(join(root, 'src/cards'), { recursive: true });
  const after = (change: () => void) => {
    change();
    return fingerprint(root, ['src', 'absent']);
  };
  const first = after(() => writeFileSync(file, 'one'));
  expect(after(() => utimesSync(file, 0, 0))).toBe(first);
  const second = after(() => writeFileSync(file, 'two'));
  expect(new Set([first, second, after(() => renameSync(file, `${file}x`))]).size).toBe(3);
});
