import { expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { UNSEEN } from '../../src/cards/written-position.js';
import { blindSearch } from '../../src/coach/blind-search.js';
import { chanceOf, forecast } from '../../src/coach/forecast.js';
import { hint } from '../../src/coach/hint.js';
import { createExpert } from '../../src/games/experts.js';
import { filledWith } from '../../src/games/filling.js';
import { solve } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { openingAsTold } from '../../src/games/told-start.js';
import { replayFrom } from '../../src/play/record.js';
import { runToEnd } from '../../src/util/task.js';
import { EXPERTS, expertOf, firstDeals, opening, TINY_BUDGET } from '../support/experts.js';
import { plainSearch } from '../support/plain-search.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom, playOnAtRandom } from '../support/random-play.js';
import { MECHANICS, randomRules } from '../support/random-rules.js';
import { ordersOf, withCardsHidden } from '../support/told.js';

const QUICK = { ...DEFAULT_BUDGET, positions: 20_000 };
const MOST_MOVES_TRIED = 3000;

/** Late in a game that was being won, if one can be, and perhaps a slip or two later. */
function latePosition(expert, deck, random) {
  const { game } = expert;
  const { moves } = runToEnd(solve(expert, game.start(deck), QUICK));
  const line =
    moves.length > 0 ? replayFrom(game, game.start(deck), moves) : playAtRandom(game, deck, random).positions;
  const late = line[Math.max(0, line.length - 2 - random.below(14))];
  const { positions } = playOnAtRandom(game, late, random);
  return positions[Math.min(positions.length - 1, random.below(2))];
}

test.each(MECHANICS)(
  'in %s, a forecast and its proofs agree with a plain search of every filling',
  (mechanic) => {
    const builtIn = EXPERTS.map(({ expert }) => expert).filter(
      ({ game }) => game.rules.mechanic === mechanic,
    );
    const met = new Set();
    forRandomDeals(180, (deck, random) => {
      const expert =
        random.below(2) && builtIn.length > 0
          ? random.pick(builtIn)
          : createExpert(randomRules(mechanic, random));
      const { game } = expert;
      const { told, hidden } = withCardsHidden(
        game,
        latePosition(expert, deck, random),
        2 + random.below(3),
        random,
      );
      const position = openingAsTold(game, told);
      if (game.status(position) !== 'playing') return;
      // A filling that no game could reach is one all the same.
      const fillings = ordersOf(hidden).map((cards) => filledWith(game, position, cards));
      const verdicts = fillings.map((each) => plainSearch(game, each, MOST_MOVES_TRIED));
      if (verdicts.includes('unknown')) return;
      const share = verdicts.filter((verdict) => verdict === 'winnable').length / verdicts.length;
      const expected = share === 1 ? 'winnable' : share === 0 ? 'unwinnable' : 'depends';

      const found = runToEnd(forecast(expert, position));
      expect(found.verdict).toBe(expected);
      met.add(expected);
      if (expected === 'depends') expect(chanceOf(found.fillings)).toBeCloseTo(share);
      for (const filling of expected === 'winnable' ? fillings : []) {
        const end = replayFrom(game, filling, found.moves).at(-1);
        if (found.isPartial) expect(plainSearch(game, end)).toBe('winnable');
        else expect(game.status(end)).toBe('won');
      }

      const blind = runToEnd(blindSearch(expert, position));
      if (blind) expect(expected).toBe(blind === 'lost' ? 'unwinnable' : 'winnable');
      if (expert.isLostWhatever && runToEnd(expert.isLostWhatever(position, QUICK)))
        expect(expected).toBe('unwinnable');

      if (game.moves(position).length === 0) return;
      const hinted = runToEnd(hint(expert, position));
      expect(hinted.verdict).toBe(expected === 'depends' ? null : expected);
      expect(['move', 'miss']).toContain(game.judge(position, hinted.move).kind);
    });
    expect([...met].sort()).toEqual(['depends', 'unwinnable', 'winnable']);
  },
);

const withFirstSeen = ({ game }, deal, seen) =>
  openingAsTold(game, { deck: numberedDeck('', deal).map((card, place) => (place < seen ? card : UNSEEN)) });

test('a pyramid that is blocked in itself is unwinnable with its whole stock unseen', () => {
  const expert = expertOf('pyramid');
  const verdictOf = (position) => runToEnd(forecast(expert, position)).verdict;
  const blocked = firstDeals(30).filter((deal) =>
    runToEnd(expert.isLostWhatever(withFirstSeen(expert, deal, 28), QUICK)),
  );
  expect(blocked.length).toBeGreaterThan(0);
  for (const deal of blocked) {
    expect(verdictOf(withFirstSeen(expert, deal, 28))).toBe('unwinnable');
    expect(verdictOf(opening(expert, deal))).toBe('unwinnable');
  }
});

test('shuffles that all agree prove nothing', () => {
  const expert = expertOf('10-20-30-acm');
  const { verdict, fillings } = runToEnd(forecast(expert, withFirstSeen(expert, 1, 7), TINY_BUDGET));
  expect([verdict, fillings.areAll]).toEqual(['depends', false]);
});

test('a hint among unseen cards has nothing to peek at', () => {
  const expert = expertOf('elevens');
  const position = withFirstSeen(expert, 1, 9);
  const fair = runToEnd(hint(expert, position));
  expect(fair.chances).toHaveLength(1);
  expect(runToEnd(hint(expert, position, { peek: true }))).toEqual(fair);
});
