import { describe, expect, test } from 'vitest';
import { cardLabel, rankOf } from '../../src/cards/card.js';
import { hint } from '../../src/coach/hint.js';
import { METHOD_STEPS, methodMove } from '../../src/games/columns/method.js';
import { createExpert } from '../../src/games/experts.js';
import { cardsOf, formatMove, parseMoves, sameMove } from '../../src/games/move.js';
import { verdictOf } from '../../src/games/solve.js';
import { createPlayer } from '../../src/odds/players.js';
import { runToEnd } from '../../src/util/task.js';
import { expertOf, firstDeals, opening } from '../support/experts.js';
import { RULE_SETS } from '../support/rule-sets.js';

const IDS = METHOD_STEPS.map(({ id }) => id);
const twelves = expertOf('twelves');

/** The sheet, word for word, with no thought for speed. */
function bySheet(game, table, steps) {
  const areMates = (a, b) => a !== b && game.areMates(a, b);
  const columnOf = (card) => table.find((column) => column.includes(card));
  const freeIn = (columns) => columns.flatMap((column) => column.slice(-1));
  const isOf = (kind) => (card) => kind.includes(rankOf(card));
  const { kinds: allKinds } = game.pairing;
  const kinds = allKinds.filter((kind) =>
    allKinds.every((other) => other === kind || !other.some((rank) => kind.includes(rank))),
  );
  const kindOf = (pair) => kinds.find((kind) => isOf(kind)(pair[0]));
  const pairsOff = (columns) =>
    columns.flat().length === 0 || game.moves(columns).some((pair) => pairsOff(game.apply(columns, pair)));
  const picture = (pair, ranks) => game.apply(table, pair).map((column) => column.filter(isOf(ranks)));
  const hasNoOtherMate = (card) =>
    table.flat().filter((other) => areMates(card, other) && !columnOf(card).includes(other)).length === 1;
  const isAllFree = (kind) =>
    table
      .flat()
      .filter(isOf(kind))
      .every((card) => freeIn(table).includes(card));

  let pairs = game.moves(table);
  const ruleOut = (isBad) => {
    if (pairs.length > 1 && !pairs.every(isBad)) pairs = pairs.filter((pair) => !isBad(pair));
  };
  const keepMost = (count) => ruleOut((pair) => pairs.some((other) => count(other) > count(pair)));

  const harmless = pairs.find(
    (pair) => pair.some(hasNoOtherMate) || (kindOf(pair) && isAllFree(kindOf(pair))),
  );
  if (steps.includes('harmless') && harmless) return harmless;
  if (steps.includes('one-kind')) ruleOut((pair) => kindOf(pair) && !pairsOff(picture(pair, kindOf(pair))));
  if (steps.includes('two-kinds')) {
    ruleOut((pair) => {
      const own = kindOf(pair);
      return own && kinds.some((other) => other !== own && !pairsOff(picture(pair, [...own, ...other])));
    });
  }
  if (steps.includes('dig')) {
    keepMost((pair) => {
      const playable = new Set(game.moves(game.apply(table, pair)).flat());
      return [...playable].filter((card) => !freeIn(table).includes(card)).length;
    });
    keepMost((pair) => pair.filter((card) => columnOf(card).some((other) => areMates(card, other))).length);
  }
  if (steps.includes('tall')) keepMost((pair) => pair.flatMap(columnOf).length);
  return pairs[0];
}

/** The positions that the method passes through. */
function* positionsOf(expert, deal, steps = IDS) {
  const { game } = expert;
  let position = opening(expert, deal);
  while (game.status(position) === 'playing') {
    yield position;
    position = game.apply(position, methodMove(game, position, steps).move);
  }
}

describe.each(RULE_SETS.filter(({ rules }) => rules.mechanic === 'columns'))('$id', ({ rules }) => {
  const expert = createExpert(rules);
  const { game } = expert;

  test('the method does what its sheet says, with all its steps or only the first few', () => {
    for (const deal of firstDeals(12)) {
      const steps = IDS.slice(0, deal - 1);
      for (const position of positionsOf(expert, deal, steps))
        expect(methodMove(game, position, steps).move).toEqual(bySheet(game, position, steps));
    }
  });

  test('a pair that “can’t hurt” never loses a win', () => {
    const verdict = (position) => runToEnd(verdictOf(expert, position));
    for (const position of firstDeals(3).flatMap((deal) => [...positionsOf(expert, deal)].slice(8))) {
      const { move, step } = methodMove(game, position);
      if (step === 'harmless') expect(verdict(game.apply(position, move))).toBe(verdict(position));
    }
  });
});

test.each([
  ['QC KC|QD|KS', 'KC+QD', 'harmless', 'This can’t hurt: Q♦ is the only mate for K♣ outside its own column.'],
  ['6C|6D|6H|6S', '6C+6D', 'harmless', 'This can’t hurt: all the sixes that are left are free.'],
])('on %s the method takes %s', (columns, move, step, reason) => {
  const position = columns.split('|').map((column) => parseMoves(column).flatMap(cardsOf));
  const chosen = methodMove(twelves.game, position);
  expect([formatMove(chosen.move), chosen.step, chosen.reason]).toEqual([move, step, reason]);
});

test('every step gives reasons, which name only cards on the table', () => {
  const steps = new Set();
  for (const position of firstDeals(20).flatMap((deal) => [...positionsOf(twelves, deal)])) {
    const { step, reason } = methodMove(twelves.game, position);
    steps.add(step);
    expect(reason).not.toMatch(/undefined| {2}/);
    expect(position.flat().map(cardLabel)).toEqual(expect.arrayContaining(reason.match(/\w+[♣♦♥♠]/g) ?? []));
  }
  expect(steps).toEqual(new Set([...IDS, null]));
});

test('a hint takes the method’s move and reason just when that move is safe', () => {
  const seen = new Set();
  for (const position of firstDeals(6).flatMap((deal) => [...positionsOf(twelves, deal)])) {
    const { move, reason } = methodMove(twelves.game, position);
    const given = runToEnd(hint(twelves, position));
    if (given.verdict !== 'winnable') continue;
    const isSafe = runToEnd(verdictOf(twelves, twelves.game.apply(position, move))) === 'winnable';
    seen.add(isSafe);
    expect([sameMove(given.move, move), given.reason]).toEqual([isSafe, isSafe ? reason : undefined]);
  }
  expect(seen.size).toBe(2);
});

test('only games of columns have the method as a player', () => {
  expect(createPlayer(expertOf('fourteen'), 'method').name).toBe('method');
  expect(() => createPlayer(expertOf('pyramid'), 'method')).toThrow('no player called');
});
