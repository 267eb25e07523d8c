import { describe, expect, test } from 'vitest';
import {
  builtInPlayer,
  hint,
  listGames,
  listPlayers,
  odds,
  play,
  review,
  solve,
  start,
  turnOf,
} from '../../src/index.js';

const budget = 3000;
const first = ({ legalMoves }) => legalMoves[0];

function after(table, count) {
  let now = table;
  for (let left = count; left > 0 && now.status === 'playing'; left--) now = play(now, first(now));
  return now;
}

/** A table a few moves into a game, and one that differs from it only in the order of the unseen cards. */
function twins(game) {
  const tables = [1, 2, 3, 4, 5, 6].map((number) => after(start(game, number), 3));
  const table = tables.find(({ status }) => status === 'playing');
  const unseen = table.deck.filter((card) => table.view.unseen.includes(card));
  const other = table.deck.map((card) => (table.view.unseen.includes(card) ? unseen.pop() : card));
  return [table, play(start(game, other), table.moves)];
}

describe.each(listGames().map(({ game }) => game))('%s', (game) => {
  test('neither a sample nor a built-in player tells anything of the unseen cards', () => {
    const [one, other] = twins(game).map((table) => {
      const turn = turnOf(table);
      const sample = turn.sample();
      return {
        solved: solve(sample, { budget }),
        hints: [true, false].map((peek) => hint(sample, { peek, budget: 50 })),
        reviews: [sample, turnOf(after(sample, 2)).sample()].map((each) =>
          review(after(each, 30), { budget: 300 }),
        ),
        onSample: listPlayers(game).map((name) => builtInPlayer(name, { budget })(sample)),
        onTurn: listPlayers(game).flatMap((name) =>
          name === 'perfect' ? [] : builtInPlayer(name, { budget })(turn),
        ),
      };
    });
    expect(one).toEqual(other);
  });

  test("the solver's line wins the sample, and so does the perfect player", () => {
    const turn = turnOf(start(game, 1));
    for (let trial = 0; trial < 3; trial++) {
      const sample = turn.sample();
      const { verdict, moves } = solve(sample, { budget });
      if (verdict !== 'winnable') continue;
      const won = play(sample, moves);
      expect(won).toMatchObject({ status: 'won', moves });
      expect(review(won, { budget: 50 })).toMatchObject({ status: 'won', losingMove: null });
      const perfect = builtInPlayer('perfect', { budget });
      let now = sample;
      while (now.status === 'playing') now = now.play(perfect(now));
      expect(now.moves).toEqual(moves);
    }
    expect(turn.moves).toEqual([]);
  });
});

test('where no card is hidden, a sample gets the answers of its table', () => {
  const table = play(start('twelves', 1), '4D+8D 4C+8C TC+2S 9H+3S TD+2D QS+KC');
  const sample = turnOf(table).sample();
  for (const ask of [solve, hint, review]) {
    expect(ask(sample)).toEqual(ask(table));
    expect(ask(play(sample, '6C+6S'))).toEqual(ask(play(table, '6C+6S')));
  }
  expect(() => play(sample, ['6C+6S', 'deal'])).toThrow('Move 8');
});

test('a sample that was played on past an endless position is reviewed as endless', () => {
  const end = after(start('10-20-30', 106), 5000);
  const sample = turnOf(play(start('10-20-30', 106), end.moves.slice(0, -1))).sample();
  expect(review(after(sample, 5), { budget: 50 }).status).toBe('endless');
});

test('a turn itself is refused by all that would see its cards', () => {
  const turn = turnOf(start('10-20-30', 1));
  const peeks = [
    solve,
    review,
    turnOf,
    builtInPlayer('perfect'),
    (given) => hint(given, { peek: true }),
    (given) => play(given, 'deal'),
  ];
  for (const peek of peeks) {
    for (const given of [turn, turnOf(turn.sample())]) expect(() => peek(given)).toThrow('turn.sample()');
    const disguised = Object.setPrototypeOf(
      turnOf(start('10-20-30', 1)),
      Object.getPrototypeOf(turn.sample()),
    );
    expect(() => peek(disguised)).toThrow('turn.sample()');
  }
  for (const { constructor: maker } of [turn, turn.sample()]) {
    expect(Object.getOwnPropertyNames(maker)).toEqual(['length', 'name', 'prototype']);
  }
});

test.each([
  ...listPlayers('twelves').map((name) => ['twelves', name, '1-30']),
  ['10-20-30', 'habit', '400-420'],
  ['10-20-30', 'fair', '1-6'],
  ['pyramid', 'simple', '1-20'],
])('in %s, builtInPlayer(%j) plays as that player does', (game, name, range) => {
  const { player, ...builtIn } = odds(game, range, { player: name });
  expect(odds(game, range, { player: builtInPlayer(name) })).toMatchObject(builtIn);
});

test('a player that is overruled drops the line that it was following', () => {
  const perfect = builtInPlayer('perfect');
  const player = (turn) => {
    const advised = perfect(turn);
    const other = turn.legalMoves.findLast((move) => solve(turn.sample().play(move)).verdict === 'winnable');
    return turn.moves.length % 3 === 1 && other ? other : advised;
  };
  expect(odds('twelves', '1-10', { player }).won).toBe(odds('twelves', '1-10').won);
});

test('a built-in player says what it cannot do', () => {
  const table = start('twelves', 1);
  expect(() => builtInPlayer('habit')(turnOf(table))).toThrow('no player called "habit". Choose perfect,');
  expect(() => builtInPlayer('even')(table)).toThrow('use turnOf');
  expect(() => builtInPlayer('even')(turnOf(after(table, 26)))).toThrow('The game is over');
  expect(() => builtInPlayer()).toThrow("player's name");
});
