import {
  type Card,
  cardLabel,
  cardOf,
  RANK_NAMES,
  rankLabel,
  rankOf,
  rankPlural,
} from '../../src/cards/card.js';
import type { ColumnGame, ColumnPosition } from '../../src/games/columns/game.js';
import type { Obstacle } from '../../src/games/expert.js';
import { distinctBy, indexes, pairsOf, subsetsOf } from '../../src/util/lists.js';
import { listed } from '../../src/util/words.js';

/** Whether these cards stay stuck with every other card laid loose. It shares no code with the solvers. */
export function blocks({ pairing }: ColumnGame, position: ColumnPosition, cards: readonly Card[]): boolean {
  const loose = position.flat().filter((card) => !cards.includes(card));
  const stacks = [...stacksOf(position, cards), ...loose.map((card) => [card])].map((stack) =>
    stack.map(rankOf),
  );
  const heights = stacks.map((stack) => stack.length);
  const top = (at: number): number => stacks[at][heights[at] - 1];
  // Two free cards that are mates in some win may as well leave now. So once that has failed, they are never paired.
  const apart = new Set<number>();
  const pairOf = (a: number, aRow: number, b: number, bRow: number): number =>
    a < b ? ((a * 64 + aRow) * 64 + b) * 64 + bRow : pairOf(b, bRow, a, aRow);
  const left = (): number[] => indexes(stacks.length).filter((at) => heights[at] > 0);
  const hasMate = (a: number): boolean =>
    stacks.some(
      (stack, b) =>
        b !== a &&
        stack.some(
          (rank, row) =>
            row < heights[b] &&
            pairing.matches(top(a), rank) &&
            !apart.has(pairOf(a, heights[a] - 1, b, row)),
        ),
    );
  const seen = new Set<string>();
  const clears = (): boolean => {
    const open = left();
    if (open.length === 0) return true;
    if (seen.size === seen.add(String.fromCharCode(...heights)).size) return false;
    const ruledOut: number[] = [];
    const tallestFirst = pairsOf(open)
      .filter(([a, b]) => pairing.matches(top(a), top(b)))
      .sort(([a, b], [c, d]) => heights[c] + heights[d] - heights[a] - heights[b]);
    for (const [a, b] of tallestFirst) {
      const pair = pairOf(a, heights[a] - 1, b, heights[b] - 1);
      if (apart.has(pair)) continue;
      if (!open.every(hasMate)) break;
      heights[a]--;
      heights[b]--;
      if (clears()) return true;
      heights[a]++;
      heights[b]++;
      // Nor is either paired with a free twin of the other that covers nothing, since the twins could swap mates.
      const twins = (at: number): number[] =>
        open.filter((each) => each === at || (heights[each] === 1 && top(each) === top(at)));
      for (const one of twins(a)) {
        for (const other of twins(b).filter((each) => each !== one)) {
          const failed = pairOf(one, heights[one] - 1, other, heights[other] - 1);
          if (apart.size < apart.add(failed).size) ruledOut.push(failed);
        }
      }
    }
    for (const pair of ruledOut) apart.delete(pair);
    return false;
  };
  return !clears();
}

/** Why the obstacle is no proof, has a card to spare, or says something untrue; undefined if it is sound. */
export function faultInObstacle(
  game: ColumnGame,
  position: ColumnPosition,
  obstacle: Obstacle,
): string | undefined {
  const { cards, reason } = obstacle;
  // Cards of unrelated kinds may fail to come out even, which is no merit of this proof.
  const related = stacksOf(position, relatedTo(game, position, cards));
  if (reason.includes('do not come out even'))
    return blocks(game, [[...cards]], []) ? undefined : `this is untrue: ${reason}`;
  if (cards.length > 0 && !blocks(game, related, cards)) return `these cards can be cleared: ${reason}`;
  const mustMatter = reason.startsWith('These ') && !isSearchedInFull(game) ? [] : cards;
  const spare = mustMatter.find((card) =>
    blocks(
      game,
      related,
      cards.filter((each) => each !== card),
    ),
  );
  if (spare !== undefined) return `${cardLabel(spare)} plays no part in: ${reason}`;
  return isTrue(game, position, obstacle) ? undefined : `this is untrue: ${reason}`;
}

