import type { Card } from '../../../cards/card.js';
import { cardLabel, cardName, ORDERED_DECK } from '../../../cards/card.js';
import { capitalised, counted, listed } from '../../../cards/words.js';
import type { View, Zone } from '../../../games/game.js';
import type { Mark, Message } from '../../current/messages.js';
import type { Spot } from '../board.js';
import { isStack } from '../board.js';

export const MARK_WORDS: Readonly<Record<Mark, string>> = {
  look: 'marked to look at',
  play: 'marked to take',
  wrong: 'marked as a mistake',
  blocking: 'marked as blocking',
};

const END_CARDS = 3;
const NAMES_BY_LABEL = new Map(ORDERED_DECK.map((card) => [cardLabel(card), cardName(card)]));

export const cardNames = (cards: readonly Card[]): string => listed(cards.map(cardName));

/** `pile 3, 2 from the top`, counting from the nearer end. A zone that lies in a row has a left and a right. */
export function placeInWords(zone: string, index: number, spots: readonly Spot[]): string {
  const name = zone.toLowerCase();
  const { length } = spots;
  if (length === 1) return name;
  const [first, last] = spots[0].y === spots[length - 1].y ? ['left', 'right'] : ['top', 'bottom'];
  const [count, end] = index < (length - 1) / 2 ? [index + 1, first] : [length - index, last];
  return count === 1 ? `${name}, ${end}` : `${name}, ${count} from the ${end}`;
}

/** In a pile that is squared up, the top is the card that shows. */
export function placeInStack(zone: string, index: number, { length }: readonly Spot[]): string {
  const depth = length - 1 - index;
  return `${zone.toLowerCase()}, ${depth === 0 ? 'top' : `${depth} under the top`}`;
}

export function stackInWords({ name, cards }: Zone, size: number): string {
  if (size === 0) return `${name} is empty.`;
  const top = cards.length > 0 ? `. On top: ${cardNames(cards.slice(-1))}` : ', face down';
  return `${name}, ${counted(size, 'card')}${top}.`;
}

export function endsInWords({ name, cards }: Zone): string {
  if (cards.length === 0) return `${name} is empty.`;
  const size = `${name}, ${counted(cards.length, 'card')}`;
  if (cards.length <= 2 * END_CARDS) return `${size}: ${cardNames(cards)}.`;
  return `${size}. It starts with ${cardNames(cards.slice(0, END_CARDS))}. It ends with ${cardNames(cards.slice(-END_CARDS))}.`;
}

/** `four of clubs in pile 2; ace of spades and ten of hearts in pile 3` */
export function cardsByZone(cards: readonly Card[], { zones }: View, link: 'in' | 'to'): string {
  return zones
    .map((zone) => ({ zone, found: zone.cards.filter((card) => cards.includes(card)) }))
    .filter(({ found }) => found.length > 0)
    .map(
      ({ zone, found }) =>
        `${cardNames(found)} ${link} ${isStack(zone) ? 'the ' : ''}${zone.name.toLowerCase()}`,
    )
    .join('; ');
}

/** A message as it is spoken: its cards by name, what it highlights, and what it offers. */
export function messageInWords({ title, text, tone, marks, actions = [] }: Message): string {
  const heading = title?.replace(/[^.!?]$/, '$&.');
  const spoken = spelledOut(`${heading ?? ''} ${text}`).trim();
  if (tone === 'total') return spoken;
  const highlights = Object.entries(MARK_WORDS).map(([mark, words]) => {
    const cards = ORDERED_DECK.filter((card) => marks?.get(card) === mark);
    const isTold = cards.every((card) => spoken.includes(cardName(card)));
    return isTold ? '' : `${capitalised(words)}: ${cardNames(cards)}.`;
  });
  const offers =
    actions.length > 0 ? `Buttons: ${spelledOut(actions.map(({ label }) => label).join('; '))}.` : '';
  return sentences(spoken, ...highlights, offers);
}

export const sentences = (...parts: readonly string[]): string => parts.filter(Boolean).join(' ');

/** Screen readers pass over suit symbols, or call them "black heart suit". */
function spelledOut(text: string): string {
  return text.replace(/(10|[2-9AJQK])[♣♦♥♠]/g, (label) => NAMES_BY_LABEL.get(label) ?? label);
}
