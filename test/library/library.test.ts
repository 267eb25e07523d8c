import { describe, expect, test } from 'vitest';
import * as addend from '../../src/index.js';

const { AddendError, deal, hint, listGames, odds, play, readDeck, readDecks, review, solve, start } = addend;
const { daily, puzzle, turnOf } = addend;

test('the exported names are those promised', () => {
  expect(Object.keys(addend).sort().join(' ')).toBe(
    'AddendError DeckError RulesError builtInPlayer daily deal hint listGames listPlayers odds play puzzle readDeck readDecks review solve start startFrom turnOf',
  );
});

describe.each(listGames())('$game', ({ game, rules }) => {
  test('a solution wins, by id or by rules, and from a table that was stored', () => {
    const number = Array.from({ length: 60 }, (_, index) => index + 1).find(
      (each) => odds(game, `${each}`).won,
    );
    const { moves } = solve(start(rules, deal(number)));
    const stored = JSON.parse(JSON.stringify(play(start(game, number), moves.slice(0, 3))));
    expect(stored.legalMoves).toContain(play(stored, stored.legalMoves[0]).moves[3]);
    expect(hint(stored, { peek: true }).verdict).toBe('winnable');
    const end = play(stored, moves.slice(3));
    expect(end).toMatchObject({ status: 'won', moves, legalMoves: [] });
    expect(review(end)).toMatchObject({ status: 'won', losingMove: null });
  });
});

test("a caller's player that takes the first move is the habit player", () => {
  const mine = odds('10-20-30', '1-60', { player: ({ legalMoves }) => legalMoves[0] });
  expect(mine).toEqual({ ...odds('10-20-30', '1-60', { player: 'habit' }), player: 'custom' });
});

test('solve gives the shortest win when asked, and says whether that is proved', () => {
  const table = start('twelves', 1);
  expect(solve(table)).not.toHaveProperty('shortest');
  expect(solve(table, { shortest: true })).toEqual({ ...solve(table), shortest: true });
});

test('a view is the same however the unseen cards lie', () => {
  const deck = deal(1);
  const turned = [...deck.slice(0, 21), ...deck.slice(21).reverse()];
  expect(start('10-20-30', turned).view).toEqual(start('10-20-30', deck).view);
});

/** Empties every list and object inside the data. It throws if one is frozen, and fails if one is there twice. */
function emptyParts(data, met = new Set()) {
  for (const part of Object.values(data)) {
    if (typeof part !== 'object' || part === null) continue;
    expect(met.has(part)).toBe(false);
    emptyParts(part, met.add(part));
    if (Array.isArray(part)) part.length = 0;
    else for (const key of Object.keys(part)) delete part[key];
  }
}

describe('changing what was returned changes nothing else', () => {
  test.each(['10-20-30', 'twelves', 'pyramid', 'elevens'])('a table of %s, and its answers', (game) => {
    const opening = start(game, 1);
    const table = play(opening, opening.legalMoves[0]);
    const [move] = table.legalMoves;
    const answers = () => [
      start(game, 1),
      play(table, move),
      ...[solve, hint, review].map((ask) => ask(table, { budget: 2000 })),
      ...[turnOf(table), turnOf(table).sample()].map((turn) => ({ ...turn, rules: turn.rules })),
      odds(game, '1-3', { player: 'simple' }),
    ];
    const before = structuredClone(answers());
    for (const returned of [opening, table, ...answers()]) emptyParts(returned);
    expect(answers()).toEqual(before);
  });

  test('games, decks and puzzles', () => {
    const answers = () => [
      listGames(),
      deal(1),
      readDecks('twelves', `Monday\n${deal(1)}`),
      puzzle('twelves', 1),
      daily('twelves', '2026-12-25'),
    ];
    const before = structuredClone(answers());
    emptyParts(answers());
    expect(answers()).toEqual(before);
  });

  test.each(listGames())('nor does changing the rules and deck that $game was started with', ({ rules }) => {
    const given = { rules: structuredClone(rules), deck: deal(1) };
    const table = start(given.rules, given.deck);
    emptyParts(given);
    expect(play(table, [])).toEqual(start(rules, 1));
  });
});

test('each turn has its own moves', () => {
  const turns = [];
  odds('twelves', '1', { player: (turn) => turns[turns.push(turn) - 1].legalMoves[0] });
  expect(turns.slice(0, 3).map(({ moves }) => moves.length)).toEqual([0, 1, 2]);
});

test("a player's illegal move names the deal", () => {
  const player = ({ view, legalMoves }) =>
    view.zones[0].cards[0] === deal('ms7')[0] ? 'deal' : legalMoves[0];
  expect(() => odds('twelves', 'ms6-ms7', { player })).toThrow('Deal ms7: Move 1, deal, is illegal.');
});

test('null is no options, and any view of bytes is read', () => {
  const table = start('twelves', 1);
  for (const ask of [solve, hint, review]) {
    expect([ask(table, null), ...[table].map(ask)]).toEqual([ask(table), ask(table)]);
  }
  expect(odds('twelves', '1', null).won).toBe(1);
  const { buffer } = new TextEncoder().encode(`xx${deal(1)}`);
  expect(readDeck('twelves', new DataView(buffer, 2), null)).toEqual(deal(1));
});

test('bytes are read, and a bad deal keeps its place among good ones', () => {
  const text = [deal(1), deal(2).slice(1), deal(3)].join('\r\n');
  const read = readDecks('twelves', Buffer.from(`\ufeff${text}`, 'utf16le'));
  expect(read.map(({ deck, error }) => deck ?? error.line)).toEqual([deal(1), 2, deal(3)]);
});

test.each([
  ['bad-game', () => start('thirty', 1)],
  ['bad-rules', () => start({ mechanic: 'trios' }, 1)],
  ['bad-rules', () => start(undefined, 1)],
  ['bad-deal', () => deal(1.5)],
  ['bad-deal', () => start('twelves')],
  ['bad-deal', () => odds('twelves', '9-1')],
  ['bad-deck', () => start('twelves', deal(1).slice(1))],
  ['bad-deck', () => readDeck('twelves', '')],
  ['bad-deck', () => readDeck('twelves', 7)],
  ['bad-deck', () => readDeck('twelves', `${deal(1)}\n${deal(2)}`)],
  [
    'rows-or-columns',
    () =>
      readDeck(
        'twelves',
        deal(1)
          .join(' ')
          .replace(/(\w\w ){6}/g, '$&\n'),
      ),
  ],
  ['bad-move', () => play(start('twelves', 1), '3C+9C')],
  ['bad-move', () => play(start('twelves', 1))],
  ['bad-move', () => odds('twelves', '1-2', { player: () => 'deal' })],
  ['bad-option', () => odds('twelves', '1-2', { player: 'habit' })],
  ['bad-option', () => solve(start('twelves', 1), { budget: 0 })],
  ['bad-option', () => solve('twelves')],
  ['bad-option', () => hint()],
  ['bad-option', () => hint(start('twelves', 1), true)],
  ['bad-option', () => odds('twelves', '1-2', ({ legalMoves }) => legalMoves[0])],
  ['bad-option', () => odds('twelves', '1-2', 'even')],
  ['bad-option', () => readDeck('twelves', deal(1).join(), 'column')],
])('%s: %s', (code, call) => {
  expect(call).toThrow(AddendError);
  expect(call).toThrow(expect.objectContaining({ code }));
});
