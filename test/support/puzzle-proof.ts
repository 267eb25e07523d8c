import { type Card, rankOf } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import type { Puzzle } from '../../src/coach/puzzle.js';
import type { ColumnGame, ColumnPosition } from '../../src/games/columns/game.js';
import { cardsOf, formatMove, type Move, sameMove } from '../../src/games/move.js';
import { subsetsOf, sum } from '../../src/util/lists.js';
import { faultInObstacle } from './obstacle-proof.js';
import { plainSearch } from './plain-search.js';

/** Which promise a puzzle breaks; undefined if none. It shares no code with the solvers or the puzzles' maker. */
export function faultInPuzzle(
  game: ColumnGame,
  { level, deal, after, safe, fatal }: Puzzle,
): string | undefined {
  let position = game.start(numberedDeck('', deal));
  for (const move of after) {
    if (!game.moves(position).some((legal) => sameMove(legal, move))) return `${formatMove(move)} is illegal`;
    position = game.apply(position, move);
  }
  const moves = game.moves(position);
  const inWords = (some: readonly Move[]): string => some.map(formatMove).sort().join();
  if (inWords(moves) !== inWords([...safe, ...fatal.map(({ move }) => move)]))
    return 'these are not the legal moves';
  if (safe.length !== 1 || fatal.length < 2) return `${safe.length} of ${moves.length} moves are safe`;
  if (plainSearch(game, game.apply(position, safe[0])) !== 'winnable') return 'the answer loses';

  const columnOf = (card: Card): readonly Card[] => position.find((column) => column.includes(card)) ?? [];
  const height = (move: Move): number => sum(cardsOf(move).map((card) => columnOf(card).length));
  if (height(safe[0]) === Math.max(...moves.map(height))) return 'the answer takes from the tallest columns';
  const mates = cardsOf(safe[0]).map((card) => position.flat().filter((other) => game.areMates(card, other)));
  const hasOneMate = cardsOf(safe[0]).some(
    (card, at) => mates[at].filter((mate) => !columnOf(card).includes(mate)).length === 1,
  );
  const isAllFree = game.pairing.isSimple && mates.flat().every((mate) => columnOf(mate).at(-1) === mate);
  if (hasOneMate || isAllFree) return 'the answer cannot hurt';

  let hardest = 0;
  for (const { move, reason, blocking } of fatal) {
    const next = game.apply(position, move);
    const kinds = fewestKindsBlocked(game, next, level);
    const shown = game.pairing.kinds.filter((kind) => blocking.some((card) => kind.includes(rankOf(card))));
    if (kinds === undefined) return `${formatMove(move)} has no proof of this level`;
    if (shown.length === 0 || shown.length > kinds)
      return `${formatMove(move)} is not given its shortest proof`;
    const fault = faultInObstacle(game, next, { reason, cards: blocking });
    if (fault) return `${formatMove(move)}: ${fault}`;
    hardest = Math.max(hardest, kinds);
  }
  return hardest === level ? undefined : `the hardest proof is of level ${hardest}`;
}

/** Kinds that share no rank with the others, and cannot be cleared even by themselves, prove the whole game lost. */
function fewestKindsBlocked(game: ColumnGame, position: ColumnPosition, most: number): number | undefined {
  const all = game.pairing.kinds;
  for (let size = 1; size <= most; size++) {
    for (const kinds of subsetsOf(all, size)) {
      const ranks = kinds.flat();
      if (all.some((kind) => !kinds.includes(kind) && kind.some((rank) => ranks.includes(rank)))) continue;
      const alone = position.map((column) => column.filter((card) => ranks.includes(rankOf(card))));
      if (plainSearch(game, alone) === 'unwinnable') return size;
    }
  }
  return undefined;
}
