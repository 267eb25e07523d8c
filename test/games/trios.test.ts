import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { createExpert } from '../../src/games/experts.js';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { solve } from '../../src/games/solve.js';
import { TrioGame } from '../../src/games/trios/game.js';
import { playChecked } from '../../src/play/record.js';
import { runToEnd } from '../../src/util/task.js';
import { playByHabit } from '../support/habit.js';
import { cards, codes, trioLayout } from '../support/layouts.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { TEN_TWENTY_THIRTY } from '../support/rule-sets.js';
import { knownAnswers } from '../support/vectors.js';

const game = new TrioGame(TEN_TWENTY_THIRTY);
const variant = (changes) => new TrioGame({ ...TEN_TWENTY_THIRTY, ...changes });
const layout = (piles, hand, visited) => trioLayout(game, piles, hand, visited);
const play = (start, moves, on = game) =>
  parseMoves(moves).reduce((position, move, index) => playChecked(on, position, move, index + 1), start);
const movesOf = (position, on = game) => on.moves(position).map(formatMove);
const habit = (deal) => playByHabit(game, numberedDeck('', deal));

describe('dealing', () => {
  test('three rounds go to seven piles, and pile 1 is next', () => {
    const start = game.start(numberedDeck('', 1));
    expect(start.piles.map(codes).slice(0, 2)).toEqual(['3C QH JD', 'KS JH 7H']);
    expect(game.view(start)).toMatchObject({ faceDown: 31, visited: null, next: 0, cardsDealt: 21 });
    expect(codes(play(start, 'deal').piles[0])).toBe('3C QH JD 6D');
  });

  test('cleared piles are skipped, round and round', () => {
    const end = play(layout(['AC', '', 'AD'], '2C 2D 2H', null), 'deal deal deal');
    expect(end.piles.slice(0, 3).map(codes)).toEqual(['AC 2C 2H', '', 'AD 2D']);
  });

  test('four piles make the same game', () => {
    const four = variant({ piles: 4 });
    const known = knownAnswers('10-20-30-four:habit').slice(0, 30);
    const played = known.map(({ deal }) => ({
      deal,
      answer: playByHabit(four, numberedDeck('', +deal)).answer,
    }));
    expect(played).toHaveLength(30);
    expect(played).toEqual(known);
  });

  test('a sample shuffles the unseen cards, and keeps those put under the hand in order', () => {
    const position = habit(1).positions.find((each) => each.cardsDealt + each.hand.length > 52);
    const view = game.view(position);
    forRandomDeals(5, (_, random) => {
      const { hand } = game.sample(view, random);
      expect(hand.slice(-3)).toEqual(position.hand.slice(-3));
      expect(hand.slice(0, -3)).not.toEqual(view.unseen);
    });
  });
});

describe('pick-up order', () => {
  test.each([
    ['three bottom', 'AC AD 5C 7C 8C', '5C 7C 8C', 'AC AD'],
    ['three top', '5C 7C 8C AC AD', '5C 7C 8C', 'AC AD'],
    ['two bottom, one top', '5C AC AD 7C 8C', '7C 8C 5C', 'AC AD'],
    ['one bottom, two top', '5C 7C AC AD 8C', '8C 5C 7C', 'AC AD'],
    ['the whole pile', '5C 7C 8C', '5C 7C 8C', ''],
  ])('%s, in whatever order the cards are named', (_, pile, comesOut, left) => {
    const end = play(layout([pile, 'KC'], 'QC', 0), '8C+7C+5C');
    expect(codes(end.hand)).toBe(`QC ${comesOut}`);
    expect(codes(end.piles[0])).toBe(left);
  });

  test('rules may keep the order of the pile', () => {
    const other = variant({ pickUp: 'pile-order' });
    expect(codes(play(trioLayout(other, ['5C AC AD 7C 8C'], '', 0), '8C+7C+5C', other).hand)).toBe(
      '5C 7C 8C',
    );
  });
});

