import { type Card, DECK_SIZE, type Deck, ORDERED_DECK, type Rank, rankOf } from '../../cards/card.js';
import { indexes, pairsOf, subsetsOf, sum } from '../../util/lists.js';
import type { Random } from '../../util/random.js';
import type { Task } from '../../util/task.js';
import { type Move, sameMove } from '../move.js';
import type { ColumnGame, ColumnPosition } from './game.js';
import type { Pairing } from './pairs.js';

/*
 * Puzzles are shared by number, so nothing that this file decides may ever change. It goes by exact verdicts alone,
 * and has its own order of moves and its own ideas of "tempting" and "cannot hurt", which leaves the solvers, the
 * players and the reasons free to improve.
 */

/** With fewer cards the answer is plain, and with more, or more moves, there is too much to look through. */
const CARDS = { least: 16, most: 40 } as const;
const MOVES = { least: 3, most: 8 } as const;

/** A position where one move keeps the win, and each of the others can be shown to lose. */
export interface PuzzlePosition {
  readonly position: ColumnPosition;
  /** The moves that reach it. */
  readonly after: readonly Move[];
  readonly safe: Move;
  readonly fatal: readonly Move[];
}

type Pair = readonly [Card, Card];

interface Option {
  readonly move: Pair;
  readonly columns: readonly [number, number];
  /** The cards in those two columns. */
  readonly height: number;
}

/** Ranks that pair only among themselves. If their cards cannot be cleared alone, nor can the table. */
interface Family {
  readonly kinds: number;
  readonly ranks: ReadonlySet<Rank>;
}

/** Looks for positions where the hardest wrong move takes exactly `level` kinds of pair to refute. */
export class PuzzleSearch {
  /** The smallest first. */
  private readonly families: readonly Family[];
  /** Half as many again as the pairs of mates that share a column in an average deal. */
  private readonly manySharing: number;

  constructor(
    private readonly game: ColumnGame,
    private readonly level: number,
    private readonly isWinnable: (position: ColumnPosition) => Task<boolean>,
  ) {
    const allPairs = pairsOf(ORDERED_DECK);
    const ofMates = allPairs.filter(([first, second]) => game.areMates(first, second)).length;
    const sharing = sum(game.places.map((places) => pairsOf(places).length));
    this.manySharing = (1.5 * sharing * ofMates) / allPairs.length;
    this.families = indexes(level).flatMap((index) => familiesOf(game.pairing, index + 1));
  }

  /** False if the pairs are so entwined that no proof could have this many kinds. */
  get isPossible(): boolean {
    return this.families.some(({ kinds }) => kinds === this.level);
  }

  /** One kind can block itself only where mates share a column, so level 1 is looked for where many do. */
  isPromising(deck: Deck): boolean {
    if (this.level > 1) return true;
    const { mateBits } = this.game.pairing;
    let count = 0;
    for (const places of this.game.places) {
      for (let row = 1; row < places.length; row++) {
        const mates = mateBits[rankOf(deck[places[row]])];
        for (let under = 0; under < row; under++) count += (mates >> rankOf(deck[places[under]])) & 1;
      }
    }
    return count >= this.manySharing;
  }

  /**
   * Finds a win, then puts off each of its moves in turn for as long as it can be. The win has no other move open at
   * that point, and only at such a point can there be just one safe move.
   */
  *within(opening: ColumnPosition, random: Random): Task<PuzzlePosition | undefined> {
    if (!(yield* this.isWinnable(opening))) return undefined;
    const win = yield* this.winFrom(opening, random);
    for (const key of win) {
      const played = playedWithout(key, win);
      const left = DECK_SIZE - 2 * played.length;
      if (left < CARDS.least || left > CARDS.most) continue;
      const heights = opening.map((column) => column.length);
      for (const { columns } of played) for (const column of columns) heights[column]--;
      const position = opening.map((cards, column) => cards.slice(0, heights[column]));
      const fatal = yield* this.fatalBeside(key.move, position);
      if (fatal) return { position, after: played.map(({ move }) => move), safe: key.move, fatal };
    }
    return undefined;
  }

