import Papa from 'papaparse';
import { quote } from '../util/errors.js';
import { isCard, isWholeCard, type Word, wordOf, wordsIn } from './card-words.js';
import { DeckError } from './deck-error.js';
import {
  type Label,
  labelNamed,
  NEARLY_A_DECK,
  notUnderstood,
  type Parser,
  type Passage,
  type Passages,
  passageOf,
  tellsOrder,
} from './labels.js';
import { type PlainTextParser, textPassage } from './plain-text.js';
import type { Shape } from './shape.js';
import type { Line } from './text-lines.js';

const LONGEST_ROW = 2 ** 16;

/** What the cells under a heading hold. `place` is a number that orders the cards, and `other` is not known. */
interface Heading {
  readonly holds: 'cards' | 'suit' | 'row' | 'column' | 'place' | 'remark' | 'other';
  readonly text: string;
  readonly label?: Label;
  /** Of `Card 7`. */
  readonly number?: number;
}

const parsed = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  Papa.parse(text, { delimiter, newline: '\r' });
const cellsOf = ({ data }: Papa.ParseResult<string[]>): string[] =>
  (data[0] ?? []).map((cell) => cell.trim());
const namesPlaces = (names: readonly string[], kinds: RegExp): boolean =>
  names.filter((name) => kinds.test(labelNamed(name).kind)).length > 1;

/** The rows under a line of headings. Each card belongs to the heading above it, or to the numbers beside it. */
export class SpreadsheetParser implements Parser {
  private rows = 0;
  /** A row with a quote still open. */
  private unfinished: Line | undefined;

  private constructor(
    private readonly delimiter: string,
    private headings: readonly Heading[],
    private readonly shape: Shape,
    private readonly plain: PlainTextParser,
  ) {}

  /** If `title` is headings: it names places, or it has a cell over each cell of the line below. */
  static under(title: string, below: string, shape: Shape, plain: PlainTextParser): Parser | undefined {
    const { delimiter } = Papa.parse(title, { delimitersToGuess: [',', ';', '\t', '|'] }).meta;
    const [names, cells] = [title, below].map((text) => cellsOf(parsed(text, delimiter)));
    const covers =
      cells.length > 1 && cells.findLastIndex(Boolean) < names.length && !/[:.)]$/.test(cells[0]);
    const isSheet = covers || (delimiter !== '|' && namesPlaces(names, /^(?:column|row|rest)$/));
    if (!isSheet || names.filter(Boolean).length < 2) return undefined;
    return new SpreadsheetParser(delimiter, headingsOf(names, shape), shape, plain);
  }

  add(line: Line): Passages {
    const { unfinished } = this;
    // A quote that is never closed must not swallow the deals after it.
    if (unfinished && (unfinished.text.length > LONGEST_ROW || isDeck(wordsIn(line.text, 0).words)))
      return [...this.end(), ...this.add(line)];
    const row = unfinished ? { ...unfinished, text: `${unfinished.text}\n${line.text}` } : line;
    const result = parsed(row.text, this.delimiter);
    this.unfinished = result.errors.some(({ code }) => code === 'MissingQuotes') ? row : undefined;
    return this.unfinished ? [] : [this.passageIn(row, cellsOf(result))];
  }

  end(): Passages {
    const row = this.unfinished;
    this.unfinished = undefined;
    return row ? [this.passageIn(row, cellsOf(parsed(row.text, this.delimiter)))] : [];
  }

  private passageIn(row: Line, cells: readonly string[]): Passage | undefined {
    const { headings, shape, plain } = this;
    const { number: line, text } = row;
    if (headings.every((heading, at) => heading.text === cells[at])) return undefined;
    const { found, numbers, asides, own } = sortCells(cells, headings, line, plain.keepsGaps);
    const words = found.flatMap(({ words }) => words);
    const isWhole = isDeck(words);
    if (!isWhole) {
      const asText = textPassage(row, plain.keepsGaps);
      if (asText?.isProse && namesPlaces(cells, /^(?!unknown|deal)/)) {
        this.headings = headingsOf(cells, shape);
        return undefined;
      }
      const isRow = words.some(isWholeCard) || /^\d+$/.test(cells[0]);
      // A title, a footer or a labelled line may stand among the rows.
      if (!asText || (asText.isProse && !isRow) || (cells[0].includes(':') && asText.groups[0].label))
        return asText;
    }
    const beside = isWhole ? undefined : (own ?? labelOf(numbers, shape));
    const down = numbers.place ?? (own?.kind === 'row' ? own.number : numbers.row) ?? ++this.rows;
    const groups: { line: number; label?: Label; words: Word[]; order: number }[] = [];
    for (const { heading, words } of found.toSorted(
      (one, other) => (one.heading.number ?? 0) - (other.heading.number ?? 0),
    )) {
      // A blank heading goes on with the one before, unless that is a column that runs down the sheet.
      const above =
        heading.text === '' && heading.label?.kind === 'column' && !isWhole ? undefined : heading.label;
      const isAbove =
        above && above.kind !== 'deck' && (!own || own.kind === 'row' || above.kind === 'unknown');
      const label = isAbove ? above : (beside ?? above);
      const order =
        label?.kind === 'row' && label === beside ? (numbers.column ?? numbers.place ?? ++this.rows) : down;
      const last = groups.at(-1);
      if (words[0]) words[0].gap = ',';
      if (last && last.label === label) last.words.push(...words);
      else groups.push({ line, label, words, order });
    }
    const telling = [...asides].find(
      ([name, cell]) => tellsOrder(`${name} ${cell}`) && !/^(?:no|false|0)$/i.test(cell),
    );
    const unnumbered = headings.find(
      ({ holds }) => (holds === 'column' || holds === 'place') && !(holds in numbers),
    );
    const error = telling
      ? notUnderstood(line, telling.join(' '))
      : unnumbered && !isWhole && !own
        ? new DeckError({ line }, `Give a whole number under ${quote(unnumbered.text)}.`)
        : undefined;
    return {
      ...passageOf(line, text, groups),
      asides,
      error,
      isWhole: isWhole || (words.length === 0 && !own),
    };
  }
}

