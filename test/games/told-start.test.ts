import { describe, expect, test } from 'vitest';
import { cardCode, inCardOrder, rankOf } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { isUnseen, placeOfUnseen } from '../../src/cards/unseen.js';
import { cardsTold, formatPosition, GAP, UNSEEN } from '../../src/cards/written-position.js';
import { findEntry } from '../../src/games/catalogue.js';
import { hasUnseen } from '../../src/games/filling.js';
import { readingFor } from '../../src/games/game.js';
import { createGame } from '../../src/games/mechanics.js';
import { formatMove } from '../../src/games/move.js';
import { openingAsTold, unseenToName, writePosition } from '../../src/games/told-start.js';
import { dealNamed, isTyped, toldDeal } from '../../src/links/named-deal.js';
import { readPosition } from '../../src/reading/read-position.js';
import { forRandomDeals } from '../support/properties.js';
import { midGame, playAtRandom } from '../support/random-play.js';
import { MECHANICS, randomRules } from '../support/random-rules.js';
import { withCardsHidden } from '../support/told.js';

const gameOf = (id) => createGame(findEntry(id).rules);
const fromText = (game, text) =>
  openingAsTold(game, { written: readPosition(text, readingFor(game)).position });

/** Which spare's place a card lies in makes no difference. */
const closedUp = ({ parts, ...counter }) => ({
  ...counter,
  parts: parts.map((part) => (part.kind === 'spares' ? part.slots.filter((slot) => slot !== GAP) : part)),
});

describe.each(MECHANICS)('%s, under random rules', (mechanic) => {
  test('every position of a real game is accepted, and plays as it did', () => {
    forRandomDeals(90, (deck, random) => {
      const game = createGame(randomRules(mechanic, random));
      for (const position of playAtRandom(game, deck, random, 10).positions.slice(0, 150)) {
        const written = writePosition(game, position);
        const read = openingAsTold(game, { written });
        expect(writePosition(game, read)).toEqual(written);
        expect(game.key(read)).toBe(game.key(position));
        if (game.status(position) !== 'endless') expect(game.moves(read)).toEqual(game.moves(position));
        expect(game.view(read).unseen).toEqual([]);
      }
    });
  });

  test('a sample keeps every card that was told, and shuffles only the unseen ones', () => {
    forRandomDeals(90, (deck, random) => {
      const game = createGame(randomRules(mechanic, random));
      const { told, hidden } = withCardsHidden(
        game,
        midGame(game, deck, random),
        1 + random.below(20),
        random,
      );
      const view = game.view(openingAsTold(game, told));
      expect(view.unseen).toEqual(inCardOrder(hidden));
      const sample = game.sample(view, random);
      expect(hasUnseen(game, sample)).toBe(false);
      const cards = cardsTold({ written: writePosition(game, sample) });
      const wasUnseen = (_, place) => cardsTold(told)[place] === UNSEEN;
      expect(inCardOrder(cards.filter(wasUnseen))).toEqual(view.unseen);
      expect(cards.map((card, place) => (wasUnseen(card, place) ? UNSEEN : card))).toEqual(
        cardsTold(told).slice(0, cards.length),
      );
    });
  });

  test('a move that is open among unseen cards is legal whatever they are', () => {
    forRandomDeals(150, (deck, random) => {
      const game = createGame(randomRules(mechanic, random));
      const real = midGame(game, deck, random);
      if (game.status(real) !== 'playing') return;
      const position = openingAsTold(game, withCardsHidden(game, real, 1 + random.below(8), random).told);
      expect(game.status(position)).toBe('playing');
      expect(game.score(position)).toBe(game.score(real));
      // Whether another pass would be of use may itself depend on them.
      for (const move of game
        .moves(position)
        .filter((each) => each !== 'redeal')
        .slice(0, 20)) {
        expect(game.judge(real, move).kind, formatMove(move)).toBe(game.judge(position, move).kind);
      }
    });
  });

  test('text and link names give back the same start, with or without suits', () => {
    forRandomDeals(90, (deck, random) => {
      const game = createGame(randomRules(mechanic, random));
      const real = midGame(game, deck, random);
      if (game.score(real) === 52) return;
      const { told } = withCardsHidden(game, real, random.pick([0, 1, 9]), random);
      const position = openingAsTold(game, told);
      const written = writePosition(game, position);
      const read = writePosition(game, fromText(game, formatPosition(written)));
      expect(closedUp(read)).toEqual(closedUp(written));
      const partly = { deck: deck.map((card) => (random.below(3) ? card : UNSEEN)) };
      for (const start of [told, partly, { deck }]) {
        for (const hasSuits of game.precision === 'suits' ? [true] : [true, false]) {
          const deal = toldDeal(game, start, hasSuits);
          expect(deal.name).toMatch(/^[a-z\d-]+[a-z\d]$/i);
          expect(isTyped(deal)).toBe(true);
          expect(dealNamed(game, deal.name)).toEqual(deal);
          expect(deal.hasMadeUpSuits ?? false).toBe(!hasSuits);
          if (!hasSuits)
            expect(deal.name.slice('ranks'.length).replace(/pass|turn/, '')).not.toMatch(/[CDHS]/);
        }
      }
    });
  });
});

