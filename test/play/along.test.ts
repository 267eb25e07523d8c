import { expect, test } from 'vitest';
import { rankOf } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { withSuits } from '../../src/cards/typed-cards.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { readingFor } from '../../src/games/game.js';
import { createGame } from '../../src/games/mechanics.js';
import { packByPlace, toldSoFar, typedCardsOf, unpackByPlace } from '../../src/play/along.js';
import { currentPosition, historyOf, movesPlayed, withStep } from '../../src/play/history.js';
import { readDeals } from '../../src/reading/read-deals.js';
import { forRandomDeals } from '../support/properties.js';

const GAMES = CATALOGUE.map(({ rules }) => createGame(rules));
const typed = (cards) => cards.map((card) => ({ rank: rankOf(card) }));

test('moves by place are the same under other suits, and only the legal ones under other ranks', () => {
  forRandomDeals(30, (deck, random) => {
    const game = random.pick(GAMES);
    let history = historyOf(game, game.start(deck));
    while (game.status(currentPosition(history)) === 'playing' && history.at < 60)
      history = withStep(game, history, {
        move: random.pick(game.moves(currentPosition(history))),
        automatic: false,
      });
    const packed = packByPlace({ deck }, history);
    const resuited = { deck: withSuits(typed(deck)) };
    expect(packByPlace(resuited, unpackByPlace(game, resuited, packed))).toEqual(packed);

    const other = unpackByPlace(game, { deck: deck.toReversed() }, packed);
    for (const [at, move] of movesPlayed(other).entries())
      expect(game.judge(other.positions[at], move).kind).toMatch(/move|miss/);
  });
});

test('of five queens that two tabs have told of, the oldest is unseen again', () => {
  const deck = parseDeal('1').deck.map((card, place) => (place < 2 && rankOf(card) !== 12 ? card : '?'));
  const told = [30, 31, 32, 33, 34].map((place) => ({ place, rank: 12, revision: place === 32 ? 1 : 2 }));
  const start = toldSoFar(GAMES[0], { deck }, false, [...told, { place: 35, rank: 2, revision: 0 }]);
  const ranks = typedCardsOf(start, false).map((card) => card?.rank);
  expect(ranks.slice(30, 36)).toEqual([12, 12, undefined, 12, 12, 2]);
});

test('the keypad makes up the same suits as the reader', () => {
  forRandomDeals(20, (deck) => {
    const text = deck.map((card) => 'A23456789TJQK'[rankOf(card) - 1]).join(' ');
    const [read] = readDeals(text, readingFor(GAMES[0]));
    expect(withSuits(typed(deck))).toEqual(read.deck);
  });
});
