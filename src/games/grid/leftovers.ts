import { type Card, cardOf, ORDERED_DECK } from '../../cards/card.js';
import { ABSENT, PositionMap } from '../position-map.js';
import { ClassCounts, type GroupIndex, highestOf } from './class-counts.js';
import type { GridGame } from './game.js';
import type { Group } from './groups.js';

/**
 * Whether a move often leaves cards that fit no group, because groups are short or high cards need the low ones.
 * Under other rules, looking for that costs more than it saves.
 */
export function isTight({ rules, groups, isPureChance }: GridGame): boolean {
  return !isPureChance && (rules.groupSize !== 'any' || 3 * Math.max(...groups.adding) > 2 * rules.total);
}

export const STEPS_A_GROUP_TAKEN = 12;

/**
 * Solves an easier game, in which the whole stock is on the table. If the cards that are left cannot all be put in
 * groups even then, no order of the stock wins.
 */
export class Leftovers {
  /** Since `begin`. */
  steps = 0;
  private readonly left = new ClassCounts();
  private readonly known = new PositionMap();
  /** For each class, where the groups with it as their highest start and end. Others may lie between. */
  private readonly spans: readonly (readonly [number, number])[];
  private readonly mostAdded: number;

  /** Once it knows `mostKnown` sets of cards, it lets new ones pass. */
  constructor(
    private readonly game: GridGame,
    private readonly index: GroupIndex,
    private readonly mostKnown: number,
  ) {
    const highest = index.groups.map(([cardClass]) => cardClass);
    this.spans = ORDERED_DECK.map((each) => [highest.indexOf(each), highest.lastIndexOf(each)]);
    const { groupSize, places } = game.rules;
    this.mostAdded = groupSize === 'any' ? places : Math.min(places, groupSize);
  }

  begin(cards: readonly Card[]): void {
    this.steps = 0;
    this.known.clear();
    this.left.clear();
    for (const card of cards) this.left.put(this.game.groups.classes[card]);
  }

  take(group: Group): void {
    this.steps += STEPS_A_GROUP_TAKEN;
    for (const cardClass of group) this.left.take(cardClass);
  }

  putBack(group: Group): void {
    for (const cardClass of group) this.left.put(cardClass);
  }

  canAllLeave(): boolean {
    const { known } = this;
    const { low, high } = this.left;
    if ((low | high) === 0) return true;
    const before = known.get(low, high);
    if (before !== ABSENT) return before === 1;
    if (this.areTooMany()) return false;
    if (known.size >= this.mostKnown) return true;
    const can = this.highestCanLeave(low, high);
    known.set(low, high, can ? 1 : 0);
    return can;
  }

  /** The points that are left fix the number of sums, and each sum holds only so many cards. */
  private areTooMany(): boolean {
    let room = 0;
    for (const rank of this.game.groups.adding)
      room += this.left.counts[cardOf(rank, 0)] * (rank * this.mostAdded - this.game.rules.total);
    return room < 0;
  }

  /** The highest card must be in some group, so only those groups need be tried. */
  private highestCanLeave(low: number, high: number): boolean {
    const { index } = this;
    const highest = this.game.groups.classes[highestOf(low, high)];
    const [first, last] = this.spans[highest];
    for (let at = Math.max(0, first); at <= last; this.steps++) {
      const next = index.skip(at, low, high);
      if (next > at) {
        at = next;
        continue;
      }
      const group = index.groups[at++];
      if (group[0] !== highest) continue;
      this.take(group);
      const can = this.canAllLeave();
      this.putBack(group);
      if (can) return true;
    }
    return false;
  }
}
