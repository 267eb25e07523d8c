import { type Card, type Rank, rankOf } from '../../cards/card.js';
import { ABSENT, PositionMap } from '../position-map.js';
import type { Pairing } from './pairs.js';

/** The counts of the thirteen ranks are the digits of one number, in base five. */
const ONE_OF_RANK = Int32Array.from({ length: 14 }, (_, rank) => 5 ** (rank - 1));
/** Once this many counts are known, new ones pass. */
const MOST_KNOWN = 50_000;
const STEPS_A_PAIR = 5;

/**
 * Solves an easier game, in which every card lies loose. Where a rank has several mates, a move can leave numbers
 * that do not come out even, and a search over the columns would take millions of positions to notice.
 */
export class LooseCards {
  /** Since `begin`. */
  steps = 0;
  private readonly counts = new Uint8Array(14);
  private key = 0;
  private readonly known = new PositionMap();

  constructor(private readonly pairing: Pairing) {}

  begin(cards: readonly Card[]): void {
    this.steps = 0;
    this.known.clear();
    this.counts.fill(0);
    this.key = 0;
    for (const card of cards) this.add(rankOf(card), 1);
  }

  add(rank: Rank, count: number): void {
    this.counts[rank] += count;
    this.key += count * ONE_OF_RANK[rank];
  }

  canPairOff(): boolean {
    const { counts, key, known } = this;
    if (key === 0) return true;
    this.steps += STEPS_A_PAIR;
    const before = known.get(key, 0);
    if (before !== ABSENT) return before === 1;
    if (known.size >= MOST_KNOWN) return true;
    let lowest = 1;
    while (counts[lowest] === 0) lowest++;
    this.add(lowest, -1);
    const can = this.pairing.mates[lowest].some((mate) => counts[mate] > 0 && this.canPairOffWithout(mate));
    this.add(lowest, 1);
    known.set(key, 0, can ? 1 : 0);
    return can;
  }

  private canPairOffWithout(rank: Rank): boolean {
    this.add(rank, -1);
    const can = this.canPairOff();
    this.add(rank, 1);
    return can;
  }
}