const isDeck = (words: readonly Word[]): boolean => words.filter(isCard).length >= NEARLY_A_DECK;

function headingsOf(names: readonly string[], shape: Shape): Heading[] {
  const labels = names.map(labelNamed);
  // More columns than the game has are a spreadsheet's own, and only count the cards.
  const hasColumns =
    labels.filter(({ kind, number }) => kind === 'column' && number).length <= shape.columns.length;
  const series = names.filter((name) => /^(?:c|p|pos|position|place|slot|field|v|x|)[ _#]*\d+$/i.test(name));
  const headings = labels.map((label): Heading => {
    const { kind, number, text } = label;
    if (number === undefined && (kind === 'row' || kind === 'column')) return { holds: kind, text };
    const isPlain =
      kind === 'deck' || (kind === 'column' && !hasColumns) || (series.length > 2 && series.includes(text));
    if (isPlain || /^(?:rank|value)$/i.test(text))
      return { holds: 'cards', text, number, label: /^deck$/i.test(text) ? label : undefined };
    if (kind !== 'unknown' && kind !== 'deal') return { holds: 'cards', text, label };
    if (/^(?:pos|position|place|order)$/i.test(text)) return { holds: 'place', text };
    if (/^(?:notes?|comments?|remarks?|date|time|moves)$/i.test(text)) return { holds: 'remark', text };
    return {
      holds: /^suit$/i.test(text) ? 'suit' : 'other',
      text,
      label: text && kind === 'unknown' ? label : undefined,
    };
  });
  // A number that is left out or given twice would move a card.
  const plain = headings.filter(({ holds, label }) => holds === 'cards' && !label);
  const numbers = plain.map(({ number = 0 }) => number).sort((one, other) => one - other);
  const odd = numbers.find((number, at) => at > 0 && number > 0 && number !== numbers[at - 1] + 1);
  return headings.map((each) =>
    odd && each.number === odd ? { ...each, label: { kind: 'unknown', text: each.text } } : each,
  );
}

interface Row {
  readonly found: { readonly heading: Heading; readonly words: Word[] }[];
  readonly numbers: { row?: number; column?: number; place?: number };
  readonly asides: Map<string, string>;
  /** A cell such as `Spares`, which labels its own row. */
  own?: Label;
}

function sortCells(
  cells: readonly string[],
  headings: readonly Heading[],
  line: number,
  keepsGaps: boolean,
): Row {
  const row: Row = { found: [], numbers: {}, asides: new Map() };
  const suit = cells[headings.findIndex(({ holds }) => holds === 'suit')] ?? '';
  let heading: Heading = { holds: 'other', text: '' };
  for (const [at, cell] of cells.entries()) {
    if (headings[at]?.text) heading = headings[at];
    else heading = heading.holds === 'cards' ? { ...heading, text: '' } : { holds: 'other', text: '' };
    const { holds, text } = heading;
    if (cell === '' || holds === 'remark' || holds === 'suit') continue;
    const card = wordOf(cell, line);
    const words = isWholeCard(card)
      ? [card]
      : wordsIn(holds === 'cards' ? `${cell} ${suit}` : cell, line, keepsGaps).words;
    const label = words.some(isWholeCard) ? undefined : labelNamed(cell);
    if (label && !['unknown', 'deal', 'deck'].includes(label.kind)) row.own = label;
    else if (holds === 'cards') row.found.push({ heading, words });
    else if ((words.length > 0 && words.every(isWholeCard)) || isDeck(words))
      row.found.push({
        heading: holds === 'other' ? heading : { holds, text, label: { kind: 'unknown', text } },
        words,
      });
    else if (holds !== 'other' && Number.isInteger(Number(cell))) row.numbers[holds] = Number(cell);
    else row.asides.set(text || cell.replace(/^\d+$/, 'The first column'), cell);
  }
  return row;
}

/** The label that a row's numbers give its cards. */
function labelOf({ row, column, place }: Row['numbers'], { columns }: Shape): Label | undefined {
  if (column !== undefined && (columns.length > 0 || row === undefined))
    return { kind: 'column', number: column, text: 'Column' };
  if (row !== undefined) return { kind: 'row', number: row, text: 'Row' };
  return place === undefined ? undefined : { kind: 'deck', text: 'Position' };
}