/** Under other rules the searches for a large block may be cut short. It must still block, but need not be least. */
const isSearchedInFull = ({ pairing }: ColumnGame): boolean => pairing.isSimple && pairing.kinds.length <= 8;

/** The ranks linked to these cards by a chain of pairs. */
function relatedRanks({ pairing }: ColumnGame, cards: readonly Card[]): Set<number> {
  const ranks = new Set(cards.map(rankOf));
  for (const rank of ranks) for (const mate of pairing.mates[rank]) ranks.add(mate);
  return ranks;
}

function relatedTo(game: ColumnGame, position: ColumnPosition, cards: readonly Card[]): Card[] {
  const ranks = relatedRanks(game, cards);
  return position.flat().filter((card) => ranks.has(rankOf(card)));
}

function stacksOf(position: ColumnPosition, cards: readonly Card[]): Card[][] {
  return position
    .map((column) => column.filter((card) => cards.includes(card)))
    .filter((stack) => stack.length > 0);
}

/** Reads the sentence back, and looks at the table. */
function isTrue(game: ColumnGame, position: ColumnPosition, { cards, reason }: Obstacle): boolean {
  const { pairing } = game;
  const all = position.flat();
  const ofRanks = (ranks: readonly number[]): Card[] => all.filter((card) => ranks.includes(rankOf(card)));
  const stacks = stacksOf(position, cards);

  const large = /^These (\d+) cards of (?:the (.+) pairs|(\d+) kinds of pair) lock/.exec(reason);
  if (large || reason.startsWith('There is no short reason')) {
    const used = pairing.kinds.filter((kind) => relatedRanks(game, cards).has(kind[0]));
    const families = distinctBy(
      pairing.kinds.map(([rank]) =>
        pairing.kinds.filter((kind) => relatedRanks(game, [cardOf(rank, 0)]).has(kind[0])),
      ),
      String,
    );
    const most = large && isSearchedInFull(game) ? used.length - 1 : 3;
    const fewer = indexes(most + 1)
      .flatMap((size) => subsetsOf(families, size))
      .map((some) => some.flat())
      .filter((kinds) => kinds.length <= most)
      .map((kinds) => ofRanks(kinds.flat()));
    if (fewer.some((some) => blocks(game, stacksOf(position, some), some))) return false;
    if (!large) return cards.length === 0;
    const [, count, names, kinds] = large;
    const named = used.map((kind) => kind.map(rankLabel).join('-'));
    return (
      Number(count) === cards.length && (names ? names === listed(named) : Number(kinds) === used.length)
    );
  }
  const lone = /^(\S+) lies (over|under|in one column with) (every|the last) (\w+)/.exec(reason);
  if (lone) {
    const [, label, place, quantity, mateName] = lone;
    const [stack] = stacks;
    const at = stack.map(cardLabel).indexOf(label);
    const mateRank = RANK_NAMES.indexOf(mateName) + 1;
    const mates = ofRanks([mateRank]);
    const side = place === 'over' ? stack.slice(0, at) : place === 'under' ? stack.slice(at + 1) : stack;
    const isCounted = (quantity === 'the last') === (mates.length === 1);
    return (
      isCounted && pairing.matches(rankOf(stack[at]), mateRank) && mates.every((mate) => side.includes(mate))
    );
  }
  if (reason.includes('lie in one column')) {
    const numbers = ['one', 'two', 'three', 'four'];
    const ranks = cards.map(rankOf);
    const said = (rank: number): boolean =>
      reason
        .toLowerCase()
        .includes(`${numbers[ranks.filter((each) => each === rank).length - 1]} ${rankPlural(rank)}`);
    return stacks.length === 1 && ranks.every(said);
  }
  const lie = stacks.map((stack) => stack.toReversed().map(cardLabel).join(' over '));
  return reason.includes(`: ${lie.join('; ')}.`);
}
