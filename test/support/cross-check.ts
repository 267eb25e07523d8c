import assert from 'node:assert/strict';
import type { Deck } from '../../src/cards/card.js';
import { hint } from '../../src/coach/hint.js';
import { review } from '../../src/coach/review.js';
import { ColumnExpert } from '../../src/games/columns/expert.js';
import type { ColumnPosition } from '../../src/games/columns/game.js';
import type { Expert, PlayedOut } from '../../src/games/expert.js';
import { createExpert } from '../../src/games/experts.js';
import type { Position } from '../../src/games/game.js';
import type { Move } from '../../src/games/move.js';
import { solve, verdictOf } from '../../src/games/solve.js';
import type { Solver, Verdict } from '../../src/games/solver.js';
import { TrioExpert } from '../../src/games/trios/expert.js';
import { TrioGame } from '../../src/games/trios/game.js';
import { createPlayer } from '../../src/odds/players.js';
import { MOST_AUTOMATIC_MOVES } from '../../src/play/autoplay.js';
import { replay } from '../../src/play/record.js';
import { Random, seedFrom } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { followHints } from './follow-hints.js';
import { playByHabit } from './habit.js';
import { faultInObstacle } from './obstacle-proof.js';
import { plainBestScore, plainSearch } from './plain-search.js';
import { type Mechanic, randomRules } from './random-rules.js';
import { MODEST_BUDGET, type Settled, settledPosition } from './settled-position.js';
import { faultInLine } from './winning-line.js';

const MOST_PLAIN_MOVES = 1500;
const HURRIED_BUDGET = { ...MODEST_BUDGET, positions: 50 };
const PEEK = { peek: true, budget: MODEST_BUDGET };

/**
 * Plays a deck under random rules, seeded by the deck, and holds every shortcut against a plain search. Returns
 * the verdicts on which the two agreed, and throws at the first fault.
 */
export function crossCheck(mechanic: Mechanic, deck: Deck): Verdict[] {
  const random = new Random(seedFrom(deck));
  const rules = randomRules(mechanic, random);
  try {
    const expert = createExpert(rules);
    const position = expert.game.start(deck);
    const opening = { position, answer: plainSearch(expert.game, position, MOST_PLAIN_MOVES) };
    const later = settledPosition(expert, deck, random, MOST_PLAIN_MOVES);
    checkFastPaths(expert, deck);
    checkFairGame(expert, deck);
    return [opening, later].flatMap((each) => checkPosition(expert, each, random));
  } catch (error) {
    throw new Error(`${(error as Error).message}, under ${JSON.stringify(rules)}`, { cause: error });
  }
}

function checkPosition(expert: Expert, { position, answer }: Settled, random: Random): Verdict[] {
  const { game } = expert;
  if (game.status(position) !== 'playing') return [];
  const { verdict, moves } = runToEnd(solve(expert, position, MODEST_BUDGET));
  if (verdict === 'unknown') return [];
  if (answer !== 'unknown')
    assert.equal(verdict, answer, `the solver says ${verdict}, a plain search ${answer}`);
  if (verdict === 'winnable') assert.ifError(faultInLine(game, position, moves));
  checkBudgets(expert, position, verdict, random);
  checkChoices(expert, position, verdict);
  let ranOut = false;
  const end = followHints(expert, position, PEEK, (given) => {
    ranOut ||= given.verdict === 'unknown';
  });
  const isWon = game.status(end) === 'won';
  assert.ok(ranOut || isWon === (verdict === 'winnable'), `hints end as ${game.status(end)} when ${verdict}`);
  if (answer === 'unwinnable' && expert instanceof ColumnExpert)
    checkLostColumns(expert, position as ColumnPosition, end);
  return answer === 'unknown' ? [] : [verdict];
}