  /** A win by safe moves taken at random. The solver's own line would change whenever the solver did. */
  private *winFrom(opening: ColumnPosition, random: Random): Task<Option[]> {
    const win: Option[] = [];
    // Two moves that are open together can be made in either order, so a fatal move stays fatal.
    const fatal: Pair[] = [];
    for (let position = opening; win.length < DECK_SIZE / 2; ) {
      const open = this.optionsAt(position).filter(({ move }) => !fatal.some((each) => sameMove(each, move)));
      const option = random.pick(open);
      const next = this.game.apply(position, option.move);
      if (open.length === 1 || (yield* this.isWinnable(next))) {
        win.push(option);
        position = next;
      } else fatal.push(option.move);
    }
    return win;
  }

  /** From left to right. */
  private optionsAt(position: ColumnPosition): Option[] {
    const options: Option[] = [];
    for (let left = 0; left < position.length; left++) {
      const first = position[left];
      for (let right = left + 1; first.length > 0 && right < position.length; right++) {
        const second = position[right];
        if (second.length === 0 || !this.game.areMates(freeCard(first), freeCard(second))) continue;
        options.push({
          move: [freeCard(first), freeCard(second)],
          columns: [left, right],
          height: first.length + second.length,
        });
      }
    }
    return options;
  }

  /** The other moves, if they are all fatal and make a puzzle of this level. */
  private *fatalBeside(safe: Pair, position: ColumnPosition): Task<Pair[] | undefined> {
    const options = this.optionsAt(position);
    if (options.length < MOVES.least || options.length > MOVES.most) return undefined;
    const tallest = Math.max(...options.map(({ height }) => height));
    const isTempting = options.some(({ move, height }) => height === tallest && sameMove(move, safe));
    if (isTempting || this.cannotHurt(position, safe)) return undefined;
    const others = options.map(({ move }) => move).filter((move) => !sameMove(move, safe));
    let hardest = 0;
    for (const move of others) {
      hardest = Math.max(hardest, yield* this.kindsToRefute(position, move));
      if (hardest > this.level) return undefined;
    }
    return hardest === this.level ? others : undefined;
  }

  /** One card is the other's only mate outside its own column, or every card of their kind is free. */
  private cannotHurt(position: ColumnPosition, move: Pair): boolean {
    let isAllFree = true;
    for (const card of move) {
      const mates = this.game.pairing.mates[rankOf(card)];
      let elsewhere = 0;
      isAllFree &&= mates.length === 1;
      for (const column of position) {
        for (let row = 0; row < column.length; row++) {
          if (!mates.includes(rankOf(column[row]))) continue;
          if (freeCard(column) !== card) elsewhere++;
          isAllFree &&= row === column.length - 1;
        }
      }
      if (elsewhere === 1) return true;
    }
    return isAllFree;
  }

  /** Infinity if it takes more than the level allows. */
  private *kindsToRefute(position: ColumnPosition, move: Pair): Task<number> {
    const next = this.game.apply(position, move);
    for (const { kinds, ranks } of this.families) {
      // Any other family could be cleared before the move, and lies as it did.
      if (!ranks.has(rankOf(move[0]))) continue;
      const alone = next.map((column) => column.filter((card) => ranks.has(rankOf(card))));
      if (!(yield* this.isWinnable(alone))) return kinds;
    }
    return Infinity;
  }
}

/** The moves of a win that need not wait for `key`. */
function playedWithout(key: Option, win: readonly Option[]): Option[] {
  let heldColumns = 0;
  return win.filter((option) => {
    const columns = (1 << option.columns[0]) | (1 << option.columns[1]);
    if (option !== key && (columns & heldColumns) === 0) return true;
    heldColumns |= columns;
    return false;
  });
}

function familiesOf({ kinds, mates }: Pairing, size: number): Family[] {
  return subsetsOf(kinds, size)
    .map((some) => new Set(some.flat()))
    .filter(
      (ranks) =>
        [...ranks].every((rank) => mates[rank].every((mate) => ranks.has(mate))) &&
        kinds.filter(([first]) => ranks.has(first)).length === size,
    )
    .map((ranks) => ({ kinds: size, ranks }));
}

const freeCard = (column: readonly Card[]): Card => column[column.length - 1];
