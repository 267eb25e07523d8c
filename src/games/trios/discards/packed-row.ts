import { DECK_SIZE } from '../../../cards/card.js';
import { bitsAt } from '../../../util/lists.js';
import type { TrioRules } from '../../rules.js';
import { CARDS_FROM_TOP } from '../trio.js';

/** What takes leave of a row: its cards from `first` to just before `end`. */
export interface Span {
  readonly first: number;
  readonly end: number;
}

/** One row whose trios are discarded, as points in an array. It is played out by habit, or in every way. */
export class PackedRow {
  private readonly row = new Int32Array(DECK_SIZE);
  private readonly totals: number;
  /** Each allowed place as its cards from the top, in habit order. */
  private readonly places: readonly number[];
  private readonly allowed: number;

  constructor(rules: TrioRules) {
    this.totals = bitsAt(rules.totals);
    this.places = rules.places.map((place) => CARDS_FROM_TOP[place]);
    this.allowed = bitsAt(this.places);
  }

  /** All that takes can leave of these cards before another is dealt, themselves first. */
  spansOf(points: readonly number[]): Span[] {
    this.row.set(points);
    const spans = [{ first: 0, end: points.length }];
    for (const { first, end } of spans) {
      const open = this.openAt(first, end);
      for (const fromTop of this.places) {
        const span = { first: first + fromTop, end: end - 3 + fromTop };
        const isNew = !spans.some((each) => each.first === span.first && each.end === span.end);
        if (open & (1 << fromTop) && isNew) spans.push(span);
      }
    }
    return spans;
  }

  /** How many cards are left after dealing the hand to these, and taking every trio from then on. */
  leftByHabit(points: readonly number[], hand: readonly number[]): number {
    const { row, places } = this;
    let first = 0;
    let end = 0;
    for (; end < points.length; end++) row[end] = points[end];
    for (let dealt = 0; dealt < hand.length; dealt++) {
      row[end++] = hand[dealt];
      for (let open = this.openAt(first, end); open !== 0; open = this.openAt(first, end)) {
        let place = 0;
        while (!(open & (1 << places[place]))) place++;
        first += places[place];
        end += places[place] - 3;
      }
    }
    return end - first;
  }

  /** The exact chance of a win on dealing to these cards, with the best play by one who knows all but the hand's order. */
  chanceOnDealing(points: readonly number[], hand: readonly number[]): number {
    const counts = new Int32Array(11);
    for (const each of hand) counts[each]++;
    this.row.set(points);
    return this.afterDealing(0, points.length, counts, hand.length);
  }

  private afterDealing(first: number, end: number, counts: Int32Array, handSize: number): number {
    if (handSize === 0) return Number(end - first === 1);
    const { row } = this;
    const overwritten = row[end];
    let wins = 0;
    for (let points = 1; points <= 10; points++) {
      const count = counts[points];
      if (count === 0) continue;
      counts[points]--;
      row[end] = points;
      wins += count * this.withBestMove(first, end + 1, counts, handSize - 1);
      counts[points]++;
    }
    row[end] = overwritten;
    return wins / handSize;
  }

  private withBestMove(first: number, end: number, counts: Int32Array, handSize: number): number {
    let best = this.afterDealing(first, end, counts, handSize);
    for (let fromTop = 0, open = this.openAt(first, end); open !== 0; fromTop++, open >>= 1)
      if (open & 1)
        best = Math.max(best, this.withBestMove(first + fromTop, end - 3 + fromTop, counts, handSize));
    return best;
  }

  /** A bit for each place that holds a trio, numbered by its cards from the top. */
  private openAt(first: number, end: number): number {
    const { row, totals } = this;
    if (end - first < 3) return 0;
    const last = row[end - 1];
    const lastTwo = row[end - 2] + last;
    const firstTwo = row[first] + row[first + 1];
    const open =
      ((totals >> (row[end - 3] + lastTwo)) & 1) |
      (((totals >> (row[first] + lastTwo)) & 1) << 1) |
      (((totals >> (firstTwo + last)) & 1) << 2) |
      (((totals >> (firstTwo + row[first + 2])) & 1) << 3);
    // In a row of three, every place is the same trio.
    return open & (end - first === 3 ? 1 << this.places[0] : this.allowed);
  }
}