/** With unseen cards or without, the fair player ends the game legally, and a review of it holds up. */
function checkFairGame(expert: Expert, deck: Deck): void {
  const { game } = expert;
  const { moves } = runToEnd(createPlayer(expert, 'fair').play(deck, HURRIED_BUDGET));
  const positions = replay(game, { deck }, moves);
  const { turning } = runToEnd(review(expert, { deck }, moves, MODEST_BUDGET));
  if (turning) {
    assert.ifError(faultInLine(game, positions[turning.losingMove - 1], turning.line));
    const after = plainSearch(game, positions[turning.losingMove], MOST_PLAIN_MOVES);
    assert.notEqual(after, 'winnable', 'review blames a move that keeps the win');
  }
  const choice = positions.find((each) => game.status(each) === 'playing' && expert.choices(each).length > 1);
  if (!choice) return;
  const { move } = runToEnd(hint(expert, choice, { budget: HURRIED_BUDGET }));
  assert.match(game.judge(choice, move as Move).kind, /^(move|miss)$/, 'a fair hint is illegal');
}

function checkFastPaths(expert: Expert, deck: Deck): void {
  const { game } = expert;
  const solver = expert.createSolver();
  if (solver.beginDeal) {
    solver.beginDeal(deck, MODEST_BUDGET);
    const verdict = runToEnd(verdictOf(expert, game.start(deck), MODEST_BUDGET));
    assert.equal(finish(solver, MODEST_BUDGET.positions), verdict, 'beginDeal gives another verdict');
  }
  if (game instanceof TrioGame && expert.playOut) {
    const { outcome, score } = playByHabit(game, deck);
    assert.deepEqual(expert.playOut(deck), { outcome, score }, 'playOut ends otherwise than habit');
  }
  const ending = (player: string): PlayedOut => {
    const { outcome, score } = runToEnd(createPlayer(expert, player).play(deck, MODEST_BUDGET));
    return { outcome, score };
  };
  if (expert instanceof ColumnExpert) {
    assert.deepEqual(expert.playOut(deck), ending('even'), 'playOut ends otherwise than even');
  }
  if (expert instanceof TrioExpert) {
    const fast = expert.playOutAtRandom(deck, new Random(seedFrom(deck)), MOST_AUTOMATIC_MOVES);
    if (fast) assert.deepEqual(fast, ending('random'), 'playOutAtRandom ends otherwise than random');
  }
}

function checkBudgets(expert: Expert, position: Position, verdict: Verdict, random: Random): void {
  const solver = expert.createSolver();
  for (const limit of [{ positions: 1 + random.below(30) }, { bytes: random.below(2000) }]) {
    solver.begin(position, { ...MODEST_BUDGET, ...limit }, false);
    assert.ok(
      ['unknown', verdict].includes(finish(solver, 100)),
      `${JSON.stringify(limit)} gives a wrong verdict`,
    );
  }
  solver.begin(position, MODEST_BUDGET, false);
  assert.equal(finish(solver, 1 + random.below(20)), verdict, 'slices give another verdict');
}

/** Where the coach weighs only one move, as with a king or a certain group, that move must keep a win. */
function checkChoices(expert: Expert, position: Position, verdict: Verdict): void {
  const { game } = expert;
  const choices = expert.choices(position);
  for (const move of choices) assert.match(game.judge(position, move).kind, /^(move|miss)$/);
  if (choices.length > 1 || verdict !== 'winnable') return;
  const after = runToEnd(verdictOf(expert, game.apply(position, choices[0]), MODEST_BUDGET));
  assert.notEqual(after, 'unwinnable', 'the only choice loses');
}

function checkLostColumns(expert: ColumnExpert, position: ColumnPosition, endByHints: Position): void {
  const { game } = expert;
  const best = plainBestScore(game, position);
  assert.equal(runToEnd(hint(expert, position, PEEK)).bestScore, best, `the best score is ${best}`);
  assert.equal(game.score(endByHints as ColumnPosition), best, `hints fall short of ${best}`);
  assert.ifError(faultInObstacle(game, position, runToEnd(expert.obstacle(position))));
}

function finish(solver: Solver, slice: number): Verdict {
  for (;;) {
    const verdict = solver.advance(slice);
    if (verdict) return verdict;
  }
}
