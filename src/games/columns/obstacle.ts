import { type Card, rankOf } from '../../cards/card.js';
import { distinctBy, indexes, subsetsOf } from '../../util/lists.js';
import type { Task } from '../../util/task.js';
import type { Obstacle } from '../expert.js';
import { type Budget, DEFAULT_BUDGET, type Solver } from '../solver.js';
import { StepAllowance } from '../step-allowance.js';
import type { ColumnPosition } from './game.js';
import { NO_SHORT_REASON, obstacleInWords, unevenInWords } from './obstacle-words.js';
import type { Kind, Pairing } from './pairs.js';
import { ColumnSolver } from './solver.js';

/** Up to this many kinds, no search is cut short, so the block depends on the cards alone. Puzzles rely on that. */
const FEW_KINDS = 3;
const WHOLE_SEARCH: Budget = { ...DEFAULT_BUDGET, positions: Infinity };
/** A search that passes this proves nothing, so its cards stay in the block. */
const SHORT_SEARCH: Budget = { ...DEFAULT_BUDGET, positions: 100_000 };
/** For all the short searches together, where the pairs need the slow solver. */
const MOST_STEPS = 30_000_000;
/** Of more families than this, there are too many choices to try them all. */
const MOST_FAMILIES_COMBINED = 8;

type BlockTest = (position: ColumnPosition) => Task<boolean>;

/**
 * Finds the fewest kinds of pair that are blocked by themselves, then the cards among them that matter.
 * Both steps only make the game easier, so if what is left is unwinnable, so is the whole.
 */
export function* findObstacle(
  pairing: Pairing,
  solver: Solver<ColumnPosition>,
  position: ColumnPosition,
): Task<Obstacle> {
  const within = (budget: Budget, steps: number): BlockTest => {
    const allowance = new StepAllowance(solver, steps);
    return function* (cards) {
      return cards.length > 0 && (yield* allowance.search(cards, budget)) === 'unwinnable';
    };
  };
  const inSmallFamilies = pairing.kinds.filter((kind) => pairing.familyOf(kind).length <= FEW_KINDS);
  for (let size = 1; size <= FEW_KINDS; size++) {
    // A card may only be set aside together with every card that could be its mate.
    const choices = subsetsOf(inSmallFamilies, size).filter(
      (kinds) => pairing.familyOf(kinds.flat()).length === size,
    );
    const found = yield* smallestBlock(within(WHOLE_SEARCH, Infinity), position, choices);
    if (found) return found;
  }
  const isBlocked = within(SHORT_SEARCH, ColumnSolver.suits(pairing) ? Infinity : MOST_STEPS);
  for (const choices of yield* largerChoices(isBlocked, pairing, position)) {
    const found = yield* smallestBlock(isBlocked, position, choices);
    if (found) return found;
  }
  return { cards: [], reason: NO_SHORT_REASON };
}

/** Choices of more than a few kinds, in lists of one size, the smallest first. */
function* largerChoices(isBlocked: BlockTest, pairing: Pairing, position: ColumnPosition): Task<Kind[][][]> {
  const families = distinctBy(
    position.flat().map((card) => pairing.familyOf([rankOf(card)])),
    String,
  );
  const inOrder = (kinds: readonly Kind[]): Kind[] => pairing.kinds.filter((kind) => kinds.includes(kind));
  if (families.length > MOST_FAMILIES_COMBINED) {
    let needed = families;
    for (const family of families) {
      const fewer = needed.filter((each) => each !== family);
      if (yield* isBlocked(ofKinds(position, fewer.flat()))) needed = fewer;
    }
    return [[inOrder(needed.flat())]];
  }
  const choices = indexes(families.length + 1)
    .flatMap((size) => subsetsOf(families, size))
    .map((some) => inOrder(some.flat()));
  return indexes(pairing.kinds.length + 1)
    .filter((size) => size > FEW_KINDS)
    .map((size) => choices.filter((kinds) => kinds.length === size));
}

/** Of the blocks that these choices of kinds make, the first with the fewest cards. */
function* smallestBlock(
  isBlocked: BlockTest,
  position: ColumnPosition,
  choices: readonly Kind[][],
): Task<Obstacle | undefined> {
  let best: Obstacle | undefined;
  for (const kinds of choices) {
    const reduced = ofKinds(position, kinds);
    if (!(yield* isBlocked(reduced))) continue;
    const cards = reduced.flat();
    // Which cards can be spared depends on which are tried first, and in a large block that counts for more.
    for (const order of kinds.length > FEW_KINDS ? [cards, cards.toReversed()] : [cards]) {
      const stacks = yield* fewestBlocking(isBlocked, reduced, order);
      if (stacks.length === 0) return { cards, reason: unevenInWords(kinds) };
      if (best && best.cards.length <= stacks.flat().length) continue;
      best = { cards: stacks.flat(), reason: obstacleInWords(kinds, stacks, position.flat()) };
    }
    yield;
  }
  return best;
}

/** Lays each card in turn on the table by itself, and leaves it there if the rest still block. */
function* fewestBlocking(
  isBlocked: BlockTest,
  position: ColumnPosition,
  order: readonly Card[],
): Task<ColumnPosition> {
  let stacks = position;
  const loose: Card[][] = [];
  for (const card of order) {
    const fewer = only(stacks, (each) => each !== card);
    if (!(yield* isBlocked([...fewer, ...loose, [card]]))) continue;
    stacks = fewer;
    loose.push([card]);
  }
  return stacks;
}

function ofKinds(position: ColumnPosition, kinds: readonly Kind[]): ColumnPosition {
  const ranks = kinds.flat();
  return only(position, (card) => ranks.includes(rankOf(card)));
}

function only(position: ColumnPosition, keeps: (card: Card) => boolean): ColumnPosition {
  return position.map((column) => column.filter(keeps)).filter((column) => column.length > 0);
}