describe('taking trios', () => {
  test('a pile that is exactly a trio is taken as its visit, with no card dealt', () => {
    const end = play(layout(['JC QC KC', 'AC'], '2C', null), 'JC+QC+KC');
    expect(game.view(end)).toMatchObject({ visited: 0, next: 1, faceDown: 4, missed: false });
    expect(end.piles[0]).toEqual([]);
  });

  test('an opening trio waits for its turn', () => {
    const start = layout(['AC', 'JC QC KC'], '2C 3C', null);
    expect(game.judge(start, cards('JC QC KC'))).toMatchObject({
      reason: 'Pile 2 has to wait for its turn.',
    });
    expect(game.judge(play(start, 'deal'), cards('JC QC KC')).kind).toBe('move');
  });

  test('one take can open another in the same visit', () => {
    const once = play(layout(['AC 2C 7C 5D 6D', 'KC'], '9D 4S', null), 'deal 5D+6D+9D');
    expect(game.judge(once, 'deal').kind).toBe('miss');
    expect(game.view(play(once, 'AC+2C+7C'))).toMatchObject({ visited: 0, next: 1, missed: false });
  });

  test('among several trios the player chooses, and they are listed in habit order', () => {
    const position = layout(['TC JC QC KC', 'AC'], '2C', 0);
    expect(movesOf(position)).toEqual(['JC+QC+KC', 'TC+JC+QC', 'QC+KC+TC', 'KC+TC+JC', 'deal']);
    expect(game.moves(position).map((move) => game.judge(position, move).kind)).toEqual([
      ...Array(4).fill('move'),
      'miss',
    ]);
  });

  test('rules may make the first trio the only move', () => {
    const fixed = variant({ choice: 'fixed' });
    expect(movesOf(trioLayout(fixed, ['TC JC QC KC', 'AC'], '2C', 0), fixed)).toEqual(['JC+QC+KC']);
  });

  test('with one pile left, a take belongs to the current visit', () => {
    const position = play(layout(['AC 2C'], '7C', 0), 'deal');
    expect(movesOf(position)).toEqual(['AC+2C+7C']);
    expect(game.status(play(position, 'AC+2C+7C'))).toBe('won');
  });

  test('without a miss, the top three of a longer pile are never a trio', () => {
    forRandomDeals(60, (deck, random) => {
      const topThrees = playAtRandom(game, deck, random).positions.filter(({ open, piles, visited }) =>
        open.some((trio) => piles[visited].length > 3 && codes(trio) === codes(piles[visited].slice(0, 3))),
      );
      expect(topThrees).toEqual([]);
    });
  });

  test('a longer opening pile gets its card first, and then every open trio counts', () => {
    const start = layout(['5C 7C 8C AC', 'KC'], '2D 2C', null);
    expect(movesOf(start)).toEqual(['deal']);
    const dealt = play(start, 'deal');
    expect(dealt.missed).toBe(false);
    expect(movesOf(dealt)).toEqual(['5C+7C+8C', 'deal']);
  });

  test.each([
    ['', { kind: 'partial', total: 0, progress: '' }],
    ['AC 2C', { kind: 'partial', total: 3, progress: '1 + 2 + ?' }],
    ['AC', { kind: 'partial', total: 1, progress: '1 + ? + ?' }],
    ['AC 2C 3C', { code: 'wrong-total', reason: '1 + 2 + 3 is 6, not 10, 20 or 30.' }],
    ['2C 3C 5C', { code: 'wrong-place' }],
    ['4C', { reason: '4♣ is too far from the ends of its pile.' }],
    ['AC AC', { reason: 'A♣ is given twice.' }],
    ['KD', { reason: 'Pile 2 has too few cards for a trio.' }],
    ['QD', { reason: 'Q♦ is not on the table.' }],
  ])('the selection "%s" is explained', (selection, judgement) => {
    const position = layout(['AC 2C 3C 4C 5C 6C KC', 'KD'], 'QD', 0);
    expect(game.judge(position, cards(selection))).toMatchObject(judgement);
  });
});

describe('misses', () => {
  test.each([
    ['dealing on from a pile with a trio', ['AC 5C 7C 8C', 'KC'], 0, 'deal'],
    ['taking the next pile from a pile with a trio', ['AC 5C 7C 8C', 'JC QC KC'], 0, 'JC+QC+KC'],
    ['dealing onto a pile that is exactly a trio', ['5C 7C 8C', 'KC'], null, 'deal'],
  ])('%s is legal, but leaves no win', (_, piles, visited, move) => {
    const start = layout(piles, '2C 2D 2H', visited);
    expect(game.judge(start, parseMoves(move)[0])).toEqual({ kind: 'miss', overlooked: cards('5C 7C 8C') });
    const end = play(start, move);
    expect([end.missed, game.status(end)]).toEqual([true, 'playing']);
  });

  test('clearing the table after a miss is a loss, and the solver knows it', () => {
    const start = layout(['5C 7C 8C'], 'JC QC KC', 0);
    const missed = play(start, 'deal deal deal');
    const end = play(missed, 'JC+QC+KC 5C+7C+8C');
    expect([game.status(end), game.score(end)]).toEqual(['lost', 7]);
    const verdict = (position) => runToEnd(solve(createExpert(game.rules), position)).verdict;
    expect([verdict(start), verdict(missed)]).toEqual(['winnable', 'unwinnable']);
  });

  test('where a miss is forgiven, the solver wins a deal that needs one', () => {
    const expert = createExpert({ ...TEN_TWENTY_THIRTY, missForfeits: false });
    const start = expert.game.start(numberedDeck('', 2));
    const end = play(start, runToEnd(solve(expert, start)).moves.map(formatMove).join(), expert.game);
    expect([end.missed, expert.game.status(end)]).toEqual([true, 'won']);
  });

  test('rules may forgive a miss', () => {
    const kind = variant({ missForfeits: false });
    const start = trioLayout(kind, ['5C 7C 8C'], 'JC QC KC', 0);
    expect(kind.status(play(start, 'deal deal deal JC+QC+KC 5C+7C+8C', kind))).toBe('won');
  });
});

