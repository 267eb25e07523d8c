import { describe, expect, test } from 'vitest';
import { numberedDeck, parseDeal } from '../../src/cards/deals.js';
import { Random, seedFrom } from '../../src/cards/random.js';
import { outlook } from '../../src/coach/outlook.js';
import { review } from '../../src/coach/review.js';
import { turningInWords } from '../../src/coach/words.js';
import { runToEnd } from '../../src/games/task.js';
import {
  EXPERTS,
  expertOf,
  firstDeals,
  PURE_CHANCE,
  TINY_BUDGET,
  unsettledDeal,
} from '../support/experts.js';
import { plainSearch } from '../support/plain-search.js';
import { playAtRandom } from '../support/random-play.js';
import { knownVerdicts } from '../support/vectors.js';
import { faultInLine } from '../support/winning-line.js';

const MOST_PLAIN_MOVES = 1000;

describe.each(EXPERTS)('$id', ({ id, expert }) => {
  const { game } = expert;

  test('the outlook, the losing move and the better one are those of a plain search', () => {
    const some = ['winnable', 'unwinnable'].flatMap((verdict) =>
      knownVerdicts(id)
        .filter(({ answer }) => answer === verdict)
        .slice(0, verdict === 'winnable' ? 20 : 3),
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

function turnings(id: string, slipsPerHundred: number) {
  const expert = expertOf(id);
  return firstDeals(60).flatMap((deal) => {
    const deck = numberedDeck('', deal);
    const { moves, positions } = playAtRandom(expert.game, deck, new Random(deal), slipsPerHundred);
    const { turning } = runToEnd(review(expert, { deck }, moves));
    if (!turning) return [];
    const at = turning.losingMove - 1;
    const { kind } = expert.game.judge(positions[at], moves[at]);
    return [{ blame: turning.blame, kind, dealt: expert.counts?.(positions[at]).cardsDealt ?? 0 }];
  });
}

test('in 10-20-30 the blame is a miss, or luck until all but one card has been dealt, or memory', () => {
  const found = turnings('10-20-30', 5);
  for (const { blame, kind, dealt } of found)
    expect(blame).toBe(kind === 'miss' ? 'miss' : dealt < 51 ? 'luck' : 'memory');
  expect(new Set(found.map(({ blame }) => blame))).toEqual(new Set(['miss', 'luck', 'memory']));
});

test('in Twelves every card is in sight, so the blame is a mistake', () => {
  expect(new Set(turnings('twelves', 0).map(({ blame }) => blame))).toEqual(new Set(['mistake']));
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
