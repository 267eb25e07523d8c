import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/saves/backup.js';
import { FORMAT_VERSION } from '../../src/saves/format.js';
import { chosenIn, settingsToImport, USUAL_SETTINGS } from '../../src/saves/settings.js';
import { runToEnd } from '../../src/util/task.js';

const fixture = (version: number | string) =>
  readFileSync(new URL(`../fixtures/backup-v${version}.json`, import.meta.url), 'utf8');
const text = fixture(1);
const file = JSON.parse(text);
const [win] = file.results;
const [house] = file.houseRules;
const housePlayed = file.results.at(-1);
const read = (contents: string | Buffer) => runToEnd(readBackup(Buffer.from(contents)));
const changed = (change: object) => JSON.stringify({ ...file, ...change });

const upToDate = ({ beforeRestart, ...saved }) =>
  beforeRestart ? { ...saved, restartedFrom: beforeRestart.at, usedUndo: beforeRestart.usedUndo } : saved;

test('every format version has a fixture that loads whole', () => {
  for (let version = 1; version <= FORMAT_VERSION; version++) {
    const { format, version: stated, checksum, ...contents } = JSON.parse(fixture(version));
    expect([format, stated]).toEqual(['addend-backup', version]);
    expect(read(fixture(version))).toMatchObject({ ...contents, tables: contents.tables.map(upToDate) });
  }
});

test('so does one that the page wrote after practice of each kind and a daily win', () => {
  const written = fixture('2-practice');
  const { format, version, checksum, ...contents } = JSON.parse(written);
  expect(contents.practice.map(({ kind }) => kind).sort()).toEqual(['mistake', 'puzzle', 'spotting', 'way']);
  const way = contents.practice.find(({ kind }) => kind === 'way');
  expect(read(written)).toMatchObject({
    ...contents,
    practice: contents.practice.filter((record) => record !== way),
    tables: [...contents.tables, { link: way.link, tries: [{ moves: expect.stringContaining('deal') }] }],
  });
});

test('what is written reads back', () => {
  expect(read(runToEnd(writeBackup(read(text))))).toEqual(read(text));
});

test.each([
  ['a byte order mark', Buffer.from(`\uFEFF${text}`)],
  ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a backup saved again with %s reads the same', (_, bytes) => {
  expect(read(bytes)).toEqual(read(text));
});

test.each([
  ['not an Addend backup', ''],
  ['not an Addend backup', '{"version":1,"results":[]}'],
  ['not plain text', Buffer.from([0x89, 0x50, 0x4e, 0x47])],
  ['UTF-16 without a byte-order mark', Buffer.from(text, 'utf16le')],
  ['cut short', text.slice(0, 500)],
  ['garbled, on line 3', text.replace('"version": 1,', '"version": ?,')],
  ['newer Addend (format 99)', changed({ version: 99 })],
  ['"tables" is missing', changed({ tables: undefined })],
  ['result 2. Its "seconds"', changed({ results: [win, { ...win, seconds: -1 }] })],
  ['its moves give "won"', changed({ results: [{ ...win, outcome: 'lost' }] })],
  ['not to "twelves"', changed({ results: [{ ...win, link: '#/twelvez/1' }] })],
  ['table 1. Its link is not to', changed({ tables: [{ ...file.tables[0], link: '#/twelvez/14' }] })],
  ['changed since', fixture(2).replace(/("finishedAt": ?)1/, '$12')],
  ['changed since', fixture(2).replace(/("version": ?)2/, '$11')],
  ['changed since', JSON.stringify({ ...JSON.parse(fixture(2)), checksum: undefined })],
  ['not to deal "5"', changed({ results: [{ ...win, deal: '5' }] })],
  ['which does not count', changed({ results: [{ ...win, link: `${win.link}?moves=4D+8S` }] })],
  ['not to "10-20-30"', changed({ results: [{ ...win, game: '10-20-30' }] })],
  [
    'house rule 1. House rules, at "places"',
    changed({ houseRules: [{ name: 'a', rules: { ...house.rules, places: 1 } }] }),
  ],
  ['house rule 1. Its "name"', changed({ houseRules: [{ rules: house.rules }] })],
  ['result 1. Its link is not to', changed({ results: [{ ...housePlayed, game: 'elevens' }] })],
  ['table 1. The game stands at move 99', changed({ tables: [{ ...file.tables[0], at: 99 }] })],
])('a bad file is refused with: %s', (reason, contents) => {
  expect(() => read(contents)).toThrow(reason);
});

test('a checksum survives other spacing, escapes and order of keys', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const rewritten = JSON.stringify(JSON.parse(fixture(2)), reversed, '\t').replaceAll('/', '\\/');
  expect(read(rewritten)).toEqual(read(fixture(2)));
});

test('the results of a game that this copy leaves out are carried along', () => {
  const results = [{ ...win, game: 'absent', link: '#/absent/1' }];
  expect(read(changed({ results })).results).toEqual(results);
});

test('so are those of house rules that are a built-in game in another copy', () => {
  const results = [{ ...housePlayed, game: 'absent' }];
  expect(read(changed({ results })).results).toEqual(results);
});

test('damage in storage is written as set aside, and damaged moves do not cost the result', () => {
  const results = [
    { ...win, moves: 'KS+KD' },
    { ...win, score: 'many' },
  ];
  const backup = read(runToEnd(writeBackup({ ...file, results, setAside: [] })));
  expect(backup.results).toEqual([{ ...win, moves: null }]);
  expect(backup.setAside.map(({ record }) => record)).toEqual(results);
});

test('an import fills in settings, and overrules no choice', () => {
  const chosen = chosenIn({ ...USUAL_SETTINGS, deals: 'any', speed: 1, knownGames: ['a'] });
  const imported = { ...USUAL_SETTINGS, deals: 'hard', speed: 5, peek: true, knownGames: ['b'] };
  expect(settingsToImport(chosen, imported)).toEqual({ peek: true, knownGames: ['a', 'b'] });
});
