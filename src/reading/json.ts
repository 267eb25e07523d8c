import { findNodeAtLocation, type ParseError, parse, parseTree } from 'jsonc-parser';
import { GAP } from '../cards/written-position.js';
import { AddendError } from '../util/errors.js';
import { isCard, isWholeCard, wordOf, wordsIn, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import {
  type Group,
  type Label,
  labelNamed,
  NEARLY_A_DECK,
  type Parser,
  type Passage,
  type Passages,
  passageOf,
  refusal,
  tellsOrder,
} from './labels.js';
import type { PlainTextParser } from './plain-text.js';
import type { Line } from './text-lines.js';

/** A list longer than this is parsed a stretch at a time. */
const STRETCH = 2 ** 16;
const LONGEST_VALUE = 2 ** 24;
const DEEPEST = 100;

/** Python's `['3C']` and a title in brackets are plain text. */
export const opensJson = (text: string): boolean =>
  /^\s*[[{][\s[{]*(?:["}]|$|[\d\s,[\]]+$)/.test(text.slice(0, 400));

/** Gathers lines into JSON values. What lies between the values, such as a footer, is plain text. */
export class JsonParser implements Parser {
  private value = { number: 0, text: '' };
  private open = '';
  private last = '';

  constructor(private readonly plain: PlainTextParser) {}

  add(line: Line): Passages {
    const { number, text } = line;
    if (this.open === '' && !opensJson(text)) return this.plain.add(line);
    // A value that was cut short must not swallow the next.
    if (this.open !== '' && /^[[{]/.test(text) && !'[]{}:'.includes(this.last))
      return [...this.end(), ...this.add(line)];
    this.value = { number: this.value.number || number, text: `${this.value.text}${text}\n` };
    this.scan(text);
    const { open, value } = this;
    if (open.length > DEEPEST || value.text.length > LONGEST_VALUE)
      throw new AddendError(
        'bad-deck',
        `The JSON at line ${value.number} is too big. Give each deal a line.`,
      );
    if (open === '') return this.end();
    if (value.text.length < STRETCH || !/^\{?\[$/.test(open) || !/,\s*$/.test(text)) return [];
    this.value = { number: number + 1, text: open.replace('{', '{"deals":') };
    return passagesIn(
      { ...value, text: `${value.text}]${'}'.repeat(open.length - 1)}` },
      this.plain.keepsGaps,
    );
  }

  end(): Passages {
    const { value } = this;
    [this.value, this.open] = [{ number: 0, text: '' }, ''];
    return value.text === '' ? [] : passagesIn(value, this.plain.keepsGaps);
  }

  /** Follows the brackets outside strings. */
  private scan(text: string): void {
    const marks = text.replace(/\\./g, '').replace(/"[^"]*"?/g, '"');
    for (const [mark] of marks.matchAll(/[[\]{}]/g)) {
      if (this.open.length <= DEEPEST)
        this.open = '[{'.includes(mark) ? this.open + mark : this.open.slice(0, -1);
    }
    this.last = marks.trimEnd().replace(/,$/, '').at(-1) ?? this.last;
  }
}

/** A passage for each deal in a value. A card's place is counted from the start of its deal. */
function passagesIn({ number, text }: Line, keepsGaps: boolean): Passage[] {
  // Offsets are asked for in order, so the line only moves on.
  let [line, lineEnd] = [number, text.indexOf('\n')];
  const lineAt = (offset: number): number => {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    return line;
  };
  const faults: ParseError[] = [];
  const value = valueIn(text, faults);
  if (faults.length > 0) {
    const at = { line: lineAt(Math.min(faults[0].offset, text.length - 1)) };
    return [refusal(new DeckError(at, 'This is not valid JSON. Check its commas, quotes and brackets.'))];
  }
  const key = isObject(value) ? Object.keys(value).find((key) => isListOfDeals(value[key])) : undefined;
  const { [key ?? '']: list = value, ...others } = key && isObject(value) ? value : {};
  if (!isListOfDeals(list)) {
    const groups = groupsIn(value, line, keepsGaps);
    return [{ ...passageOf(line, text, groups), isWhole: isObject(value) && !isCardObject(value) }];
  }
  const tree = parseTree(text);
  const nodes = tree && findNodeAtLocation(tree, key ? [key] : [])?.children;
  const name = key && !/^(?:deals|decks|games)$/i.test(key) ? key : 'deal 0';
  return list.map((item, at) => {
    const groups = groupsIn({ ...others, [name]: item }, lineAt(nodes?.[at]?.offset ?? 0), keepsGaps);
    return { ...passageOf(line, text, groups), isWhole: true };
  });
}

/** The built-in parser is several times quicker. The other allows comments and last commas, and places a fault. */
function valueIn(text: string, faults: ParseError[]): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parse(text.trimEnd().replace(/,$/, ''), faults, { allowTrailingComma: true });
  }
}

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const keyLike = (fields: Fields, name: RegExp): string =>
  Object.keys(fields).find((key) => name.test(key)) ?? '';
const isCardObject = (fields: Fields): boolean => keyLike(fields, RANK) !== '';
const isListOfDeals = (value: unknown): value is unknown[] =>
  Array.isArray(value) &&
  value.some(
    (item) =>
      (typeof item === 'object' || item.length >= NEARLY_A_DECK) &&
      wordsOf(groupsIn(item, 0, false)).length >= NEARLY_A_DECK,
  );

const RANK = /^(?:rank|value)$/i;
/** Fields that say nothing of where cards lie, though a value may look like a card. */
const REMARK = /^(?:game|id|name|seed|date|notes?|comments?|moves|solution|code|images?)$/i;
const PLACE = /^(?:row|col|column|pile|pos|position|place|order|index|x|y)$/i;

function groupsIn(value: unknown, line: number, keepsGaps: boolean, label?: Label): Group[] {
  const heading = label ? [{ line, label, words: [] }] : [];
  if (isObject(value)) return [...heading, ...fieldGroups(value, line, keepsGaps)];
  if (!Array.isArray(value))
    return [{ line, label, words: wordsIn(String(value ?? GAP), line, keepsGaps).words }];
  const cards = value.map((item) => wordOf(typeof item === 'object' ? '' : String(item), line));
  if (cards.every(isCard)) return [{ line, label, words: cards }];
  const groups = value.flatMap((item) => groupsIn(item, line, keepsGaps));
  if (!value.some(Array.isArray) && groups.every((group) => !group.label && group.words.length <= 1))
    return [{ line, label, words: wordsOf(groups).map((word) => ({ ...word, gap: ' ' })) }];
  if (label?.kind !== 'columns' && label?.kind !== 'rows') return [...heading, ...groups];
  const kind = label.kind === 'rows' ? 'row' : 'column';
  return groups.map((group, at) => ({ ...group, label: group.label ?? { ...label, kind, number: at + 1 } }));
}

/** Each field's name is a label. One that neither holds cards nor could place them is left out. */
function fieldGroups(fields: Fields, line: number, keepsGaps: boolean): Group[] {
  const rank = keyLike(fields, RANK);
  const suit = rank && keyLike(fields, /^suit$/i);
  return Object.entries(fields).flatMap(([key, value]): Group[] => {
    if (rank && key === rank) return groupsIn(`${value} ${fields[suit] ?? ''}`, line, keepsGaps);
    if ((suit && key === suit) || REMARK.test(key)) return [];
    const isScalar = typeof value !== 'object' || value === null;
    if (isScalar && (PLACE.test(key) || (value !== false && tellsOrder(`${key} ${value}`))))
      return [{ line, label: { kind: 'unknown', text: key }, words: [] }];
    const label = labelNamed(key);
    const groups = groupsIn(value, line, keepsGaps, label);
    if (label.kind === 'pass' || label.kind === 'turn') return groups;
    const words = wordsOf(groups);
    const isKnown = label.kind !== 'unknown' && label.kind !== 'deal';
    const mayBeCards = isScalar
      ? words.some(isWholeCard) || words.filter(isCard).length > 9
      : words.some(isCard);
    return mayBeCards || (isKnown && (isScalar ? words.some(isCard) : words.length > 0)) ? groups : [];
  });
}
