import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { readHouseFile } from '../../src/games/house/house-file.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { createGame } from '../../src/games/mechanics.js';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { formatLink, parseLink } from '../../src/links/deal-link.js';
import { typedDeal } from '../../src/links/named-deal.js';
import { replay } from '../../src/play/record.js';
import { readBackup, writeBackup } from '../../src/saves/backup.js';
import { AddendError } from '../../src/util/errors.js';
import { runToEnd } from '../../src/util/task.js';
import { sampled } from '../support/properties.js';

const BACKUP = readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url), 'utf8');
const HOUSE_FILES = CATALOGUE.map(({ name, rules }) => JSON.stringify({ name, rules }));
const LINES = ['deal deal deal 7C+4H+9C JC+KH+KC deal', '4D+8S,4C+8D,3S+9H', 'deal redeal KD'];
const { deck } = parseDeal('1');
const LINKS = [
  `#/twelves/${typedDeal(deck).name}?count=2&moves=4D+8S,4C+8D`,
  '#/10-20-30/27?moves=deal%20deal,deal,7C%2B4H%2B9C',
  '#/twelves/QC4C-KD8H-0-0-0-0-0-0-6C-6D-0-0?moves=4C+8H',
  '#/pyramid/ms617?moves=deal,deal',
  ...CATALOGUE.map(({ rules }) => formatLink({ entry: houseEntry(rules), deal: parseDeal('17') })),
];

const anyText = fc.string({ unit: 'binary', maxLength: 40 });
const SCRAPS = [...'+,-0%&=?/#"{}[] \n\0\ud800', 'deal', 'KD', '%2B', '%E0', '1e999', 'null', '__proto__'];
const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(4), fc.oneof(fc.constantFrom('', ...SCRAPS), anyText));

/** Good text with a few slips, or cut short, or no good text at all. */
function mutated(samples: string[]) {
  const edited = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [spot, length, scrap]) => {
        const at = spot % (text.length + 1);
        return text.slice(0, at) + scrap + text.slice(at + length);
      }, sample),
    );
  const cut = fc
    .tuple(edited, fc.noBias(fc.nat()))
    .map(([text, end]) => text.slice(0, end % (text.length + 1)));
  return fc.oneof({ arbitrary: edited, weight: 4 }, cut, anyText);
}

/** Still JSON, so that it gets past the parser, but with another value somewhere inside. */
function reshaped(samples: string[]) {
  const value = fc.oneof(fc.integer({ min: -1, max: 60 }), fc.jsonValue({ maxDepth: 2 }));
  return fc.tuple(fc.constantFrom(...samples), fc.noBias(fc.nat()), value).map(([sample, spot, other]) => {
    let values = 0;
    JSON.parse(sample, () => values++);
    let at = 0;
    return JSON.stringify(JSON.parse(sample, (_, each) => (at++ === spot % values ? other : each)));
  });
}

function files(samples: string[]) {
  const encoding = fc.constantFrom('utf8', 'utf8', 'utf16le');
  const text = fc.oneof(mutated(samples), reshaped(samples));
  const saved = fc.tuple(text, encoding).map(([each, how]) => Buffer.from(each, how));
  return fc.oneof({ arbitrary: saved, weight: 9 }, fc.uint8Array());
}

/** Whatever is read must pass `check`. Both good and bad input must turn up, or the test would prove little. */
function readsOrRefuses(inputs, numRuns, read, check) {
  const outcomes = new Set();
  const property = fc.property(inputs, (input) => {
    let result: unknown;
    try {
      result = read(input);
    } catch (error) {
      expect(error).toBeInstanceOf(AddendError);
      expect(error.message).toMatch(/^.{1,600}$/);
      outcomes.add('refused');
      return;
    }
    check(result);
    outcomes.add('read');
  });
  fc.assert(property, { numRuns: sampled(numRuns) });
  expect(outcomes.size).toBe(2);
}

test('any link is refused, or opens as its standard form does', () => {
  readsOrRefuses(mutated(LINKS), 2000, parseLink, (link) =>
    expect(parseLink(formatLink(link))).toEqual(link),
  );
});

test('any moves are refused, or read back', () => {
  readsOrRefuses(mutated(LINES), 2000, parseMoves, (moves) =>
    expect(parseMoves(moves.map(formatMove).join(' '))).toEqual(moves),
  );
});

test('any moves are refused by a game, or played', () => {
  const inputs = fc.tuple(fc.constantFrom(...CATALOGUE), mutated(LINES));
  const play = ([{ rules }, text]) => [
    replay(createGame(rules), { deck }, parseMoves(text)),
    parseMoves(text),
  ];
  readsOrRefuses(inputs, 2000, play, ([positions, moves]) =>
    expect(positions).toHaveLength(moves.length + 1),
  );
});

test('any house-rule file is refused, or deals a game and makes a link', () => {
  readsOrRefuses(files(HOUSE_FILES), 3000, readHouseFile, (entry) => {
    const game = createGame(entry.rules);
    const start = game.start(deck);
    expect(game.moves(start).length > 0).toBe(game.status(start) === 'playing');
    expect(parseLink(formatLink({ entry })).entry.rules).toEqual(entry.rules);
  });
});

test('any backup is refused, or can be written and read again', () => {
  const read = (bytes) => runToEnd(readBackup(bytes));
  readsOrRefuses(files([BACKUP]), 200, read, (backup) => {
    const { setAside, ...games } = read(Buffer.from(runToEnd(writeBackup(backup))));
    expect(backup).toMatchObject(games);
    expect(setAside).toHaveLength(backup.setAside.length);
  });
});
