import picocolors from 'picocolors';
import { type Card, isRed } from '../../cards/card.js';

const LINE_WIDTH = 80;

/** Picocolors' own test also colours pipes, on Windows and wherever `CI` is set. */
function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0';
  return process.stdout.isTTY === true && TERM !== 'dumb';
}

export const style: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  wantsColour(process.env),
);

export const inSuitColour = (card: Card, text: string): string => (isRed(card) ? style.red(text) : text);

/** Fills indented lines with words, which are never split. */
export function wrap(words: readonly string[], gap = ' '): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)}${gap}${word}`;
    if (lines.length > 0 && longer.length <= LINE_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(`  ${word}`);
  }
  return lines;
}

export const paragraph = (text: string): string[] => wrap(text.split(' '));
