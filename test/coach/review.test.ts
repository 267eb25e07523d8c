import { describe, expect, test } from 'vitest';
import { numberedDeck, parseDeal } from '../../src/cards/deals.js';
import { withoutMemory } from '../../src/coach/chances.js';
import { rateMoves } from '../../src/coach/hint.js';
import { outlook } from '../../src/coach/outlook.js';
import { review } from '../../src/coach/review.js';
import { turningInWords } from '../../src/coach/words.js';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { replay } from '../../src/play/record.js';
import { Random, seedFrom } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import {
  EXPERTS,
  expertOf,
  firstDeals,
  PURE_CHANCE,
  TINY_BUDGET,
  unsettledDeal,
} from '../support/experts.js';
import { plainSearch } from '../support/plain-search.js';
import { sampled } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { knownVerdicts } from '../support/vectors.js';
import { faultInLine } from '../support/winning-line.js';

const MOST_PLAIN_MOVES = 1000;

describe.each(EXPERTS)('$id', ({ id, expert }) => {
  const { game } = expert;

  test('the outlook, the losing move and the better one are those of a plain search', () => {
    // Its moves are by far the slowest to rate.
    const winnable = sampled(id === 'pyramid-classic' ? 6 : 18);
    const some = ['winnable', 'unwinnable'].flatMap((verdict) =>
      knownVerdicts(id)
        .filter(({ answer }) => answer === verdict)
        .slice(0, verdict === 'winnable' ? winnable : 3),
    );
    const kinds = new Set<string>();
    for (const { deal, answer } of some) {
      const { deck } = parseDeal(deal);
      const random = new Random(seedFrom(deck));
      const { moves, positions } = playAtRandom(game, deck, random, random.pick([0, 0, 10]));
      const { status, outlook: kind, turning } = runToEnd(review(expert, { deck }, moves));
      kinds.add(kind);
      expect(status).toBe(game.status(positions[moves.length]));
      expect(kind === 'never').toBe(answer === 'unwinnable');
      if (!turning) {
        if (kind !== 'never') expect(kind).toBe('winnable');
        const answerNow = plainSearch(game, positions[moves.length], MOST_PLAIN_MOVES);
        expect(answerNow).not.toBe(kind === 'never' ? 'winnable' : 'unwinnable');
        continue;
      }
      const { losingMove, line } = turning;
      // The line, replayed, proves that the position before could be won.
      expect(faultInLine(game, positions[losingMove - 1], line)).toBeUndefined();
      const after = positions[losingMove];
      // After a forfeit the rules allow no win, and a plain search would have to visit everything.
      if (expert.isForfeit?.(after))
        expect(game.judge(positions[losingMove - 1], moves[losingMove - 1]).kind).toBe('miss');
      else expect(plainSearch(game, after, MOST_PLAIN_MOVES)).not.toBe('winnable');
      expect(runToEnd(outlook(expert, positions))).toEqual({
        kind: 'no-longer',
        lastWinnable: losingMove - 1,
      });
    }
    expect(kinds.has('no-longer')).toBe(!PURE_CHANCE.includes(id));
  });

  test.runIf(game.rules.choice !== 'fixed')('past the budget nothing is blamed', () => {
    const deck = numberedDeck('', unsettledDeal(expert));
    const games = firstDeals(5).map((seed) => playAtRandom(game, deck, new Random(seed)));
    const { moves } = games.find(({ positions }) => game.status(positions.at(-1)) !== 'won') ?? { moves: [] };
    expect(runToEnd(review(expert, { deck }, moves, TINY_BUDGET))).toMatchObject({
      outlook: 'unknown',
      turning: null,
    });
  });
});

function randomGame(id: string, deal: number, slipsPerHundred = 0) {
  const expert = expertOf(id);
  const deck = numberedDeck('', deal);
  const played = playAtRandom(expert.game, deck, new Random(deal), slipsPerHundred);
  return { ...played, expert, turning: runToEnd(review(expert, { deck }, played.moves)).turning };
}

