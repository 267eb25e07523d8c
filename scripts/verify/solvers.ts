import type { DealRange, NumberedDeal } from '../../src/cards/deals.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { solve } from '../../src/games/solve.js';
import { Random, seedFrom } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { counted, grouped, listed } from '../../src/util/words.js';
import { crossCheck } from '../../test/support/cross-check.js';
import { plainSearch } from '../../test/support/plain-search.js';
import type { Mechanic } from '../../test/support/random-rules.js';
import { settledPosition } from '../../test/support/settled-position.js';
import { faultInLine } from '../../test/support/winning-line.js';
import { faultsIn, mismatch, type Report, type Trial } from './check.js';
import { deckLine, type Reference } from './reference.js';

/** A plain search takes minutes over some openings of Pyramid and Fifteens. */
const MOST_PLAIN_MOVES_A_DEAL = 20_000;

/** Running out of budget is a fault too. */
export function checkVerdicts({ id, expert, deals, reference }: Trial): Report {
  const { game } = expert;
  const answers = reference?.answers(id, deals);
  let wins = 0;
  let compared = 0;
  const faults = faultsIn(deals, ({ deck }, index) => {
    const start = game.start(deck);
    const { verdict, moves } = runToEnd(solve(expert, start));
    if (verdict === 'unknown') return 'the solver ran out of budget';
    const answer = answers ? answers[index] : plainSearch(game, start, MOST_PLAIN_MOVES_A_DEAL);
    if (answer !== 'unknown') compared++;
    const fault = answer === 'unknown' ? undefined : mismatch(verdict, answer);
    if (fault || verdict !== 'winnable') return fault;
    wins++;
    return faultInLine(game, start, moves);
  });
  const opinion = answers ? 'the reference' : 'a plain search';
  return {
    summary: `${grouped(compared)} of ${counted(deals.length, 'verdict')} against ${opinion}, ${counted(wins, 'winning line')} replayed`,
    faults,
  };
}

/** The plain search is slow, so only one deal in this many is tried. */
const STRIDE = 10;
const MOST_PLAIN_MOVES_MID_GAME = 10_000;

export function checkMidGame({ expert, deals }: Trial): Report {
  const { game } = expert;
  const some = deals.filter((_, index) => index % STRIDE === 0);
  const faults = faultsIn(some, ({ deck }) => {
    const { position, answer } = settledPosition(
      expert,
      deck,
      new Random(seedFrom(deck)),
      MOST_PLAIN_MOVES_MID_GAME,
    );
    const { verdict, moves } = runToEnd(solve(expert, position));
    const fault = mismatch(verdict, answer);
    return fault ?? (verdict === 'winnable' ? faultInLine(game, position, moves) : undefined);
  });
  return { summary: `${counted(some.length, 'mid-game position')} against a plain search`, faults };
}

/** Each deal gets its own random rules. The check is of a mechanic, so it runs under that mechanic's first game, and under Decade for discards. */
export function checkHouseRules({ id, expert, deals }: Trial): Report | undefined {
  const { mechanic } = expert.game.rules;
  const isFirst = CATALOGUE.find(({ rules }) => rules.mechanic === mechanic)?.id === id;
  const kinds: readonly Mechanic[] = id === 'decade' ? ['discarded trios', 'a row of trios'] : [mechanic];
  if (!isFirst && kinds.length === 1) return undefined;
  const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  const faults = faultsIn(deals, ({ deck }, index) => {
    try {
      for (const verdict of crossCheck(kinds[index % kinds.length], deck)) tally[verdict]++;
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  });
  const verdicts = `${grouped(tally.winnable)} winnable and ${grouped(tally.unwinnable)} unwinnable positions`;
  return {
    summary: `${counted(deals.length, 'random rule set')} of ${listed(kinds)}, ${verdicts} against a plain search`,
    faults,
  };
}

export function checkDecks(range: DealRange, deals: readonly NumberedDeal[], reference: Reference): Report {
  const expected = reference.decks(range);
  return {
    summary: `${counted(deals.length, 'deck')} against the reference`,
    faults: faultsIn(deals, ({ deck }, index) => mismatch(deckLine(deck), expected[index])),
  };
}
