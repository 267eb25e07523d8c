import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { formatPosition } from '../../src/cards/written-position.js';
import { hint, rateMoves } from '../../src/coach/hint.js';
import { review } from '../../src/coach/review.js';
import { CATALOGUE, rulesKey } from '../../src/games/catalogue.js';
import { describeRules } from '../../src/games/descriptions.js';
import { readingFor } from '../../src/games/game.js';
import { checkRules } from '../../src/games/house/house-rules.js';
import { createGame } from '../../src/games/mechanics.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { openingAsTold, writePosition } from '../../src/games/told-start.js';
import { readDeck } from '../../src/index.js';
import { createPlayer } from '../../src/odds/players.js';
import { readPosition } from '../../src/reading/read-position.js';
import { Random } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { expertOf, firstDeals } from '../support/experts.js';
import { playByHabit } from '../support/habit.js';
import { cards, codes, trioLayout } from '../support/layouts.js';
import { DECADE, TEN_TWENTY_THIRTY } from '../support/rule-sets.js';

const expert = expertOf('decade');
const { game } = expert;

const row = (text, hand) => trioLayout(game, [text], hand, 0);
const told = (text) => openingAsTold(game, { written: readPosition(text, readingFor(game)).position });

describe('the field', () => {
  test('under-hand is the same game as no field', () => {
    expect(rulesKey(checkRules({ ...TEN_TWENTY_THIRTY, taken: 'under-hand' }))).toBe('10-20-30');
    const five = { ...TEN_TWENTY_THIRTY, piles: 5 };
    expect(rulesKey(checkRules({ taken: 'under-hand', ...five }))).toBe(JSON.stringify(five));
    expect(CATALOGUE.filter(({ rules }) => 'taken' in rules).map(({ id }) => id)).toEqual(['decade']);
  });

  test('house rules can say Decade', () => {
    const rules = { taken: 'discarded', ...TEN_TWENTY_THIRTY, piles: 1, missForfeits: false };
    expect(rulesKey(checkRules(rules))).toBe('decade');
  });

  test('totals that seventeen trios could not use are refused', () => {
    expect(() => checkRules({ ...DECADE, totals: [12, 15] })).toThrow('always be left over');
    expect(() => checkRules({ ...DECADE, taken: 'burnt' })).toThrow('"under-hand" or "discarded"');
  });

  test('the rules of a row speak of neither piles nor misses', () => {
    expect(JSON.stringify(describeRules(DECADE))).not.toMatch(/pile|miss|bottom/i);
  });
});

describe('play', () => {
  test('a trio is discarded, and the row may run empty', () => {
    const empty = game.apply(row('4C 6D KS', '2H QD'), cards('4C 6D KS'));
    expect([codes(empty.hand), game.status(empty), game.moves(empty)]).toEqual([
      '2H QD',
      'playing',
      ['deal'],
    ]);
    expect(codes(game.apply(empty, 'deal').piles[0])).toBe('2H');
  });

  test('passing a trio over is a plain move, and the trio can be taken later', () => {
    const position = row('4C 6D KS', 'QD');
    expect(game.judge(position, 'deal')).toEqual({ kind: 'move' });
    const end = game.apply(game.apply(position, 'deal'), cards('4C 6D KS'));
    expect([end.missed, game.status(end), game.score(end)]).toEqual([false, 'won', 51]);
  });

  test('with no hand, the game goes on while a trio is open', () => {
    expect(game.status(row('4C 6D 9S AC KS 5H 5D', ''))).toBe('playing');
    expect(game.status(row('4C 9S 6D AC 8S 5H 4D', ''))).toBe('lost');
  });

  test('of several piles, an emptied one is cleared unless it is the only one left', () => {
    const two = createGame({ ...DECADE, piles: 2 });
    const cleared = two.apply(trioLayout(two, ['4C 6D KS', '5H 5D'], 'QD KH', 0), cards('4C 6D KS'));
    const emptied = two.apply(two.apply(cleared, 'deal'), cards('5H 5D QD'));
    const end = two.apply(emptied, 'deal');
    expect([end.piles.map(codes), two.status(end)]).toEqual([['', 'KH'], 'won']);
  });
});

test.each(['Row', 'Row 1', 'Pile 1', 'Table'])('a deal may give its first cards after "%s:"', (label) => {
  const deck = numberedDeck('', 1);
  const text = `${label}: ${codes(deck.slice(0, 3))}\nHand: ${codes(deck.slice(3))}`;
  expect(readDeck('decade', text).join(' ')).toBe(codes(deck));
});