describe('endings', () => {
  test('an empty hand with no trio is lost', () => {
    const end = play(layout(['AC 2C', 'KC'], '3C', null), 'deal');
    expect([game.status(end), movesOf(end)]).toEqual(['lost', []]);
    expect(game.judge(end, 'deal')).toMatchObject({ code: 'game-over' });
  });

  test('a last card that makes a trio refills the hand', () => {
    const empty = play(layout(['AC 5C 7C', 'KC'], '8C', null), 'deal');
    expect([game.status(empty), movesOf(empty)]).toEqual(['playing', ['5C+7C+8C']]);
    expect(movesOf(play(empty, '5C+7C+8C'))).toEqual(['deal']);
  });

  test('with an empty hand, the next pile may still be taken whole', () => {
    const empty = play(layout(['AC', 'JC QC KC'], '2C', null), 'deal');
    expect([game.status(empty), movesOf(empty)]).toEqual(['playing', ['JC+QC+KC']]);
  });

  test('the game is endless at the very move that brings back the values, whatever the cards', () => {
    const before = play(layout(['AC'], '5C 7C 8C', 0), 'deal deal deal');
    expect(game.status(before)).toBe('playing');
    const end = play(before, '5C+7C+8C');
    expect([game.status(end), movesOf(end)]).toEqual(['endless', []]);
    const swapped = layout(['AD'], '5D 7D 8D', 0);
    expect(game.key(swapped)).toBe(game.key(end));
  });

  test('a position that comes back after a choice leaves the game playing', () => {
    const { positions, outcome } = habit(416);
    const last = positions.at(-1);
    expect(positions.slice(0, -1).map((position) => game.key(position))).toContain(game.key(last));
    expect([game.status(last), outcome]).toEqual(['playing', 'endless']);
  });

  test('a position that comes back after a miss leaves the game playing', () => {
    const start = layout(['AC'], '5C 7C 8C JC QC KC', 0);
    const end = play(start, 'deal deal deal deal deal deal JC+QC+KC 5C+7C+8C deal deal deal JC+QC+KC');
    expect(game.key(end)).toBe(game.key(start));
    expect(game.status(end)).toBe('playing');
  });

  test.each([
    [2, 5],
    [2, 25],
    [3, 15],
    [4, 85],
    [7, 393],
  ])('on %i piles, forced deal %i is endless exactly when a position first comes back', (piles, deal) => {
    const forced = variant({ piles, choice: 'fixed' });
    const { positions } = playByHabit(forced, numberedDeck('', deal));
    expect(new Set(positions.map((position) => forced.key(position))).size).toBe(positions.length - 1);
    expect(forced.status(positions.at(-1))).toBe('endless');
  });

  test('a copy of a position, as a worker gets it, becomes endless at the same move', () => {
    const { positions } = habit(106);
    let copy = structuredClone(positions.at(-5));
    for (const original of positions.slice(-4)) {
      copy = game.apply(copy, game.dueTrios(copy)[0] ?? 'deal');
      expect(game.status(copy)).toBe(game.status(original));
    }
    expect(game.status(copy)).toBe('endless');
  });

  test('by habit deal 27 is won, 2 is lost and 106 is truly endless', () => {
    const statuses = [27, 2, 106].map((deal) => game.status(habit(deal).positions.at(-1)));
    expect(statuses).toEqual(['won', 'lost', 'endless']);
  });

  test('by habit a pile of deal 69 reaches 42 cards', () => {
    const heights = habit(69).positions.flatMap(({ piles }) => piles.map((pile) => pile.length));
    expect(Math.max(...heights)).toBe(42);
  });
});
