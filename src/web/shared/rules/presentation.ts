import type { ComponentType } from 'preact';
import { type Card, rankOf } from '../../../cards/card.js';
import type { Rules } from '../../../games/rules.js';
import { sum } from '../../../util/lists.js';

/** How one mechanic is explained and set up. */
export interface Presentation<Some extends Rules> {
  examples(rules: Some): Example[];
  /** A line that tells one house rule from another. */
  gist(rules: Some): string;
  /** What the form calls each field. The type demands a label for every one. */
  readonly labels: Readonly<Record<Exclude<keyof Some, 'mechanic'>, string>>;
  readonly Form: ComponentType<FormProps<Some>>;
}

export interface FormProps<Some extends Rules> {
  readonly rules: Some;
  change(change: Partial<Some>): void;
}

/** A picture of one move, made from the rules so that it can never disagree with them. */
export interface Example {
  readonly caption: string;
  readonly piles: readonly (readonly Card[])[];
  readonly taken: readonly Card[];
  /** A card that lies under the piles, as in a pyramid. */
  readonly under?: Card;
  /** Its one pile lies from left to right. */
  readonly isRow?: boolean;
}

export function sumExample(cards: readonly Card[]): Example {
  const ranks = cards.map(rankOf);
  const caption = cards.length > 1 ? `${ranks.join(' + ')} = ${sum(ranks)}` : `${ranks[0]}, alone`;
  return sideBySide(caption, cards);
}

export function sideBySide(caption: string, taken: readonly Card[]): Example {
  return { caption, piles: taken.map((card) => [card]), taken };
}
