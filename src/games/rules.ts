import type { RankCode } from '../cards/card.js';

export const TRIO_PLACES = ['three-bottom', 'three-top', 'two-bottom-one-top', 'one-bottom-two-top'] as const;
/** Which cards of a pile make a trio. The top is the oldest card. */
export type TrioPlace = (typeof TRIO_PLACES)[number];

export interface TrioRules {
  readonly mechanic: 'trios';
  readonly piles: number;
  readonly openingRounds: number;
  readonly totals: readonly number[];
  /** The places allowed, in the order that habit tries them. */
  readonly places: readonly TrioPlace[];
  /** The order in which a trio's cards come out of the hand again. */
  readonly pickUp: 'bottom-first' | 'pile-order';
  /** `fixed` makes the first open trio the only legal move. */
  readonly choice: 'free' | 'fixed';
  readonly missForfeits: boolean;
  /** Where a trio goes. The standard form leaves out `under-hand`, so that rules without the field keep their text. */
  readonly taken?: 'under-hand' | 'discarded';
}

export interface ColumnRules {
  readonly mechanic: 'columns';
  readonly columns: number;
  readonly spares: number;
  readonly pairs: readonly (readonly [RankCode, RankCode])[];
}

export interface PyramidRules {
  readonly mechanic: 'pyramid';
  /** How many times the stock may be gone through. */
  readonly passes: number | 'unlimited';
  /** What must be gone for a win. */
  readonly goal: 'pyramid' | 'all-cards';
  /** The stock's top card lies face up, and may be taken. */
  readonly stockInPlay: boolean;
  /** A card may pair with the only card that covers it. */
  readonly pairsWithCover: boolean;
}

export interface CardSet {
  readonly ranks: readonly RankCode[];
  readonly suits: 'any' | 'same';
}

export interface GridRules {
  readonly mechanic: 'grid';
  readonly places: number;
  readonly total: number;
  /** The most cards that may be added up. */
  readonly groupSize: number | 'any';
  /** A rank that is in a set leaves only in sets. Every other rank is added up. */
  readonly sets: readonly CardSet[];
}

/** A game, as plain data for one mechanic. */
export type Rules = TrioRules | ColumnRules | PyramidRules | GridRules;

export type MechanicName = Rules['mechanic'];

export type RulesOf<Name extends MechanicName> = Extract<Rules, { readonly mechanic: Name }>;

/** The least and the most of each number. The most are what a phone can show and a solver can hold. */
export const LIMITS = {
  piles: [1, 10],
  openingRounds: [1, 6],
  totals: [3, 30],
  columns: [4, 13],
  spares: [0, 8],
  passes: [1, 9],
  places: [4, 20],
  total: [2, 30],
  groupSize: [2, 8],
  ranks: [1, 4],
} as const;
