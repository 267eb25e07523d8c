import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { test } from 'vitest';

const FOLDER = 'test/library/releases';

// They import the package by its name, so like the other tests here they need the build.
test.each(readdirSync(FOLDER))('%s still runs', async (name) => {
  await promisify(execFile)(process.execPath, [`${FOLDER}/${name}`]);
});
