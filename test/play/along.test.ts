import { expect, test } from 'vitest';
import { rankOf } from '../../src/cards/card.js';
import { withSuits } from '../../src/cards/typed-cards.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { readingFor } from '../../src/games/game.js';
import { carefulMoves } from '../../src/games/judging.js';
import { createGame } from '../../src/games/mechanics.js';
import { beginAlong, corrected, deckOf, enteredCards, withNewCard } from '../../src/play/along.js';
import { currentPosition, movesPlayed, withStep } from '../../src/play/history.js';
import { readDeals } from '../../src/reading/read-deals.js';
import { forRandomDeals } from '../support/properties.js';

const GAMES = CATALOGUE.filter(({ rules }) => rules.mechanic === 'trios').map(({ rules }) =>
  createGame(rules),
);
const typed = (cards) => cards.map((card) => ({ rank: rankOf(card) }));
const known = (game, position) => [...position.piles, game.view(position).remembered].map(typed);

/** Plays real cards and the table that follows them side by side. */
function follow(game, deck, random, check = (_real, _history) => {}) {
  let real = game.start(deck);
  let history = beginAlong(game, typed(deck.slice(0, real.cardsDealt)));
  while (game.status(real) === 'playing' && history.at < 90) {
    const moves = carefulMoves(game, real);
    const chosen = random.below(moves.length);
    const move = carefulMoves(game, currentPosition(history))[chosen];
    history =
      move === 'deal' && real.cardsDealt < 52
        ? withNewCard(game, history, { rank: rankOf(real.hand[0]) })
        : withStep(game, history, { move, automatic: false });
    real = game.apply(real, moves[chosen]);
    check(real, history);
  }
  return history;
}

test('the table knows what the real cards have shown, and nothing else', () => {
  forRandomDeals(30, (deck, random) => {
    const game = random.pick(GAMES);
    follow(game, deck, random, (real, history) => {
      const position = currentPosition(history);
      expect(known(game, position)).toEqual(known(game, real));
      expect(game.status(position)).toBe(game.status(real));
      expect(enteredCards(history)).toEqual(typed(deck.slice(0, real.cardsDealt)));
    });
  });
});

test('a correction keeps every move when values stay the same, and only legal ones otherwise', () => {
  forRandomDeals(30, (deck, random) => {
    const game = random.pick(GAMES);
    const history = follow(game, deck, random);
    const entered = enteredCards(history);
    const courtsSwapped = entered.map(({ rank }) => ({ rank: rank > 10 ? 24 - rank : rank }));
    expect(corrected(game, history, courtsSwapped).at).toBe(history.at);

    const other = corrected(game, history, entered.toReversed());
    expect(typed(deckOf(other)).slice(0, entered.length)).toEqual(entered.toReversed());
    for (const [at, move] of movesPlayed(other).entries())
      expect(game.judge(other.positions[at], move).kind).toMatch(/move|miss/);
  });
});

test('the keypad makes up the same suits as the reader', () => {
  forRandomDeals(20, (deck) => {
    const text = deck.map((card) => 'A23456789TJQK'[rankOf(card) - 1]).join(' ');
    const [read] = readDeals(text, readingFor(GAMES[0]));
    expect(withSuits(typed(deck))).toEqual(read.deck);
  });
});