test.each([
  ['10-20-30', 36, 9, 'luck', '7D+3S+KS', 'JS+7D+3S'],
  // Cards are still unseen, but the better trio stands out only to one who knows the order of the rest.
  ['10-20-30', 66, 38, 'memory', '5C+2D+3H', '2D+3H+5D'],
  ['10-20-30', 12, 63, 'memory', '2D+KH+8C', '8C+TC+2D'],
  // Every card has been seen, and the trio is the worse one in whatever order they come.
  ['10-20-30', 49, 81, 'mistake', '2S+JS+8C', '8H+2S+JS'],
  ['pyramid', 9, 25, 'mistake', 'QH+AS', 'QS+AS'],
  ['pyramid', 2, 62, 'mistake', 'deal', 'KC'],
  ['fifteens', 2, 10, 'mistake', '6S+6H+3C', 'KS+QH+JC+TS'],
])('in %s, deal %i, move %i is put down to %s', (id, deal, losingMove, blame, played, better) => {
  const { moves, turning } = randomGame(id, deal);
  expect(turning).toMatchObject({ losingMove, blame });
  expect([moves[losingMove - 1], turning.line[0]].map(formatMove)).toEqual([played, better]);
});

test('a move that the fair hint rates 0% against 100% is no bad luck', () => {
  const expert = expertOf('pyramid-classic');
  const start = { deck: numberedDeck('', 11) };
  const moves = parseMoves(
    'KH,8C+5S,deal,9C+4C,7C+6S,deal,deal,deal,deal,AD+QS,3H+TH,AC+QD,deal,3D+TS,2D+JH,KS,deal,deal,9H+4S,AS+QH,3C+TC,6D+7H,deal,8D+5D,JC+2H,6H+7D,deal,4H+9S',
  );
  const before = replay(expert.game, start, moves)[27];
  const chances = Object.fromEntries(
    runToEnd(rateMoves(expert, before)).map(({ move, chance }) => [formatMove(move), chance]),
  );
  const { turning } = runToEnd(review(expert, start, moves));
  expect(turning).toMatchObject({ losingMove: 28, blame: 'mistake' });
  expect([chances['4H+9S'], chances[formatMove(turning.line[0])]]).toEqual([0, 1]);
  expect(faultInLine(expert.game, before, turning.line)).toBeUndefined();
  expect(turningInWords(expert.game, turning, moves[27])).toContain('On the cards seen');
});

test('to forget the order of the face-down cards changes nothing that is in sight', () => {
  for (const id of ['10-20-30', 'pyramid']) {
    const { game } = expertOf(id);
    const { positions } = playAtRandom(game, numberedDeck('', 2), new Random(2));
    for (const view of positions.slice(0, 100).map((position) => game.view(position))) {
      const forgetful = withoutMemory(view);
      expect(forgetful.unseen).toHaveLength(view.faceDown);
      expect(game.view(game.sample(forgetful, new Random(1))).zones).toEqual(view.zones);
    }
  }
});

test('a trio passed over is a miss, and nothing else is', () => {
  const found = firstDeals(25).flatMap((deal) => {
    const { expert, moves, positions, turning } = randomGame('10-20-30', deal, 5);
    if (!turning) return [];
    const at = turning.losingMove - 1;
    expect(turning.blame === 'miss').toBe(expert.game.judge(positions[at], moves[at]).kind === 'miss');
    return [turning.blame];
  });
  expect(found).toContain('miss');
});

test('in Twelves every card is in sight, so the blame is a mistake', () => {
  const blames = firstDeals(20).flatMap((deal) => randomGame('twelves', deal).turning?.blame ?? []);
  expect(new Set(blames)).toEqual(new Set(['mistake']));
});

test('the losing move is put in words', () => {
  expect(
    turningInWords(
      expertOf('twelves').game,
      { losingMove: 3, blame: 'luck', line: [[0, 4, 24]] },
      [0, 12, 16],
    ),
  ).toBe(
    'Move 3, A♣ + 4♣ + 5♣, lost the game. That was luck: it came before the cards could be known. A♣ + 2♣ + 7♣ would have kept it winnable.',
  );
});
