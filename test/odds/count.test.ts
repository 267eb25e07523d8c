import { describe, expect, test } from 'vitest';
import { decksIn, parseRange } from '../../src/cards/deals.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { tallyDeals } from '../../src/odds/count.js';
import { createPlayer } from '../../src/odds/players.js';
import { estimate } from '../../src/odds/tally.js';
import { runToEnd } from '../../src/util/task.js';

describe.each(CATALOGUE)('$id', ({ rules }) => {
  const expert = createExpert(rules);
  const decks = [...decksIn(parseRange('401-430'))];

  test.each(['perfect', 'simple', 'random'])(
    'the tally for %s is that of the games played in full',
    (name) => {
      const games = decks.map((deck) => runToEnd(createPlayer(expert, name).play(deck, DEFAULT_BUDGET)));
      expect(tallyDeals(expert, name, decks)).toEqual({
        deals: 30,
        won: games.filter(({ outcome }) => outcome === 'won').length,
        unknown: 0,
        totalScore: name === 'perfect' ? 0 : games.reduce((total, { score }) => total + score, 0),
      });
    },
  );
});

test('a deal past the budget is unknown, and the true rate stays inside the interval', () => {
  const expert = createExpert(findEntry('twelves').rules);
  const decks = [...decksIn(parseRange('1-300'))];
  const exact = tallyDeals(expert, 'perfect', decks);
  const hurried = tallyDeals(expert, 'perfect', decks, { ...DEFAULT_BUDGET, positions: 40 });
  expect(hurried.unknown).toBeGreaterThan(0);
  expect(hurried.won).toBeLessThan(exact.won);
  expect(hurried.won + hurried.unknown).toBeGreaterThanOrEqual(exact.won);
});

// The first three are Newcombe's worked examples (Statistics in Medicine 17, 1998).
test.each([
  [81, 0, 263, 0.2553, 0.3662],
  [15, 0, 148, 0.0624, 0.1605],
  [0, 0, 20, 0, 0.1611],
  [20, 0, 20, 0.8389, 1],
  [0, 81, 263, 0, 0.3662],
  [81, 182, 263, 0.2553, 1],
])('%i won and %i unknown of %i lie between %f and %f', (won, unknown, deals, low, high) => {
  expect(estimate({ won, unknown, deals })).toEqual({
    rate: won / deals,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});
