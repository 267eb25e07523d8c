import { describe, expect, test } from 'vitest';
import { cardFromCode } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { deal, listGames, odds, play, start, turnOf } from '../../src/index.js';
import { entryFor, expertFor } from '../../src/library/arguments.js';
import { ownPlayer } from '../../src/library/own-player.js';
import { runToEnd } from '../../src/util/task.js';

const first = ({ legalMoves }) => legalMoves[0];
const playDeck = (game, deck, choose) =>
  runToEnd(ownPlayer(expertFor(entryFor(game).rules), 'mine', choose).play(deck, DEFAULT_BUDGET));
const playDeal = (game, number, choose) => playDeck(game, parseDeal(`${number}`).deck, choose);

function playedOut(sample) {
  let table = sample;
  for (let left = 40; left > 0 && table.status === 'playing'; left--) table = table.play(first(table));
  return table;
}

/** All that a player can learn from a turn. */
const allOf = (turn) => ({
  ...turn,
  rules: turn.rules,
  draw: turn.random(),
  end: { ...playedOut(turn.sample()) },
});

describe.each(listGames().map(({ game }) => game))('%s', (game) => {
  test('decks that differ only in unseen cards give the same turns, draws and samples', () => {
    const moves = 3;
    const number = [1, 2, 3, 4, 5, 6].find((each) => playDeal(game, each, first).moves.length > moves);
    let table = start(game, number);
    for (let made = 0; made < moves; made++) table = play(table, first(table));
    const unseen = table.deck.filter((card) => table.view.unseen.includes(card));
    const other = table.deck.map((card) => (table.view.unseen.includes(card) ? unseen.pop() : card));
    expect(`${other}` === `${table.deck}`).toBe(table.view.faceDown === 0);

    const [one, two] = [table.deck, other].map((deck) => {
      const learned = [];
      playDeck(game, deck.map(cardFromCode), (turn) => {
        if (learned.length <= moves) learned.push(allOf(turn));
        return first(turn);
      });
      return [...learned, allOf(turnOf(play(start(game, deck), table.moves)))];
    });
    expect(one).toHaveLength(moves + 2);
    expect(one).toEqual(two);
  });

  test('a turn and its sample show what the table does, and account for every face-down card', () => {
    let table = start(game, 3);
    playDeal(game, 3, (turn) => {
      const { moves, legalMoves, view } = table;
      if (moves.length % 7 === 0) {
        expect(JSON.parse(JSON.stringify(turn))).toEqual({ moves, legalMoves, view });
        expect(structuredClone(turn.sample())).toEqual({ moves, legalMoves, view });
        expect(view.unseen.length + (view.remembered?.length ?? 0)).toBe(view.faceDown);
      }
      table = play(table, first(turn));
      return first(turn);
    });
    expect(turnOf(table).sample()).toMatchObject({ status: table.status, score: table.score });
  });
});

test('the remembered cards are dealt in their order, onto the pile that is next', () => {
  let table = start('10-20-30', 1);
  let checked = 0;
  while (table.status === 'playing') {
    const { unseen, remembered, next } = table.view;
    table = play(table, first(table));
    if (unseen.length > 0 || table.moves.at(-1) !== 'deal') continue;
    expect(table.view.zones[next].cards.at(-1)).toBe(remembered[0]);
    checked++;
  }
  expect(checked).toBeGreaterThan(10);
});

test("a pyramid's stock is remembered on the second pass", () => {
  let table = start('pyramid', 1);
  expect(table.view).toMatchObject({ pass: 1, remembered: [] });
  while (table.view.pass === 1) table = play(table, table.legalMoves.includes('deal') ? 'deal' : 'redeal');
  expect(table.view.unseen).toEqual([]);
  expect(table.view.remembered).toEqual(deal(1).slice(-table.view.faceDown));
});

test('each sample is shuffled afresh, and playing on one changes neither it nor the game', () => {
  const turn = turnOf(start('10-20-30', 1));
  const [one, other] = [turn.sample(), turn.sample()];
  expect(playedOut(one).view).not.toEqual(playedOut(other).view);
  expect(playedOut(one).view).toEqual(playedOut(one).view);
  expect([one.play('deal').moves, one.moves, turn.moves]).toEqual([['deal'], [], []]);
  expect(() => one.play('deal').play('redeal')).toThrow('Move 2, redeal, is illegal.');
  expect(turn).not.toHaveProperty('play');
});

test("a deal's draws do not depend on the deals before it", () => {
  const player = ({ legalMoves, random }) => legalMoves[Math.floor(random() * legalMoves.length)];
  const scores = ['1-20', '1-7', '8-20'].map((range) => odds('pyramid', range, { player }).totalScore);
  expect(scores[0]).toBe(scores[1] + scores[2]);
});

test('a player that changes its turn changes nothing else', () => {
  const vandal = (turn) => {
    const move = turn.legalMoves.shift();
    turn.moves.push('redeal');
    turn.view.zones[0].cards.length = 0;
    expect(turn.rules.totals.splice(0)).toEqual([10, 20, 30]);
    const fields = { moves: [], legalMoves: [], view: {}, rules: 1, random: 2, sample: 3 };
    expect({ ...Object.assign(turn, fields) }).toEqual(fields);
    for (const name of Object.keys(fields)) delete turn[name];
    return move;
  };
  expect(playDeal('10-20-30', 1, vandal).moves).toEqual(playDeal('10-20-30', 1, first).moves);
});

test.each([
  ['Move 1, AC+AD, is illegal.', ({ legalMoves }) => legalMoves[legalMoves.push('AC+AD') - 1]],
  ['Move 1, "undefined", is not a move.', () => {}],
  ['Move 1 is a promise.', () => Promise.reject(new Error('late'))],
  ['Move 2: the player threw "TypeError: ', (turn) => (turn.moves.length ? turn.deck[0] : first(turn))],
])('%s', (message, player) => {
  expect(() => playDeal('twelves', 1, player)).toThrow(
    expect.objectContaining({ code: 'bad-move', message: expect.stringContaining(message) }),
  );
});

test('a move from a stale sample is illegal', () => {
  const samples = [];
  const player = ({ sample }) => {
    samples.push(sample());
    return first(samples[0]);
  };
  expect(() => odds('twelves', '1', { player })).toThrow(/^Deal 1: Move 2, .* is illegal/);
});

test("odds passes on a player's own error, marked with its deal and move", () => {
  const error = new RangeError('mine');
  const player = (turn) => {
    if (turn.moves.length === 2) throw error;
    return first(turn);
  };
  expect(() => odds('twelves', 'ms6', { player })).toThrow(RangeError);
  expect(error).toMatchObject({ message: 'mine', playedAt: { deal: 'ms6', move: 3 } });
});