test.each([
  ['10-20-30', 21, ['deal'], [21]],
  ['pyramid', 28, [], [28]],
  ['pyramid', 29, ['deal'], [29]],
  ['twelves', 47, [], [47, 48, 49, 50, 51]],
])('%s with %i cards told asks, after %j, for places %j', (id, seen, moves, places) => {
  const game = gameOf(id);
  const deck = numberedDeck('', 1).map((card, place) => (place < seen ? card : UNSEEN));
  const position = moves.reduce((at, move) => game.apply(at, move), openingAsTold(game, { deck }));
  expect(unseenToName(game, position).map(placeOfUnseen)).toEqual(places);
});

test('a grid asks for the cards that fill its gaps, and is not lost meanwhile', () => {
  const game = gameOf('elevens');
  const opening = fromText(game, `Table: 5 6 K K K K Q Q Q; Stock: ${'? '.repeat(43)}`);
  const position = game.apply(opening, game.moves(opening)[0]);
  expect(unseenToName(game, position).map(placeOfUnseen)).toEqual([9, 10]);
  expect([game.status(position), game.moves(position)]).toEqual(['playing', []]);
  expect(game.judge(position, game.view(position).inPlay.filter(isUnseen))).toMatchObject({
    kind: 'refused',
  });
});

const TRIOS = gameOf('10-20-30');
const TRIO_OPENING = formatPosition(writePosition(TRIOS, TRIOS.start(numberedDeck('', 1))));
const unseen = (count) => '? '.repeat(count);
const sevenPiles = (first) =>
  [first, ...Array(6).fill('? ? ?')].map((cards, at) => `Pile ${at + 1}: ${cards}`).join('; ');

test.each([
  [
    'pyramid',
    'Row 1: 6; Row 2: - -; Row 3: 7 - -',
    'Card 1 of row 2 is gone, but a card of row 3 still covers',
  ],
  ['pyramid', 'Row 1: 6; Row 2: 7', 'Row 2 has 2 places, not 1'],
  ['pyramid', 'Row 1: 6; Stock: 8', 'uneven: fives (4) and eights (3)'],
  ['pyramid', 'Row 1: 6; Stock: 7; Pass: 4', 'This game has 3 passes'],
  ['pyramid', 'Row 1: 6; Stock: ?', 'list the discarded ones under "Gone"'],
  ['pyramid', 'Row 1: 6; Stock: 7; Gone: K', 'has 3 cards, not 52'],
  [
    'pyramid',
    `Row 1: ?; Stock: ${unseen(24)}; Waste: ?; Gone: A A A A Q Q Q Q 2 2 2 2 J J J J 3 3 3 3 T T T T K K`,
    'only 24 are dealt',
  ],
  ['elevens', 'Table: 5; Stock: 6', 'the table has 9 cards, not 1'],
  ['elevens', 'Table: 5 7', 'do not make whole groups'],
  ['twelves', `Column 1: ? 4; Gone: ?`, 'Name each card under "Gone"'],
  ['10-20-30', 'Pile 1: 5 5', 'has 2 cards, not 52'],
  ['10-20-30', `${TRIO_OPENING}; Turn: 2`, 'after a visit to pile 2'],
  ['10-20-30', `${TRIO_OPENING}; Turn: 8`, 'from 1 to 7'],
  ['10-20-30', `${sevenPiles('? ? ? ?')}; Hand: ${unseen(30)}`, 'Say which pile was visited last'],
  ['10-20-30', `${sevenPiles('?')}; Hand: ${unseen(30)} A 2 3; Turn: 1`, 'Cards 31 to 33 of the hand'],
])('%s refuses %s', (id, text, reason) => {
  expect(() => fromText(gameOf(id), text)).toThrow(reason);
});

test.each([
  ['pyramid', 'ranks-6-0-0-0-0-0-0-7-0', 'cut short'],
  ['pyramid', 'ranks-6-0-0-0-0-0-0-77777-0-pass1', 'more than four times'],
  ['pyramid', 'cards-6C-0-0-0-0-0-0-6C-0-pass1', '6C is given twice'],
  ['twelves', `ranks-${'x'.repeat(51)}`, 'cut short'],
  ['elevens', 'ranks-56-0-turn1', 'no "Turn"'],
])('a link to %s refuses the name %s', (id, name, reason) => {
  expect(() => dealNamed(gameOf(id), name)).toThrow(reason);
});

test('a deck of ranks keeps its ranks, and none of its suits', () => {
  const deck = numberedDeck('', 1);
  const deal = toldDeal(TRIOS, { deck }, false);
  expect(deal.name).toBe(`ranks-${deck.map((card) => cardCode(card)[0]).join('')}`);
  expect(deal.deck.map(rankOf)).toEqual(deck.map(rankOf));
});
