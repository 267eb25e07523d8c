import { type Card, type Rank, rankOf } from '../../cards/card.js';
import { indexes, pairsOf, subsetsOf, sum } from '../../cards/lists.js';
import type { Random } from '../../cards/random.js';
import type { Move } from '../move.js';
import type { Task } from '../task.js';
import type { ColumnGame, ColumnPosition } from './game.js';
import type { Pairing } from './pairs.js';

/*
 * Puzzles are shared by number, so nothing that this file decides may ever change. It goes by exact verdicts alone,
 * and has its own order of moves and its own ideas of "tempting" and "cannot hurt", which leaves the solvers, the
 * players and the reasons free to improve.
 */

/** With fewer cards the answer is plain, and with more, or more moves, there is too much to look through. */
const CARDS = { least: 18, most: 40 } as const;
const MOST_MOVES = 8;
const MOST_SAFE = 2;
const FATAL_FOR_EACH_SAFE = 2;

/** A position where few moves keep the win, and each of the others can be shown to lose. */
export interface Crossroads {
  /** The moves that reach it. */
  readonly after: readonly Move[];
  readonly safe: readonly Move[];
  readonly fatal: readonly Move[];
}

interface Option {
  readonly move: readonly [Card, Card];
  /** The cards in the two columns that it takes from. */
  readonly height: number;
}

/** Ranks that pair only among themselves. If their cards cannot be cleared alone, nor can the table. */
interface Family {
  readonly kinds: number;
  readonly ranks: ReadonlySet<Rank>;
}

/** Looks for positions where the hardest wrong move takes exactly `level` kinds of pair to refute. */
export class CrossroadsSearch {
  /** The smallest first. */
  private readonly families: readonly Family[];

  constructor(
    private readonly game: ColumnGame,
    private readonly level: number,
    private readonly isWinnable: (position: ColumnPosition) => Task<boolean>,
  ) {
    this.families = indexes(level).flatMap((index) => familiesOf(game.pairing, index + 1));
  }

  /** False if the pairs are so entwined that no proof could have this many kinds. */
  get isPossible(): boolean {
    return this.families.some(({ kinds }) => kinds === this.level);
  }

  /** The first one along a random way to win. */
  *along(opening: ColumnPosition, random: Random): Task<Crossroads | undefined> {
    if (!(yield* this.isWinnable(opening))) return undefined;
    const after: Move[] = [];
    let position = opening;
    for (let left = sum(opening.map((column) => column.length)); left >= CARDS.least; left -= 2) {
      const options = this.optionsAt(position);
      // A pair that cannot hurt would give the answer away, so it goes first.
      let move = options.find((option) => this.cannotHurt(position, option.move))?.move;
      if (!move && left <= CARDS.most) {
        const found = yield* this.sortOut(position, options);
        if (found) return { after, ...found };
      }
      move ??= yield* this.firstSafe(position, random.shuffle(options));
      after.push(move);
      position = this.game.apply(position, move);
    }
    return undefined;
  }

  /** From left to right. */
  private optionsAt(position: ColumnPosition): Option[] {
    return pairsOf(position.filter((column) => column.length > 0))
      .filter(([first, second]) => this.game.areMates(freeCard(first), freeCard(second)))
      .map(([first, second]) => ({
        move: [freeCard(first), freeCard(second)],
        height: first.length + second.length,
      }));
  }

  /** One card is the other's only mate outside its own column, or every card of their kind is free. */
  private cannotHurt(position: ColumnPosition, move: Option['move']): boolean {
    const { game } = this;
    const matesIn = (column: readonly Card[], card: Card): Card[] =>
      column.filter((other) => game.areMates(card, other));
    const hasOneMate = (card: Card): boolean =>
      sum(position.map((column) => (freeCard(column) === card ? 0 : matesIn(column, card).length))) === 1;
    const hasFreeMates = (card: Card): boolean =>
      game.pairing.mates[rankOf(card)].length === 1 &&
      position.every((column) => matesIn(column, card).every((mate) => mate === freeCard(column)));
    return move.some(hasOneMate) || move.every(hasFreeMates);
  }

  private *firstSafe(position: ColumnPosition, options: readonly Option[]): Task<Option['move']> {
    for (const { move } of options.slice(0, -1)) {
      if (yield* this.isWinnable(this.game.apply(position, move))) return move;
    }
    return options[options.length - 1].move;
  }

  /** Parts the safe moves from the fatal ones, if this winnable position makes a puzzle. */
  private *sortOut(
    position: ColumnPosition,
    options: readonly Option[],
  ): Task<Omit<Crossroads, 'after'> | undefined> {
    const mostSafe = Math.min(MOST_SAFE, Math.floor(options.length / (1 + FATAL_FOR_EACH_SAFE)));
    if (mostSafe === 0 || options.length > MOST_MOVES) return undefined;
    const tallest = Math.max(...options.map(({ height }) => height));
    const safe: Move[] = [];
    const fatal: Option['move'][] = [];
    for (const { move, height } of options) {
      if (!(yield* this.isWinnable(this.game.apply(position, move)))) fatal.push(move);
      else if (height === tallest || safe.push(move) > mostSafe) return undefined;
    }
    let hardest = 0;
    for (const move of fatal) {
      hardest = Math.max(hardest, yield* this.kindsToRefute(position, move));
      if (hardest > this.level) return undefined;
    }
    return hardest === this.level ? { safe, fatal } : undefined;
  }

  /** Infinity if it takes more than the level allows. */
  private *kindsToRefute(position: ColumnPosition, move: Option['move']): Task<number> {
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
