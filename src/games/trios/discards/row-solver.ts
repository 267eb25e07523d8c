import { DECK_SIZE, type Deck } from '../../../cards/card.js';
import { bitsAt } from '../../../util/lists.js';
import { DEAD, DepthFirstSearch, type Outcome, PAUSED, WON } from '../../depth-first.js';
import type { Move } from '../../move.js';
import { ABSENT } from '../../position-map.js';
import type { Budget, Solver } from '../../solver.js';
import type { TrioGame } from '../game.js';
import type { TrioPosition } from '../position.js';
import { CARDS_FROM_TOP, pointsOf, trioAt } from '../trio.js';

/** A packed card is its place above its points. A shift looks only at the low five bits, so sums need no mask. */
const PLACE_SHIFT = 5;
const POINTS = 11;
/** Nearly every deal that can be won has a win whose row is never longer than this, plus half the hand. */
const SHORT_ROW = 10;

/**
 * Solves one row whose trios are discarded, and may be passed over. It looks first among short rows, which takes a
 * quarter of the work, and then among all.
 *
 * A row is known by the places of its cards in the order of dealing. Each card is given the first place with its
 * points after that of the card before it, so rows that play alike mostly share a key, and no others ever do.
 */
export class RowSolver extends DepthFirstSearch implements Solver<TrioPosition> {
  /** The totals that count at each place, as bits, by its cards from the top. A place that is not allowed has none. */
  private readonly totalsAt: Int32Array;
  private readonly totals: number;
  /** Of the row that the search began with, and then of the hand. */
  private readonly points = new Int32Array(DECK_SIZE);
  /** By a place and some points: the first card that has them, from that place on. */
  private readonly firstFrom = new Int32Array((DECK_SIZE + 1) * POINTS);
  private readonly row = new Int32Array(DECK_SIZE);
  private cardCount = 0;
  private rootLength = 0;
  private root: TrioPosition | null = null;
  private longestRow = SHORT_ROW;
  private wasCut = false;
  /** The takes of a win, the last first. */
  private takes: { readonly handLeft: number; readonly fromTop: number }[] = [];

  constructor(private readonly game: TrioGame) {
    super();
    this.totals = bitsAt(game.rules.totals);
    this.totalsAt = new Int32Array(4);
    for (const place of game.rules.places) this.totalsAt[CARDS_FROM_TOP[place]] = this.totals;
  }

  begin(position: TrioPosition, budget: Budget): void {
    const [row] = position.piles;
    this.load([...row, ...position.hand], row.length, budget);
    this.root = position;
  }

  beginDeal(deck: Deck, budget: Budget): void {
    this.load(deck, this.game.rules.openingRounds, budget);
    this.root = null;
  }

  line(): Move[] {
    const { game } = this;
    const moves: Move[] = [];
    let position = this.root as TrioPosition;
    const play = (move: Move): void => {
      moves.push(move);
      position = game.apply(position, move);
    };
    for (const { handLeft, fromTop } of this.takes.toReversed()) {
      while (position.hand.length > handLeft) play('deal');
      const [row] = position.piles;
      play(row.length === 3 ? row : trioAt(game.rules, row, fromTop));
    }
    while (position.hand.length > 0) play('deal');
    return moves;
  }

  protected searchFromRoot(): Outcome {
    for (;;) {
      const { row, firstFrom, points } = this;
      let [low, high] = [0, 0];
      for (let at = 0, place = -1; at < this.rootLength; at++) {
        row[at] = firstFrom[(place + 1) * POINTS + points[at]];
        place = row[at] >> PLACE_SHIFT;
        low |= lowBit(row[at]);
        high |= highBit(row[at]);
      }
      const outcome = this.search(0, this.rootLength, this.rootLength, low, high, 0);
      if (outcome !== DEAD || !this.wasCut) return outcome;
      this.dead.clear();
      this.longestRow = DECK_SIZE;
      this.wasCut = false;
    }
  }

