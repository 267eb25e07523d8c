import { type Card, rankOf } from '../../cards/card.js';
import { bitsAt } from '../../util/lists.js';
import type { TrioPlace, TrioRules } from '../rules.js';

export type Pile = readonly Card[];
/** Three cards, in the order that they will come out of the hand again. */
export type Trio = readonly Card[];

export const CARDS_FROM_TOP: Readonly<Record<TrioPlace, number>> = {
  'three-bottom': 0,
  'two-bottom-one-top': 1,
  'one-bottom-two-top': 2,
  'three-top': 3,
};

export const pointsOf = (card: Card): number => Math.min(rankOf(card), 10);

export const totalOf = (cards: readonly Card[]): number =>
  cards.reduce((total, card) => total + pointsOf(card), 0);

/** Whether the cards' number and their total are those of some trios. It does not try to share them out. */
export function addUpAsTrios(totals: readonly number[], cards: readonly Card[]): boolean {
  let sums = new Set(cards.length % 3 === 0 ? [0] : []);
  for (let counted = 0; counted < cards.length; counted += 3)
    sums = new Set([...sums].flatMap((sum) => totals.map((total) => sum + total)));
  return sums.has(totalOf(cards));
}

export const sameValues = (first: readonly Card[], second: readonly Card[]): boolean =>
  first.length === second.length && first.every((card, index) => pointsOf(card) === pointsOf(second[index]));

/** The cards at each allowed place, in habit order, whatever they add up to. */
export function candidates(rules: TrioRules, pile: Pile): Trio[] {
  if (pile.length < 3) return [];
  return pile.length === 3 ? [pile] : rules.places.map((place) => trioAt(rules, pile, CARDS_FROM_TOP[place]));
}

export function trioAt(rules: TrioRules, pile: Pile, fromTop: number): Trio {
  const first = rules.pickUp === 'bottom-first' ? fromTop : 0;
  return [
    endCard(pile, fromTop, first % 3),
    endCard(pile, fromTop, (first + 1) % 3),
    endCard(pile, fromTop, (first + 2) % 3),
  ];
}

/** One of the three cards at a place, counted down the pile. */
const endCard = (pile: Pile, fromTop: number, index: number): Card =>
  pile[index < fromTop ? index : pile.length - 3 + index];

const NO_TRIOS: readonly Trio[] = [];

/** Finds the trios that may be taken from a pile during its visit, in habit order. */
export function trioFinder(rules: TrioRules): (pile: Pile) => readonly Trio[] {
  const places = rules.places.map((place) => CARDS_FROM_TOP[place]);
  const totals = bitsAt(rules.totals);
  return (pile) => {
    const addingUp = pile.length < 3 ? 0 : placesAddingUp(pile, totals);
    if (addingUp === 0) return NO_TRIOS;
    if (pile.length === 3) return [pile];
    let trios = NO_TRIOS;
    for (const fromTop of places) {
      if (!(addingUp & (1 << fromTop))) continue;
      const trio = trioAt(rules, pile, fromTop);
      if (rules.choice === 'fixed') return [trio];
      trios = trios.length > 0 ? [...trios, trio] : [trio];
    }
    return trios;
  };
}

/** A bit for each place, numbered by its cards from the top. Each swaps one card of the last for a top one. */
function placesAddingUp(pile: Pile, totals: number): number {
  const bottom = pile.length - 3;
  let total = pointsOf(pile[bottom]) + pointsOf(pile[bottom + 1]) + pointsOf(pile[bottom + 2]);
  let places = (totals >> total) & 1;
  for (let swapped = 0; swapped < 3; swapped++) {
    total += pointsOf(pile[swapped]) - pointsOf(pile[bottom + swapped]);
    places |= ((totals >> total) & 1) << (swapped + 1);
  }
  return places;
}

export const openTrios = (rules: TrioRules, pile: Pile): readonly Trio[] => trioFinder(rules)(pile);
