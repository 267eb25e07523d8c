import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { expect, test } from 'vitest';

const STREAMS = new URL('../../src/cli/output/streams.ts', import.meta.url);
/** It hides the types of files, as Windows does. */
const PROBE = `import fs from 'node:fs';
  fs.Stats.prototype.isFIFO = fs.Stats.prototype.isSocket = () => false;
  const { isOutputPiped } = await import('${STREAMS}');
  process.stderr.write(String(isOutputPiped()));`;

function isPiped(output: 'pipe' | number): boolean {
  const args = ['--import', 'tsx', '--input-type=module', '--eval', PROBE];
  return JSON.parse(String(spawnSync(process.execPath, args, { stdio: ['ignore', output, 'pipe'] }).stderr));
}

test('a pipe is known where the file system cannot tell', () => {
  const nowhere = openSync(devNull, 'w');
  expect([isPiped('pipe'), isPiped(nowhere)]).toEqual([true, false]);
  closeSync(nowhere);
});