describe('a written position', () => {
  test.each(['Row: 4 6 K; Hand: Q', 'Pile 1: 4 6 K; Hand: Q; Turn: 1', 'Table: 4 6 K\nHand: Q'])(
    '%s',
    (text) => {
      expect(formatPosition(writePosition(game, told(text)), false)).toBe('Pile 1: 4 6 K; Hand: Q');
    },
  );

  test.each([
    ['Row: 4 6; Hand: Q', 'three at a time'],
    ['Row: 4 7 K; Hand: Q', 'their trios could not'],
    ['Row: 4 6 K; Hand: ?', 'Gone'],
    ['Row 2: 4 6 K; Hand: Q', 'from 1 to 1'],
  ])('%s is refused', (text, reason) => {
    expect(() => told(text)).toThrow(reason);
  });
});

describe('fair play', () => {
  /** The best chance, by the readable rules, of a player who knows the hand's cards and not their order. */
  function plainChance(position, move) {
    if (move !== 'deal') return bestChance(game.apply(position, move));
    const { hand } = position;
    const turning = (card) => ({ ...position, hand: [card, ...hand.filter((each) => each !== card)] });
    return hand.reduce((sum, card) => sum + bestChance(game.apply(turning(card), 'deal')), 0) / hand.length;
  }
  const bestChance = (position) =>
    Math.max(
      Number(game.status(position) === 'won'),
      ...game.moves(position).map((move) => plainChance(position, move)),
    );

  const choicesOf = (deal, isWanted) =>
    playByHabit(game, numberedDeck('', deal)).positions.filter(
      ({ due, hand }) => due.length > 0 && isWanted(hand.length),
    );

  test('near the end, each chance is exact', () => {
    const positions = firstDeals(40).flatMap((deal) => choicesOf(deal, (left) => left > 1 && left <= 5));
    const ratings = positions.flatMap((position) =>
      runToEnd(rateMoves(expert, position)).map(({ move, chance }) => [chance, plainChance(position, move)]),
    );
    for (const [chance, expected] of ratings) expect(chance).toBeCloseTo(expected, 10);
    expect(ratings.filter(([chance]) => chance > 0 && chance < 1).length).toBeGreaterThan(10);
  });

  test('earlier, a chance is how often habit wins the shuffles', () => {
    const [position] = choicesOf(1, (left) => left > 40);
    const { chances } = runToEnd(hint(expert, position));
    for (const { chance } of chances) expect(chance).toBeGreaterThan(0.05);
    for (const { chance } of chances) expect(chance).toBeLessThan(0.25);
  });

  test('a hint does not depend on the order of the hand', () => {
    for (const position of choicesOf(3, (left) => left > 1).filter((_, at) => at % 4 === 0)) {
      const shuffled = game.sample(game.view(position), new Random(1));
      expect(runToEnd(hint(expert, shuffled))).toEqual(runToEnd(hint(expert, position)));
    }
  });

  test('a hint passes a trio that would take the last ten', () => {
    const position = { ...row('KS 4H 6H', '2C 2D 3D 3C'), cardsDealt: 48 };
    const { move, chances } = runToEnd(hint(expert, position));
    expect([move, chances[0].chance]).toEqual(['deal', 0]);
  });

  test('the fair player wins more than habit', () => {
    const games = firstDeals(60).map((deal) =>
      runToEnd(createPlayer(expert, 'fair').play(numberedDeck('', deal), DEFAULT_BUDGET)),
    );
    const byHabit = firstDeals(60).filter((deal) => expert.playOut(numberedDeck('', deal)).outcome === 'won');
    expect(games.filter(({ outcome }) => outcome === 'won').length).toBeGreaterThan(byHabit.length);
  });

  test('while cards are in the hand, a review never calls taking a trio a mistake', () => {
    const blames = firstDeals(80).flatMap((deal) => {
      const deck = numberedDeck('', deal);
      const { moves } = runToEnd(createPlayer(expert, 'habit').play(deck, DEFAULT_BUDGET));
      const { turning } = runToEnd(review(expert, { deck }, moves));
      return turning && moves.slice(turning.losingMove).includes('deal') ? [turning.blame] : [];
    });
    expect(new Set(blames)).toEqual(new Set(['luck', 'memory']));
  });
});
