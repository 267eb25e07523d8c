import { expect, test } from 'vitest';
import { deal, hint, odds, play, review, solve, start, startFrom, turnOf } from '../../src/index.js';

const partlySeen = (number, seen) => deal(number).map((card, place) => (place < seen ? card : '?'));

test('a table from a position survives JSON, and shows no card that was not told', () => {
  const table = play(startFrom('pyramid', partlySeen(2, 30)), ['K', 'deal']);
  expect(table.view.remembered).toEqual(Array(22).fill('?'));
  expect(table.view.faceDown).toBe(22);
  expect(table.view.unseen.toSorted()).toEqual(deal(2).slice(30).sort());
  const stored = JSON.parse(JSON.stringify(table));
  expect(play(stored, 'deal')).toEqual(play(table, 'deal'));
  expect(solve(stored)).toEqual(solve(table));
  expect(startFrom('pyramid', table.position).view).toEqual(table.view);
});

test('a stock that was told is known to the fair hint', () => {
  expect(hint(start('pyramid', 1)).verdict).toBeNull();
  expect(hint(startFrom('pyramid', deal(1))).verdict).toBe(solve(start('pyramid', 1)).verdict);
});

test('a game from a position with every card can be reviewed', () => {
  const table = startFrom('twelves', 'Column 1: 4C 6C; Column 2: 6D 8C; Column 3: 4D; Column 4: 8D');
  expect(review(play(table, ['8C+4D', '6+6', '4+8'])).status).toBe('won');
});

test('a player may answer by rank', () => {
  const byRank = ({ legalMoves }) => {
    const ranks = legalMoves.map((move) =>
      move
        .replace(/[CDHS]/g, '')
        .split('+')
        .sort()
        .join('+'),
    );
    return ranks.lastIndexOf(ranks[0]) === 0 ? ranks[0] : legalMoves[0];
  };
  const first = ({ legalMoves }) => legalMoves[0];
  expect(odds('twelves', '1-30', { player: byRank })).toEqual(odds('twelves', '1-30', { player: first }));
});

test.each([
  ['start', () => start('pyramid', partlySeen(1, 30)), 'bad-deck'],
  ['review', () => review(startFrom('pyramid', partlySeen(1, 30))), 'bad-position'],
  ['turnOf', () => turnOf(startFrom('pyramid', partlySeen(1, 30))), 'bad-option'],
  ['startFrom with a number', () => startFrom('pyramid', 17), 'bad-position'],
  ['startFrom with what no game reaches', () => startFrom('pyramid', 'Row 1: 6'), 'bad-position'],
])('%s is refused', (_, call, code) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
