import { describe, expect, test } from 'vitest';
import { tallyRange } from '../../scripts/odds/studies.js';
import { measureStage } from '../../scripts/odds/twelves.js';
import { cardCode, cardLabel, rankOf } from '../../src/cards/card.js';
import { hint } from '../../src/coach/hint.js';
import { review } from '../../src/coach/review.js';
import { turningInWords } from '../../src/coach/words.js';
import { methodMove } from '../../src/games/columns/method.js';
import { STEPS } from '../../src/games/columns/method-words.js';
import { STAGES } from '../../src/games/expert.js';
import { createExpert } from '../../src/games/experts.js';
import { cardsOf, formatMove, parseMoves, sameMove } from '../../src/games/move.js';
import { verdictOf } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { createJudge } from '../../src/odds/count.js';
import { createPlayer } from '../../src/odds/players.js';
import { runToEnd } from '../../src/util/task.js';
import { expertOf, firstDeals, opening } from '../support/experts.js';
import { RULE_SETS } from '../support/rule-sets.js';
import { isHopeless, sheetMove } from '../support/sheet-player.js';

const twelves = expertOf('twelves');

/** The player `method` as it is promised to play: it checks every pair with every kind, and then chooses. */
function checkingFirst(game, table) {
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
  if (harmless) return harmless;
  ruleOut((pair) => kindOf(pair) && !pairsOff(picture(pair, kindOf(pair))));
  ruleOut((pair) => {
    const own = kindOf(pair);
    return own && kinds.some((other) => other !== own && !pairsOff(picture(pair, [...own, ...other])));
  });
  keepMost((pair) => {
    const playable = new Set(game.moves(game.apply(table, pair)).flat());
    return [...playable].filter((card) => !freeIn(table).includes(card)).length;
  });
  keepMost((pair) => pair.filter((card) => columnOf(card).some((other) => areMates(card, other))).length);
  keepMost((pair) => pair.flatMap(columnOf).length);
  return pairs[0];
}

/** The positions that the method passes through. */
function* positionsOf(expert, deal, stage = 3) {
  const { game } = expert;
  let position = opening(expert, deal);
  while (game.status(position) === 'playing') {
    yield position;
    position = game.apply(position, methodMove(game, position, stage).move);
  }
}

describe.each(RULE_SETS.filter(({ rules }) => rules.mechanic === 'columns'))('$id', ({ rules }) => {
  const expert = createExpert(rules);
  const { game } = expert;

  test('checking only the chosen pair makes the moves of checking them all, in lost games too', () => {
    for (const position of firstDeals(40).flatMap((deal) => [...positionsOf(expert, deal)]))
      expect(methodMove(game, position).move).toEqual(checkingFirst(game, position));
  });

  test('a pair that “can’t hurt” never loses a win', () => {
    const verdict = (position) => runToEnd(verdictOf(expert, position));
    for (const position of firstDeals(3).flatMap((deal) => [...positionsOf(expert, deal)].slice(8))) {
      const { move, step } = methodMove(game, position);
      if (step === 'harmless') expect(verdict(game.apply(position, move))).toBe(verdict(position));
    }
  });
});

test.each(STAGES)(
  'a player of the sheet makes the moves and checks of stage %i, until a kind is stuck or every pair fails',
  (stage) => {
    const codes = (position) => position.map((column) => column.map(cardCode));
    let compared = 0;
    for (const deal of firstDeals(60)) {
      for (const position of positionsOf(twelves, deal, stage)) {
        const { pair, checks } = isHopeless(codes(position)) ? {} : sheetMove(codes(position), stage);
        if (!pair) {
          expect(runToEnd(verdictOf(twelves, position))).toBe('unwinnable');
          break;
        }
        const chosen = methodMove(twelves.game, position, stage);
        expect([chosen.move.map(cardCode), chosen.checks.length], `deal ${deal}`).toEqual([pair, checks]);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(600);
  },
);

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
  for (const position of firstDeals(40).flatMap((deal) => [...positionsOf(twelves, deal)])) {
    const { step, reason } = methodMove(twelves.game, position);
    steps.add(step);
    expect(reason).not.toMatch(/undefined| {2}/);
    expect(position.flat().map(cardLabel)).toEqual(expect.arrayContaining(reason.match(/\w+[♣♦♥♠]/g) ?? []));
  }
  expect(steps).toEqual(new Set([...Object.keys(STEPS), null]));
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

test('a review names the first stage that avoids the losing move, and does not blame the method’s follower', () => {
  const { game } = twelves;
  const seen = new Set();
  for (const deal of firstDeals(40)) {
    for (const stage of [1, 3]) {
      const positions = [...positionsOf(twelves, deal, stage)];
      const moves = positions.map((position) => methodMove(game, position, stage).move);
      const { turning } = runToEnd(review(twelves, { position: opening(twelves, deal) }, moves));
      if (!turning) continue;
      const before = positions[turning.losingMove - 1];
      const saviour = STAGES.find(
        (each) =>
          runToEnd(verdictOf(twelves, game.apply(before, methodMove(game, before, each).move))) ===
          'winnable',
      );
      expect(turning.method.avoided?.stage).toBe(saviour);
      expect(turning.method.followed).toBeGreaterThanOrEqual(stage);
      const words = turningInWords(game, turning, moves[turning.losingMove - 1]);
      expect(words).toMatch(/You followed/);
      expect(words).toContain(saviour ? `Stage ${saviour} would have avoided it` : 'no stage');
      seen.add(saviour);
    }
  }
  expect(seen).toEqual(new Set([2, 3, undefined]));
});

test.each(STAGES)('the figure of stage %i is measured on the player of that name', (stage) => {
  const player = ['method-1', 'method-2', 'method'][stage - 1];
  const { checks, ...tally } = measureStage(stage, '1-100');
  expect(tally).toEqual(tallyRange('1-100', createJudge(twelves, player, DEFAULT_BUDGET)));
  expect(checks > 0).toBe(stage > 1);
});

test('only games of columns have the method as a player', () => {
  expect(createPlayer(expertOf('fourteen'), 'method').name).toBe('method');
  expect(() => createPlayer(expertOf('pyramid'), 'method')).toThrow('no player called');
});
