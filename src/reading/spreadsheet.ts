import Papa from 'papaparse';
import { quote } from '../util/errors.js';
import { isCard, isWholeCard, type Word, wordOf, wordsIn, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import {
  type Group,
  type Label,
  labelNamed,
  NEARLY_A_DECK,
  notUnderstood,
  type Passage,
  tellsOrder,
} from './labels.js';
import { textPassage } from './plain-text.js';
import type { Shape } from './shape.js';
import type { Line } from './text-lines.js';

/** What the cells under a heading hold. `place` is a number that orders the cards, and `other` is not known. */
interface Heading {
  readonly holds: 'cards' | 'suit' | 'row' | 'column' | 'place' | 'remark' | 'blank' | 'other';
  readonly text: string;
  readonly label?: Label;
  /** Of `Card 7`. */
  readonly number?: number;
}

const cellsIn = (text: string, delimiter: string): string[] =>
  (Papa.parse<string[]>(text, { delimiter, newline: '\r' }).data[0] ?? []).map((cell) => cell.trim());
const filled = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1;

/** The rows under a line of headings. Each card belongs to the heading above it, or to the numbers beside it. */
export class Spreadsheet {
  private rows = 0;

  private constructor(
    private readonly delimiter: string,
    private readonly headings: readonly Heading[],
    private readonly shape: Shape,
  ) {}

  /** If `prose` is headings: it names places, or it has a cell over each cell of the line below. */
  static under(prose: string, below: string, shape: Shape): Spreadsheet | undefined {
    const { delimiter } = Papa.parse(prose, { delimitersToGuess: [',', ';', '\t', '|'] }).meta;
    const names = cellsIn(prose, delimiter);
    const labels = names.map(labelNamed);
    const isPlace = ({ kind }: Label): boolean => kind === 'column' || kind === 'row' || kind === 'rest';
    const covers = below.includes(delimiter) && filled(cellsIn(below, delimiter)) <= names.length;
    if (
      names.filter(Boolean).length < 2 ||
      !(covers || (delimiter !== '|' && labels.filter(isPlace).length > 1))
    )
      return undefined;
    // More columns than the game has are a spreadsheet's own, and only count the cards.
    const hasColumns =
      labels.filter(({ kind, number }) => kind === 'column' && number).length <= shape.columns.length;
    const stemOf = (name: string): string => name.replace(/\d+$/, '#');
    const headings = labels.map((label): Heading => {
      const { kind, number, text } = label;
      const isSeries =
        number !== undefined && names.filter((name) => stemOf(name) === stemOf(text)).length > 2;
      const isPlain =
        kind === 'deck' ||
        (kind === 'column' && !hasColumns) ||
        (kind === 'unknown' &&
          isSeries &&
          /^(?:c|p|pos|position|place|slot|field|v|x|)[ _#]*\d+$/i.test(text));
      if (number === undefined && (kind === 'row' || kind === 'column')) return { holds: kind, text };
      if (isPlain || /^(?:rank|value)$/i.test(text))
        return { holds: 'cards', text, number, label: /^deck$/i.test(text) ? label : undefined };
      if (kind !== 'unknown' && kind !== 'deal') return { holds: 'cards', text, label };
      if (/^(?:pos|position|place|order)$/i.test(text)) return { holds: 'place', text };
      if (/^(?:notes?|comments?|remarks?|date|time|moves)$/i.test(text)) return { holds: 'remark', text };
      return { holds: text === '' ? 'blank' : /^suit$/i.test(text) ? 'suit' : 'other', text };
    });
    return new Spreadsheet(delimiter, headings, shape);
  }

  /** Whether a quoted cell runs on to the next line. */
  isUnfinished(text: string): boolean {
    const { delimiter } = this;
    return (
      text.includes('"') &&
      Papa.parse(text, { delimiter, newline: '\r' }).errors.some(({ code }) => code === 'MissingQuotes')
    );
  }

  passageIn(row: Line, keepsGaps: boolean): Passage | undefined {
    const { headings, shape } = this;
    const { number: line, text } = row;
    const cells = cellsIn(text, this.delimiter);
    const suit = cells[headings.findIndex(({ holds }) => holds === 'suit')] ?? '';
    const asides = new Map<string, string>();
    const numbers: { row?: number; column?: number; place?: number } = {};
    const found: { heading: Heading; merged?: Heading; words: Word[] }[] = [];
    let own: Label | undefined;
    let over: Heading | undefined;
    for (const [at, cell] of cells.entries()) {
      const heading: Heading = headings[at] ?? { holds: 'blank', text: '' };
      const { holds } = heading;
      if (holds !== 'blank') over = heading;
      if (cell === '' || holds === 'remark' || holds === 'suit') continue;
      const card = wordOf(cell, line, 1);
      const words = isWholeCard(card)
        ? [card]
        : wordsIn(holds === 'cards' && suit ? `${cell} ${suit}` : cell, line, keepsGaps).words;
      const label = words.some(isWholeCard) ? undefined : labelNamed(cell);
      if (label && !['unknown', 'deal', 'deck'].includes(label.kind)) own = label;
      else if (holds === 'cards' || (holds === 'blank' && over?.holds === 'cards'))
        found.push({ heading, merged: over, words });
      else if (
        (words.length > 0 && words.every(isWholeCard)) ||
        words.filter(isCard).length >= NEARLY_A_DECK
      ) {
        const isPlain = holds === 'blank' || labelNamed(heading.text).kind === 'deal';
        found.push({
          heading: isPlain ? heading : { ...heading, label: { kind: 'unknown', text: heading.text } },
          words,
        });
      } else if (
        (holds === 'row' || holds === 'column' || holds === 'place') &&
        Number.isInteger(Number(cell))
      )
        numbers[holds] = Number(cell);
      else asides.set(heading.text || cell.replace(/^\d+$/, 'The first column'), cell);
    }
    const words = wordsOf(found);
    const isWhole = words.length >= NEARLY_A_DECK;
    if (!isWhole) {
      const plain = textPassage(row, keepsGaps);
      const isRow = words.some(isWholeCard) || /^\d+$/.test(cells[0]);
      if (!plain || (plain.isProse && !isRow) || (cells[0].includes(':') && plain.groups[0].label))
        return plain;
    }
    for (const [at, word] of words.entries()) word.place = at + 1;
    const order = numbers.place ?? (own?.kind === 'row' ? own.number : numbers.row) ?? 1 + this.rows++;
    const unnumbered = headings.find(
      ({ holds }) => (holds === 'column' || holds === 'place') && !(holds in numbers),
    );
    const fault =
      unnumbered && !isWhole && !own
        ? new DeckError({ line }, `Give a whole number under ${quote(unnumbered.text)}.`)
        : undefined;
    const across = numbers.column !== undefined && (shape.columns.length > 0 || numbers.row === undefined);
    const kind = across
      ? 'column'
      : numbers.row !== undefined
        ? 'row'
        : numbers.place !== undefined
          ? 'deck'
          : undefined;
    const beside: Label | undefined = isWhole
      ? undefined
      : (own ?? (kind && { kind, number: across ? numbers.column : numbers.row, text: kind }));
    const groups: Group[] = [];
    for (const { heading, merged, words } of found.toSorted(
      (one, other) => (one.heading.number ?? 0) - (other.heading.number ?? 0),
    )) {
      // A blank heading goes on with the one before, unless that is a column that runs down the sheet.
      const above =
        heading.label ?? (isWhole || merged?.label?.kind !== 'column' ? merged?.label : undefined);
      const isAbove =
        above && above.kind !== 'deck' && (!own || own.kind === 'row' || above.kind === 'unknown');
      const label = isAbove ? above : (beside ?? above);
      const last = groups.at(-1);
      if (words[0]) words[0].gap = last ? ',' : '\n';
      if (last && last.label === label) (last.words as Word[]).push(...words);
      else
        groups.push({
          line,
          label,
          words,
          order:
            label?.kind === 'row' && label === beside
              ? (numbers.column ?? numbers.place ?? this.rows++)
              : order,
        });
    }
    const telling = [...asides].find(
      (aside) => tellsOrder(aside.join(' ')) && !/^(?:no|false|0)$/i.test(aside[1]),
    );
    return {
      line,
      text,
      groups,
      words: wordsOf(groups),
      asides,
      isWhole: isWhole || (words.length === 0 && !own),
      error: telling ? notUnderstood(line, telling.join(' ')) : fault,
    };
  }
}
