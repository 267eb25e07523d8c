import { type Rank, rankFromCode, rankLabel } from '../../cards/card.js';
import { bitsAt, indexes } from '../../util/lists.js';
import type { ColumnRules } from '../rules.js';

/** Two ranks that pair, or one rank twice. */
export type Kind = readonly [Rank, Rank];

export const kindName = ([first, second]: Kind): string => `${rankLabel(first)}-${rankLabel(second)}`;

export class Pairing {
  readonly kinds: readonly Kind[];
  /** For each rank, the ranks that it pairs with. */
  readonly mates: readonly (readonly Rank[])[];
  /** The same, with a bit for each rank. */
  readonly mateBits: readonly number[];
  /** What most pairs add up to; null where the pairs are not a matter of adding. */
  readonly total: number | null;
  /** No rank is in two kinds of pair. */
  readonly isSimple: boolean;

  constructor(rules: ColumnRules) {
    this.kinds = rules.pairs.map(([first, second]) => [rankFromCode(first), rankFromCode(second)]);
    this.mates = indexes(14).map((rank) =>
      this.kinds.filter((kind) => kind.includes(rank)).map(([first, second]) => first + second - rank),
    );
    this.mateBits = this.mates.map(bitsAt);
    const totals = this.kinds.map(([first, second]) => first + second);
    this.total =
      totals.find((total) => 2 * totals.filter((each) => each === total).length > totals.length) ?? null;
    this.isSimple = this.mates.every((mates) => mates.length <= 1);
  }

  matches(first: Rank, second: Rank): boolean {
    return (this.mateBits[first] & (1 << second)) !== 0;
  }

  /** The kinds that these ranks are in, and those linked to them by a shared rank. No other card can be a mate. */
  familyOf(ranks: readonly Rank[]): Kind[] {
    const linked = new Set(ranks);
    for (const rank of linked) for (const mate of this.mates[rank]) linked.add(mate);
    return this.kinds.filter(([first]) => linked.has(first));
  }

  /** Whether a rank finds its mate by adding up, as Twelves' queens and kings do not. */
  adds(rank: Rank): boolean {
    return this.mates[rank].every((mate) => rank + mate === this.total);
  }
}
