import { expect, test } from 'vitest';
import { shellWord } from '../../src/cli/output/shell-word.js';

test.each([
  ['rules/ours.json', 'rules/ours.json', 'rules/ours.json'],
  ["Gran's rules.json", String.raw`'Gran'\''s rules.json'`, `"Gran's rules.json"`],
  [String.raw`C:\A & B\x.json`, String.raw`'C:\A & B\x.json'`, String.raw`"C:\A & B\x.json"`],
  [String.raw`a\%OS%.json`, String.raw`'a\%OS%.json'`, String.raw`"a\\"^%"OS"^%".json"`],
])('%s is one word to sh and to cmd.exe', (text, forSh, forCmd) => {
  expect([shellWord(text, 'linux'), shellWord(text, 'win32')]).toEqual([forSh, forCmd]);
});
