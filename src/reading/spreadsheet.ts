import { DECK_SIZE } from '../cards/card.js';
import { isCard, isWholeCard, wordsOf } from './card-words.js';
import { isLabel } from './labels.js';
import { phrasesIn } from './phrases.js';
import type { Line } from './text-lines.js';

/* A spreadsheet may have columns that are not cards: ids, dates, row numbers, notes. */

const NUMBERED = /^([a-z_ ]*)\d{1,2}\W?$/i;
const WHOLE_DECK = /^(?:deck|cards|layout)$/i;
const ROW_NUMBER = /^(?:row|col|column|pile)$/i;

interface Columns {
  readonly separator: string;
  /** For each cell that holds no cards, its heading. */
  readonly others: readonly (string | undefined)[];
}

/** Takes out the cells that a header says are not cards. */
export class SpreadsheetFilter {
  private columns: Columns | undefined;

  cardsOf(line: Line): Line {
    const header = columnsIn(line.text);
    this.columns = header ?? this.columns;
    if (!this.columns?.others.some((name) => name !== undefined)) return line;
    const { separator, others } = this.columns;
    const cells = cellsIn(line.text, separator);
    const fitsHeader = cells.length > others.indexOf(undefined) && !cells.slice(others.length).some(Boolean);
    if (!fitsHeader || cells.length === 1) return line;
    // Whatever its heading, a cell of whole cards is never dropped.
    const kept = cells.filter((cell, at) => others[at] === undefined || holdsCards(cell));
    const labels = header ? [] : cells.map((cell, at) => labelIn(cell, others[at]));
    return { ...line, text: labels.join('') + kept.join(separator) };
  }
}

function labelIn(cell: string, heading: string | undefined): string {
  if (heading === undefined) return '';
  if (ROW_NUMBER.test(heading) && /^\d+$/.test(cell)) return `${heading} ${cell}:`;
  return isLabel(cell) && !/^(?:deal|deck)/i.test(cell) ? `${cell.replace(':', '')}:` : '';
}

function holdsCards(text: string): boolean {
  const words = wordsOf(phrasesIn({ number: 1, text }));
  return words.length > 0 && words.every(isWholeCard);
}

function columnsIn(text: string): Columns | undefined {
  if (!/(?:deck|cards|layout|[a-z_ ,;\t"]1)["\s]*(?:[,;\t]|$)/i.test(text.slice(0, 1000))) return undefined;
  const separator = /[,;\t]/.exec(text)?.[0];
  if (!separator) return undefined;
  const names = cellsIn(text, separator);
  const stems = names.map((name) => NUMBERED.exec(name)?.[1]);
  const stem = stems.find((each, at) => each !== undefined && each === stems[at + 2]);
  const numbers = names
    .filter((_, at) => stem !== undefined && stems[at] === stem)
    .map((name) => Number(name.replace(/\D/g, '')));
  const isNumbered =
    numbers.length > 2 && numbers.sort((a, b) => a - b).every((n, at) => n === numbers[0] + at);
  if (!(isNumbered || names.some((name) => WHOLE_DECK.test(name)))) return undefined;
  const holds = (name: string): boolean =>
    WHOLE_DECK.test(name) ||
    (isNumbered && NUMBERED.exec(name)?.[1] === stem) ||
    (isLabel(name) && !ROW_NUMBER.test(name) && !/^deal$/i.test(name)) ||
    // Beside a table, a column with no heading may be the spares.
    (name === '' && numbers.length < DECK_SIZE);
  const others = names.map((name) => (holds(name) ? undefined : name));
  const words = wordsOf(phrasesIn({ number: 1, text: others.join(' ') }));
  const isHeader = !words.some(isCard) && !text.includes(':') && !/^\s*# /.test(text);
  return isHeader ? { separator, others } : undefined;
}

/** A separator between quotes is text. */
function cellsIn(text: string, separator: string): string[] {
  return text
    .split('"')
    .map((part, at) => (at % 2 === 0 ? part.replaceAll(separator, '\n') : part))
    .join('')
    .split('\n')
    .map((cell) => cell.trim());
}
