import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { examplesIn, manualPages } from '../../scripts/manual-examples.js';

const sessions = manualPages().flatMap((page) =>
  examplesIn(page, 'console').map((session) => [page, session.split('\n')[0], session]),
);
const SHELL = `addend() { "${process.execPath}" "${resolve('dist/cli/main.js')}" "$@"; }; exec 2>&1`;

test.each(sessions)('%s: %s', (_page, _first, session) => {
  const cwd = mkdtempSync(join(tmpdir(), 'addend-manual-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const commands = session.match(/(?<=^\$ ).*/gm);
  const run = (command) =>
    execFileSync('sh', ['-c', `${SHELL}; ${command}; true`], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, NO_COLOR: '1' },
    });
  expect(commands.map((command) => `$ ${command}\n${run(command)}`).join('')).toBe(session);
});
