import { expect, test } from 'vitest';
import { readHouseFile } from '../../src/games/house/house-file.js';

test.each([
  ['{\n"a": [1, {}, []],\n"b": tru\n}', 3],
  ['{\n"a": 1\n"b": 2\n}', 3],
  ['{\r\n"a": [1,\r\n],\r\n"b": 2}', 3],
  ['{\n"a": \'x\',\n"b": 2}', 2],
  ['{\n"a": "x\\"}",\n“b”: 2\n}', 3],
  ['{\n"a": "x,\n"b": 2}', 2],
  ['{\n// mine\n"a": 1}', 2],
  ['{\n"a": 1\n\n', 2],
  ['{}\n,\n{}', 2],
])('the fault in %j is on line %i', (text, line) => {
  expect(() => readHouseFile(Buffer.from(text))).toThrow(`not valid JSON. The fault is on line ${line}.`);
});
