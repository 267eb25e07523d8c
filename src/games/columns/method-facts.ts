import { type Card, rankOf } from '../../cards/card.js';
import { bitsBelow, lowestBit, withoutLowest } from '../bits.js';
import { type ColumnPosition, exposed } from './game.js';
import type { Kind, Pairing } from './pairs.js';

export type Pair = readonly Card[];

/** What a player can see by looking at the cards. */
export class VisibleFacts {
  private readonly free: readonly Card[];

  constructor(
    private readonly pairing: Pairing,
    private readonly columns: ColumnPosition,
  ) {
    this.free = exposed(columns);
  }

  /** The pair's kind, or none where house rules let its ranks pair in other ways: it can't be judged alone. */
  kindsOf([card]: Pair): Kind[] {
    return this.pairing.kinds.filter((kind) => kind.includes(rankOf(card)) && this.standsAlone(kind));
  }

  isHarmless(pair: Pair): boolean {
    return pair.some((card) => this.hasOneMate(card)) || this.isKindFree(pair);
  }

  hasOneMate(card: Card): boolean {
    let mates = 0;
    for (const column of this.columns) {
      if (column.at(-1) === card) continue;
      for (const other of column) if (this.areMates(card, other) && ++mates > 1) return false;
    }
    return true;
  }

  isKindFree(pair: Pair): boolean {
    return this.kindsOf(pair).some(([low, high]) =>
      this.columns.every((column) =>
        column.every(
          (card, row) => row === column.length - 1 || (rankOf(card) !== low && rankOf(card) !== high),
        ),
      ),
    );
  }

  /** The other kinds that lie both over and under the rest of `own`. No other could cross it. */
  kindsAround(pair: Pair, own: Kind): Kind[] {
    let over = 0;
    let under = 0;
    for (const column of this.columns) {
      let passed = 0;
      let isAbove = false;
      for (const card of column) {
        if (pair.includes(card)) continue;
        const rank = rankOf(card);
        if (own.includes(rank)) {
          under |= passed;
          isAbove = true;
        } else {
          passed |= 1 << rank;
          if (isAbove) over |= 1 << rank;
        }
      }
    }
    return this.pairing.kinds.filter((kind) => {
      const ranks = (1 << kind[0]) | (1 << kind[1]);
      return over & ranks && under & ranks && this.standsAlone(kind);
    });
  }

  /** A kind that could not be paired off even alone on the table. */
  blockedKind(): Kind | undefined {
    return this.pairing.kinds.find((kind) => this.standsAlone(kind) && !this.clearsAfter([], [kind]));
  }

  clearsAfter(pair: Pair, kinds: readonly Kind[]): boolean {
    return kindCheck.clears(this.columns, pair, kinds);
  }

  /** The cards that the pair uncovers which would then have a free mate. */
  playableUnder(pair: Pair): Card[] {
    const uncovered = pair.map((card) => this.columnOf(card).at(-2)).filter((card) => card !== undefined);
    return uncovered.filter((card) => {
      const isMate = (other: Card): boolean => this.areMates(card, other) && !pair.includes(other);
      return this.free.some(isMate) || uncovered.some(isMate);
    });
  }

  buriedMates(card: Card): Card[] {
    return this.columnOf(card).filter((other) => this.areMates(card, other));
  }

  height([first, second]: Pair): number {
    return this.columnOf(first).length + this.columnOf(second).length;
  }

  private areMates(first: Card, second: Card): boolean {
    return first !== second && this.pairing.matches(rankOf(first), rankOf(second));
  }

  private columnOf(free: Card): readonly Card[] {
    return this.columns.find((column) => column.at(-1) === free) ?? [];
  }

  private standsAlone(kind: Kind): boolean {
    return kind.every((rank) => this.pairing.mates[rank].length === 1);
  }
}

/** One or two kinds, alone on the table. They have 16 cards at most, so a set of them is a number's bits. */
class KindCheck {
  private readonly mateRanks = new Uint8Array(14);
  private readonly cardsOfRank = new Int32Array(14);
  /** For each card, the rank that it needs, and the card of these kinds that it covers. */
  private readonly needs = new Uint8Array(16);
  private readonly covers = new Int32Array(16);
  private readonly deadEnds = new Set<number>();

  /** Whether the cards of these kinds could all be paired off once `pair` is gone. */
  clears(columns: ColumnPosition, pair: Pair, kinds: readonly Kind[]): boolean {
    const { mateRanks, cardsOfRank, needs, covers, deadEnds } = this;
    let ranks = 0;
    for (const kind of kinds) {
      for (let side = 0; side < 2; side++) {
        ranks |= 1 << kind[side];
        mateRanks[kind[side]] = kind[1 - side];
        cardsOfRank[kind[side]] = 0;
      }
    }
    let count = 0;
    let free = 0;
    for (let at = 0; at < columns.length; at++) {
      const column = columns[at];
      let top = 0;
      for (let row = 0; row < column.length; row++) {
        const card = column[row];
        const rank = rankOf(card);
        if (!(ranks & (1 << rank)) || card === pair[0] || card === pair[1]) continue;
        needs[count] = mateRanks[rank];
        covers[count] = top;
        top = 1 << count++;
        cardsOfRank[rank] |= top;
      }
      free |= top;
    }
    if (deadEnds.size > 0) deadEnds.clear();
    return this.pairsOff(bitsBelow(count), free);
  }

  private pairsOff(left: number, free: number): boolean {
    const { cardsOfRank, needs, covers, deadEnds } = this;
    if (left === 0) return true;
    if (deadEnds.size > 0 && deadEnds.has(left)) return false;
    for (let firsts = free; firsts !== 0; firsts = withoutLowest(firsts)) {
      const first = lowestBit(firsts);
      const mates = withoutLowest(firsts) & cardsOfRank[needs[first]];
      for (let seconds = mates; seconds !== 0; seconds = withoutLowest(seconds)) {
        const second = lowestBit(seconds);
        const gone = (1 << first) | (1 << second);
        if (this.pairsOff(left ^ gone, (free ^ gone) | covers[first] | covers[second])) return true;
      }
    }
    deadEnds.add(left);
    return false;
  }
}

/** A game makes many checks, so they share their memory. */
const kindCheck = new KindCheck();