  private load(cards: Deck, rowLength: number, budget: Budget): void {
    const { points, firstFrom } = this;
    this.reset(budget);
    this.cardCount = cards.length;
    this.rootLength = rowLength;
    this.longestRow = SHORT_ROW;
    this.wasCut = false;
    this.takes = [];
    for (let place = cards.length - 1; place >= 0; place--) {
      const at = place * POINTS;
      points[place] = pointsOf(cards[place]);
      for (let each = 1; each < POINTS; each++) firstFrom[at + each] = firstFrom[at + POINTS + each];
      firstFrom[at + points[place]] = (place << PLACE_SHIFT) | points[place];
    }
  }

  /**
   * The row runs from `first` to just before `end`. Only a take can bring two lines together, so one call deals
   * the whole hand, and calls again for each trio on the way.
   */
  private search(
    first: number,
    end: number,
    dealt: number,
    low: number,
    high: number,
    depth: number,
  ): Outcome {
    const { row, points, firstFrom, totalsAt, cardCount, longestRow } = this;
    const keyLow = low;
    const keyHigh = high | (dealt << 20);
    if (this.dead.get(keyLow, keyHigh) !== ABSENT) return DEAD;
    if (this.mustPause(depth)) return PAUSED;
    // Dealing does not change the first three cards, and nothing is gained by taking them later.
    let mayTakeTop = true;
    for (;;) {
      const length = end - first;
      if (length >= 3) {
        const third = row[end - 3];
        const second = row[end - 2];
        const last = row[end - 1];
        let open = ((length === 3 ? this.totals : totalsAt[0]) >> (third + second + last)) & 1;
        if (length > 3) {
          const top = row[first];
          const topTwo = top + row[first + 1];
          open |= ((totalsAt[1] >> (top + second + last)) & 1) << 1;
          open |= ((totalsAt[2] >> (topTwo + last)) & 1) << 2;
          if (mayTakeTop) open |= ((totalsAt[3] >> (topTwo + row[first + 2])) & 1) << 3;
        }
        for (let fromTop = 0; open !== 0; fromTop++, open >>= 1) {
          if (!(open & 1)) continue;
          const a = fromTop > 0 ? row[first] : third;
          const b = fromTop > 1 ? row[first + 1] : second;
          const c = fromTop > 2 ? row[first + 2] : last;
          const lowLeft = low ^ lowBit(a) ^ lowBit(b) ^ lowBit(c);
          const highLeft = high ^ highBit(a) ^ highBit(b) ^ highBit(c);
          const outcome = this.search(
            first + fromTop,
            end - 3 + fromTop,
            dealt,
            lowLeft,
            highLeft,
            depth + 1,
          );
          if (outcome === WON) this.takes.push({ handLeft: cardCount - dealt, fromTop });
          if (outcome !== DEAD) return outcome;
          row[end - 3] = third;
          row[end - 2] = second;
          row[end - 1] = last;
        }
      }
      if (dealt === cardCount) return length === 1 ? WON : this.markDead(keyLow, keyHigh);
      if (length >= longestRow + ((cardCount - dealt - 1) >> 1)) {
        this.wasCut = true;
        return this.markDead(keyLow, keyHigh);
      }
      const from = length > 0 ? (row[end - 1] >> PLACE_SHIFT) + 1 : 0;
      const card = firstFrom[from * POINTS + points[dealt++]];
      row[end++] = card;
      low |= lowBit(card);
      high |= highBit(card);
      mayTakeTop = false;
    }
  }
}

/** A card's bit in the first word of a key, which holds the first 32 places, and in the second. */
const lowBit = (card: number): number => (~(card >> (PLACE_SHIFT + 5)) & 1) << (card >> PLACE_SHIFT);
const highBit = (card: number): number => (card >> (PLACE_SHIFT + 5)) << (card >> PLACE_SHIFT);
