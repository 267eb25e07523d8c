import { createScanner, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { GAP } from '../cards/written-position.js';
import { AddendError } from '../util/errors.js';
import { isCard, isWholeCard, type Word, wordOf, wordsIn, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import { type Group, type Label, labelNamed, NEARLY_A_DECK, type Passage, tellsOrder } from './labels.js';
import type { Line } from './text-lines.js';

/** A list longer than this is parsed a stretch at a time. */
const STRETCH = 2 ** 16;
const LONGEST_VALUE = 2 ** 24;
const DEEPEST = 100;

/** A value on one line needs no scanning for its end. */
const isBalanced = (text: string): boolean => {
  const opened = text.split(/[[{]/).length;
  return opened < DEEPEST && /[\]}]$/.test(text) && opened === text.split(/[\]}]/).length;
};

/** Gathers lines into JSON values. */
export class JsonValues {
  private value = { number: 0, text: '' };
  private open = '';
  private last = '';

  /** Python's `['3C']` and a title in brackets are plain text. */
  takes({ text }: Line): boolean {
    return this.open !== '' || /^\s*[[{][\s[{]*(?:["}]|$|[\d\s,[\]]+$)/.test(text.slice(0, 400));
  }

  *add(line: Line): Generator<Line> {
    // A value that was cut short must not swallow the next.
    if (/^[[{]/.test(line.text) && !'[]{}:'.includes(this.last)) yield* this.end();
    if (this.value.text === '') this.value.number = line.number;
    this.value.text += `${line.text}\n`;
    if (this.open === '' && isBalanced(line.text)) return yield* this.end();
    const scanner = createScanner(line.text, true);
    for (scanner.scan(); scanner.getTokenOffset() < line.text.length; scanner.scan()) {
      const mark = line.text[scanner.getTokenOffset()];
      if (mark === '[' || mark === '{') this.open += mark;
      else if (mark === ']' || mark === '}') this.open = this.open.slice(0, -1);
      if (mark !== ',') this.last = mark;
      if (this.open.length > DEEPEST)
        throw new AddendError('bad-deck', `The JSON at line ${line.number} is nested too deeply.`);
    }
    const { open, value } = this;
    if (open === '') yield* this.end();
    else if (value.text.length > STRETCH && /^\{*\[$/.test(open) && /,\s*$/.test(line.text)) {
      yield { ...value, text: `${value.text}]${'}'.repeat(open.length - 1)}` };
      this.value = { number: line.number + 1, text: open.replaceAll('{', '{"deals":') };
    } else if (value.text.length > LONGEST_VALUE) {
      throw new AddendError(
        'bad-deck',
        `The JSON at line ${value.number} is too long. Give each deal a line.`,
      );
    }
  }

  *end(): Generator<Line> {
    const { value } = this;
    [this.value, this.open] = [{ number: 0, text: '' }, ''];
    if (value.text !== '') yield value;
  }
}

/** Fields that say nothing of where cards lie, though a value may look like a card. */
const REMARK = /^(?:game|id|name|seed|date|notes?|comments?|moves|solution|code|images?)$/i;

/** The built-in parser is several times quicker, and a value on one line needs no offsets. */
function treeOfLine(text: string): Node | undefined {
  const nodeOf = (value: unknown): Node => {
    if (typeof value !== 'object' || value === null) return { type: 'string', value, offset: 0, length: 0 };
    const children = Array.isArray(value) ? value.map(nodeOf) : Object.entries(value).map(nodeOf);
    return { type: Array.isArray(value) ? 'array' : 'object', children, offset: 0, length: 0 };
  };
  try {
    return text.indexOf('\n') === text.length - 1 ? nodeOf(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}

/** A passage for each deal in a value. */
export function jsonPassages({ number, text }: Line, keepsGaps: boolean): Passage[] {
  // Values are visited in order, so the line only moves on.
  let [line, lineEnd, place] = [number, text.indexOf('\n'), 0];
  const lineAt = (offset: number): number => {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1))
      [line, place] = [line + 1, 0];
    return line;
  };
  const groupOf = (node: Node, written: string, label?: Label): Group => {
    const card = wordOf(written, lineAt(node.offset), 0);
    const words = isCard(card) ? [card] : wordsIn(written, line, keepsGaps).words;
    for (const word of words) [word.place, word.gap] = [++place, ' '];
    return { line, label, words };
  };
  const fieldsOf = (node: Node): [string, Node][] =>
    (node.children ?? []).map(({ children: [key, value] = [] }) => [key.value, value]);

  /** The groups of each deal in the node. Anything but a list of deals gives one entry. */
  function dealsIn(node: Node, label?: Label): Group[][] {
    if (node.type === 'object') return objectDeals(node, label);
    if (node.type !== 'array') return [[groupOf(node, String(node.value ?? GAP), label)]];
    const start = lineAt(node.offset);
    const before = [line, lineEnd, place];
    const words = (node.children ?? []).map(({ value, offset }) =>
      wordOf(String(value), lineAt(offset), ++place),
    );
    if (words.every(isCard)) return [[{ line: start, label, words }]];
    [line, lineEnd, place] = before;
    const items = (node.children ?? []).flatMap((child) => dealsIn(child));
    if (items.some((groups) => groups.length > 0 && wordsOf(groups).length >= NEARLY_A_DECK)) {
      return items.map((groups) =>
        label?.kind === 'unknown' && !/^de(?:al|ck)s$|^games$/i.test(label.text)
          ? [{ line: start, label, words: [] }, ...groups]
          : groups,
      );
    }
    const groups = items.flat();
    const isFlat =
      !node.children?.some(({ type }) => type === 'array') &&
      groups.every((group) => !group.label && group.words.length <= 1);
    if (isFlat) return [[{ line: start, label, words: wordsOf(groups) }]];
    const kind = label?.kind === 'columns' ? 'column' : label?.kind === 'rows' ? 'row' : undefined;
    if (!kind || !label) return [label ? [{ line: start, label, words: [] }, ...groups] : groups];
    return [
      groups.map((group, at) => ({
        ...group,
        label: group.label ?? { kind, number: at + 1, text: label.text },
      })),
    ];
  }

  function objectDeals(node: Node, label?: Label): Group[][] {
    const fields = fieldsOf(node);
    const [rank, suit] = [/^(?:rank|value)$/i, /^suit$/i].map(
      (name) => fields.find(([key]) => name.test(key))?.[1],
    );
    const groups: Group[] = label ? [{ line: lineAt(node.offset), label, words: [] }] : [];
    const deals: Group[][] = [];
    if (rank) groups.push(groupOf(rank, `${rank.value} ${suit?.value ?? ''}`));
    for (const [key, value] of fields) {
      if (value === rank || (rank && value === suit) || REMARK.test(key)) continue;
      const field = labelNamed(key);
      const found = dealsIn(value, field);
      const words: Word[] = found.length > 1 ? [] : wordsOf(found[0]);
      const isScalar = !value.children;
      const isPlace =
        /^(?:row|col|column|pile|pos|position|place|order|index|x|y)$/i.test(key) ||
        (value.value !== false && tellsOrder(`${key} ${value.value}`));
      const isCount = field.kind === 'pass' || field.kind === 'turn';
      const isKnown = field.kind !== 'unknown' && field.kind !== 'deal';
      if (found.length > 1) deals.push(...found);
      else if (isScalar && isPlace) groups.push({ line, label: { kind: 'unknown', text: key }, words: [] });
      else if (
        isCount ||
        words.some(isWholeCard) ||
        (words.some(isCard) && (isKnown || !isScalar || words.length > 9))
      )
        groups.push(...found[0]);
      else if (isKnown && !isScalar && words.length > 0) groups.push(...found[0]);
    }
    return deals.length > 0 ? deals.map((deal) => [...groups, ...deal]) : [groups];
  }

  const faults: ParseError[] = [];
  const tree = treeOfLine(text) ?? parseTree(text, faults, { allowTrailingComma: true });
  // Values may stand one to a line, with commas between.
  const fault = faults.find(
    ({ offset }) => !tree || offset < tree.offset + tree.length || text.slice(offset).trim() !== ',',
  );
  if (fault || !tree) {
    const error = new DeckError(
      { line: lineAt(Math.min(fault?.offset ?? 0, text.length - 1)) },
      'This is not valid JSON. Check its commas, quotes and brackets.',
    );
    return [{ line: number, text, groups: [], words: [], isWhole: true, error }];
  }
  const deals = dealsIn(tree);
  return deals.map((groups) => {
    for (const { words } of groups) if (words[0]) words[0].gap = '\n';
    const isWhole =
      deals.length > 1 ||
      (tree.type === 'object' && groups.some(({ label }) => label?.kind !== undefined)) ||
      groups.length === 0;
    return { line: groups[0]?.line ?? number, text, groups, words: wordsOf(groups), isWhole };
  });
}
