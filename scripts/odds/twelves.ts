import { type Card, type Deck, rankOf } from '../../src/cards/card.js';
import { findEntry } from '../../src/games/catalogue.js';
import { ColumnExpert } from '../../src/games/columns/expert.js';
import type { ColumnPosition } from '../../src/games/columns/game.js';
import { methodMove } from '../../src/games/columns/method.js';
import { VisibleFacts } from '../../src/games/columns/method-facts.js';
import { STAGES, type Stage } from '../../src/games/expert.js';
import type { Move } from '../../src/games/move.js';
import type { ColumnRules } from '../../src/games/rules.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { createJudge } from '../../src/odds/count.js';
import { stageFigure } from '../../src/odds/stages.js';
import { autoplay, type Chooser } from '../../src/play/autoplay.js';
import { pairsOf } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';
import type { Job, Measurement } from './figures.js';
import { type Example, judgeBy, loadExample, type Strategies, tallyRange } from './studies.js';

export const { ADVICE, following } = await loadExample<{
  ADVICE: Strategies;
  following(measures: unknown): Example;
}>('twelves-advice');

const expert = new ColumnExpert(findEntry('twelves').rules as ColumnRules);
const { game } = expert;
const SIX = 6;
const HALF_A_COLUMN = 3;

const areMates = (one: Card, other: Card): boolean => game.pairing.matches(rankOf(one), rankOf(other));

/** A stage's wins, and the checks that it took to play for them. */
export function measureStage(stage: Stage, range: string): Measurement {
  let checks = 0;
  const choose = (position: ColumnPosition): Move => {
    const chosen = methodMove(game, position, stage);
    checks += chosen.checks.length;
    return chosen.move;
  };
  const tally = tallyRange(range, (deck) => {
    const { outcome, score } = runToEnd(autoplay(game, game.start(deck), choose as Chooser));
    return { result: outcome === 'won' ? 'won' : 'lost', score };
  });
  return { ...tally, checks };
}

const mostSixes = (columns: ColumnPosition): number =>
  Math.max(...columns.map((column) => column.filter((card) => rankOf(card) === SIX).length));

const matesTogether = (columns: ColumnPosition): number =>
  columns.flatMap((column) => pairsOf(column)).filter(([one, other]) => areMates(one, other)).length;

/** Counts neighbours in one column whose mates are neighbours, the other way up, in another. */
function crossings(columns: ColumnPosition): number {
  const neighbours = columns.flatMap((column) =>
    column.slice(1).map((over, row) => ({ column, over, under: column[row] })),
  );
  return pairsOf(neighbours).filter(
    ([one, other]) =>
      one.column !== other.column && areMates(one.over, other.under) && areMates(one.under, other.over),
  ).length;
}

/** All four of a rank are in the deeper half of their columns, and none of their mates is. */
function hasBuriedRank(columns: ColumnPosition): boolean {
  const deep = columns.flatMap((column) => column.slice(0, -HALF_A_COLUMN));
  return deep.some(
    (card) =>
      deep.filter((other) => rankOf(other) === rankOf(card)).length === 4 &&
      !deep.some((other) => areMates(card, other)),
  );
}

export const SIGNS: Readonly<Record<string, (columns: ColumnPosition) => boolean>> = {
  'No two pairs that cross': (columns) => crossings(columns) === 0,
  'Six or more crossings': (columns) => crossings(columns) >= 6,
  'A buried rank whose mates are near the surface': hasBuriedRank,
  'At most five cards over a mate': (columns) => matesTogether(columns) <= 5,
  'Twelve or more cards over a mate': (columns) => matesTogether(columns) >= 12,
  'No two sixes in one column': (columns) => mostSixes(columns) < 2,
  'Two sixes in one column': (columns) => mostSixes(columns) === 2,
  'Three or four sixes in one column': (columns) => mostSixes(columns) > 2,
  'A kind that cannot be paired off alone': (columns) =>
    new VisibleFacts(game.pairing, columns).blockedKind() !== undefined,
};

const study = (name: string, measure: Job['measure'], range = '1-100000'): Job => ({
  section: 'studies',
  game: 'twelves',
  name,
  range,
  measure,
});

export const TWELVES_JOBS: readonly Job[] = [
  ...Object.entries(ADVICE).map(([name, advice]) =>
    study(name, (range) => tallyRange(range, judgeBy(expert, following(advice)))),
  ),
  ...STAGES.map((stage) => study(stageFigure(stage), (range) => measureStage(stage, range))),
  ...Object.entries(SIGNS).map(([name, shows]) =>
    study(name, (range) =>
      tallyRange(range, createJudge(expert, 'perfect', DEFAULT_BUDGET), (deck: Deck) =>
        shows(game.start(deck)),
      ),
    ),
  ),
];
