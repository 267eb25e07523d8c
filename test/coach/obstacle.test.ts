import { describe, expect, test } from 'vitest';
import { ColumnExpert } from '../../src/games/columns/expert.js';
import type { ColumnPosition } from '../../src/games/columns/game.js';
import { verdictOf } from '../../src/games/solve.js';
import { runToEnd } from '../../src/util/task.js';
import { EXPERTS, expertOf } from '../support/experts.js';
import { cards } from '../support/layouts.js';
import { blocks, faultInObstacle } from '../support/obstacle-proof.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { TWELVES } from '../support/rule-sets.js';

const WITH_COLUMNS = EXPERTS.flatMap(({ id, expert }) =>
  expert instanceof ColumnExpert ? [{ id, expert }] : [],
);

describe.each(WITH_COLUMNS)('$id', ({ expert }) => {
  const { game } = expert;

  test('every reason is a true proof, for a lost deal and just after a losing move', () => {
    let proofs = 0;
    forRandomDeals(90, (deck, random) => {
      const positions = playAtRandom(game, deck, random).positions as ColumnPosition[];
      const lost = positions.find((position) => runToEnd(verdictOf(expert, position)) === 'unwinnable');
      if (!lost) return;
      const obstacle = runToEnd(expert.obstacle(lost));
      expect(faultInObstacle(game, lost, obstacle)).toBeUndefined();
      expect(obstacle.cards).not.toEqual([]);
      proofs++;
    });
    expect(proofs).toBeGreaterThan(20);
  });
});

test('where a rank has two mates, the cards left may not come out even', () => {
  const expert = new ColumnExpert({ ...TWELVES, pairs: [...TWELVES.pairs, ['A', 'A']] });
  expect(runToEnd(expert.obstacle(['JC', 'JD', '4C', '8C'].map(cards)))).toEqual({
    cards: cards('JC JD'),
    reason: 'The cards left for the A-J and A-A pairs do not come out even, wherever they lie.',
  });
});

describe('in Twelves', () => {
  const expert = expertOf('twelves') as ColumnExpert;

  test.each([
    [['6C 6D 6H', '6S'], 'Three sixes lie in one column.'],
    [['8C 8D 4C', '4D'], '4♣ lies over every eight that is left'],
    [['4C 8C 8D', '4D'], '4♣ lies under every eight that is left'],
    [['QC KC'], 'Q♣ lies under the last king'],
    [['4C 5C', '7C 8C'], 'The 4-8 and 5-7 pairs cross: 5♣ over 4♣; 8♣ over 7♣.'],
    [['4C 5C', '7C 3C', '9C 8C'], 'The 3-9, 4-8 and 5-7 pairs lock each other in'],
    [
      ['4C 5C', '7C 3C', '9C QC', 'KC 8C'],
      'These 8 cards of the 3-9, 4-8, 5-7 and Q-K pairs lock each other in.',
    ],
  ])('%j is blocked: %s', (columns, words) => {
    expect(runToEnd(expert.obstacle(columns.map(cards))).reason).toContain(words);
  });

  test('the plain search does not take a danger sign for a proof', () => {
    const position = ['6C 6D', '6H', '6S'].map(cards);
    expect(blocks(expert.game, position, cards('6C 6D'))).toBe(false);
  });
});
