import { expect, test } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createGame } from '../../src/games/mechanics.js';
import { formatMove, sameMove } from '../../src/games/move.js';
import { parseGivenMoves, playGiven } from '../../src/play/given-moves.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { MECHANICS, randomRules } from '../support/random-rules.js';

const ranksOf = (move) =>
  typeof move === 'string'
    ? move
    : move
        .map((card) => cardCode(card)[0])
        .sort()
        .join('+');

test.each(MECHANICS)(
  'in %s, ranks give the move if only one has them, and are refused otherwise',
  (mechanic) => {
    forRandomDeals(30, (deck, random) => {
      const game = createGame(randomRules(mechanic, random));
      const { moves, positions } = playAtRandom(game, deck, random, 10);
      for (const [at, move] of moves.slice(0, 60).entries()) {
        const alike = game.moves(positions[at]).filter((other) => ranksOf(other) === ranksOf(move));
        const play = () => playGiven(game, positions[at], parseGivenMoves(ranksOf(move))).moves[0];
        if (alike.length === 1) expect(sameMove(play(), move)).toBe(true);
        else expect(play).toThrow(`could be ${formatMove(alike[0])}`);
      }
    });
  },
);

function played(id, deal, text) {
  const game = createGame(findEntry(id).rules);
  return playGiven(game, game.start(numberedDeck('', deal)), parseGivenMoves(text)).moves.map(formatMove);
}

test('one suit may settle which move is meant', () => {
  expect(played('twelves', 1, '4c+8c 2♠ + 10')).toEqual(['4C+8C', 'TC+2S']);
  expect(played('10-20-30', 20, 'deal x2 q+3+7').at(-1)).toBe('QD+3D+7D');
});

test.each([
  ['twelves', 1, '4C+8C 10+2', 'Move 2, 10+2, could be TC+2S or TC+2C. Give the suits.'],
  ['twelves', 1, '4+4', 'Move 1, 4+4, is illegal. 4 + 4 is 8, not 12.'],
  ['twelves', 1, '4', 'It needs more cards.'],
  ['twelves', 1, '3+9', 'Those ranks are not all in play.'],
  ['twelves', 1, '4+', 'is not a move'],
  ['10-20-30', 20, 'deal deal 10+3+7', 'could be QD+3D+7D or 3D+7D+JH'],
])('%s deal %i refuses %s', (id, deal, text, reason) => {
  expect(() => played(id, deal, text)).toThrow(reason);
});
