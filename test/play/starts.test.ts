import { describe, expect, test } from 'vitest';
import { hint } from '../../src/coach/hint.js';
import { review } from '../../src/coach/review.js';
import { createExpert } from '../../src/games/experts.js';
import { openingOf, replay } from '../../src/play/record.js';
import { runToEnd } from '../../src/util/task.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { FIFTEENS, PYRAMID, TEN_TWENTY_THIRTY, TWELVES } from '../support/rule-sets.js';

/** What a review says when it begins `skipped` moves into the game. */
function reviewedLater(whole, skipped) {
  const { turning } = whole;
  if (!turning) return whole;
  return turning.losingMove > skipped
    ? { ...whole, turning: { ...turning, losingMove: turning.losingMove - skipped } }
    : { ...whole, outlook: 'never', turning: null };
}

describe.each([TEN_TWENTY_THIRTY, TWELVES, PYRAMID, FIFTEENS])('in $mechanic', (rules) => {
  test('a position is as good a start as the deck and moves that reach it, in a worker too', () => {
    const expert = createExpert(rules);
    const { game } = expert;
    const seen = (position) => [game.key(position), game.status(position), game.view(position)];
    const hints = (position) => [true, false].map((peek) => runToEnd(hint(expert, position, { peek })));
    let turnings = 0;
    forRandomDeals(8, (deck, random) => {
      const { moves, positions } = playAtRandom(game, deck, random);
      const skipped = Math.min(moves.length, 1 + random.below(1 + (moves.length >> 2)));
      const rest = moves.slice(skipped);
      const whole = runToEnd(review(expert, { deck }, moves));
      const hinted = hints(positions[skipped]);
      // Replayed afresh, so that it holds no trace of the moves that follow.
      const typed = { position: replay(game, { deck }, moves.slice(0, skipped))[skipped] };
      for (const start of [structuredClone(typed), typed]) {
        expect(hints(openingOf(game, start))).toEqual(hinted);
        expect(replay(game, start, rest).map(seen)).toEqual(positions.slice(skipped).map(seen));
        expect(runToEnd(review(expert, start, rest))).toEqual(reviewedLater(whole, skipped));
      }
      if (reviewedLater(whole, skipped).turning) turnings++;
    });
    expect(turnings).toBeGreaterThan(0);
  });
});
