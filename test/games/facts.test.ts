import { expect, test } from 'vitest';
import { createExpert } from '../../src/games/experts.js';
import { carefulMoves } from '../../src/games/judging.js';
import { createGame } from '../../src/games/mechanics.js';
import { pairsOf } from '../../src/util/lists.js';
import { EXPERTS, PURE_CHANCE } from '../support/experts.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { RULE_SETS, TEN_TWENTY_THIRTY } from '../support/rule-sets.js';

test.each(RULE_SETS)('what $id says of itself is true', ({ rules }) => {
  const expert = createExpert(rules);
  const { game } = expert;
  expect(game.explainsLosses).toBe('obstacle' in expert);
  let hasDealt = false;
  forRandomDeals(3, (deck, random) => {
    const { moves, positions } = playAtRandom(game, deck, random);
    hasDealt ||= moves.includes('deal');
    for (const { kind, name } of game.view(positions[0]).zones)
      expect(name.toLowerCase()).toContain(game.isRow ? 'row' : kind);
    if (game.isForced) expect(positions.filter((each) => carefulMoves(game, each).length > 1)).toEqual([]);
  });
  expect(game.deals).toBe(hasDealt);
});

test.each([
  ['free', true, { isForced: false, forgivesMisses: false }],
  ['free', false, { isForced: false, forgivesMisses: true }],
  ['fixed', false, { isForced: true, forgivesMisses: false }],
])('trios with a %s choice and missForfeits %s', (choice, missForfeits, facts) => {
  expect(createGame({ ...TEN_TWENTY_THIRTY, choice, missForfeits })).toMatchObject(facts);
});

test('the games of pure chance say so', () => {
  expect(EXPERTS.filter(({ expert }) => expert.game.isPureChance).map(({ id }) => id)).toEqual(PURE_CHANCE);
});

test.each(RULE_SETS)('in $id, two free cards are mates just if they are a pair to take', ({ rules }) => {
  const game = createGame(rules);
  const isOfPairs = rules.mechanic !== 'grid' || rules.groupSize === 2;
  forRandomDeals(2, (deck, random) => {
    for (const position of playAtRandom(game, deck, random).positions.slice(0, 10)) {
      if (game.status(position) !== 'playing') continue;
      for (const pair of pairsOf(game.view(position).inPlay)) {
        const { kind, code } = game.judge(position, pair);
        if (code !== 'wrong-place') expect(game.areMates(...pair)).toBe(isOfPairs && kind === 'move');
      }
    }
  });
});
