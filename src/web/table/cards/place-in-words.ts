import type { Mark } from '../../session/mode.js';
import type { Spot } from '../boards/board.js';

/* The parts of a card's spoken name that follow its rank and suit. */

export const MARK_WORDS: Readonly<Record<Mark, string>> = {
  look: 'marked to look at',
  play: 'marked to take',
  wrong: 'marked as a mistake',
  blocking: 'marked as blocking',
};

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
