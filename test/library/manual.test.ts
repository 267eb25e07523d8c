import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { examplesIn, withChecks } from '../../scripts/manual-examples.js';
import * as addend from '../../src/index.js';

const examples = ['README.md', 'docs/reference/library.md'].flatMap((page) => examplesIn(page, 'ts'));

test.each(examples.map((code, index) => [index + 1, code]))(
  'example %i gives what it shows',
  async (_, example) => {
    const { code } = await transformWithOxc(withChecks(example), 'example.ts');
    const body = code.replace(/import (\{.*\}) from ["']addend["']/, 'const $1 = addend');
    expect.assertions(example.match(/\/\/ => /g).length);
    new Function('addend', 'check', body)(addend, (actual, shown) => expect(actual).toEqual(shown));
  },
);
