/** What the cards after a label are. A bare number could be a row's or a column's. `columns` is all of them. */
export interface Label {
  readonly kind:
    | 'row'
    | 'column'
    | 'rest'
    | 'numbered'
    | 'table'
    | 'columns'
    | 'deal'
    | 'waste'
    | 'gone'
    | 'pass'
    | 'turn';
  readonly number?: number;
  /** It is one word on a line of its own, with no colon, so it may be a title. */
  readonly isBare?: boolean;
}

const KINDS: Readonly<Record<string, Label['kind']>> = {
  row: 'row',
  pile: 'column',
  column: 'column',
  col: 'column',
  hand: 'rest',
  stock: 'rest',
  spare: 'rest',
  spares: 'rest',
  'spare cards': 'rest',
  reserve: 'rest',
  reserves: 'rest',
  talon: 'rest',
  'draw pile': 'rest',
  'stock pile': 'rest',
  'tableau piles': 'columns',
  tableau: 'table',
  table: 'table',
  pyramid: 'table',
  grid: 'table',
  waste: 'waste',
  gone: 'gone',
  pass: 'pass',
  turn: 'turn',
  deal: 'deal',
  deck: 'deal',
};

const NAME = `(${Object.keys(KINDS).join('|')})`;
/** `Pile 1:`, or a spreadsheet's first cell, `"Pile 1",`. */
const LEADING = new RegExp(
  `^[\\s"',;/|{•>-]{0,40}(?:${NAME} *#?(?:(\\d{1,16}) *)?(?:["']? *:|(?=["']?[,;\\t]))|(\\d{1,2}):)`,
  'i',
);
const WHOLE_CELL = new RegExp(`^${NAME} *(\\d{1,2})?:?$`, 'i');
/** A bare number must follow a mark, as in `1: 4C; 2: KD`. */
const INNER = new RegExp(`(^|[^\\w"'])(${NAME} *#?(?:\\d{1,2} *)?:)|[,;/|] *\\d{1,2}: `, 'gi');

/** Cuts a line before each label. */
export const cutAtLabels = (text: string): string[] =>
  text
    .replace(INNER, (all, before?: string, label?: string) => (label ? `${before}\n${label}` : `\n${all}`))
    .split('\n');

/** `Hand 5` is a title, and `Spare 1 QS` could be two cards, so neither is here. */
const WITHOUT_COLON =
  /\b((?:row|column|col|pile) *#?\d{1,2}|spares|spare cards|(?:hand|stock|talon|reserve)(?! *#?\d+ *$))(?: *[-–—=.)](?!\d)| |$)(?! *:)/gi;
const LIST_NUMBER = /^\s*\(?(\d{1,2})[.)](?!\d) *(?=\S)/;

/** Gives a colon to what may be a label: `Column 1 - `, `Spares`, `1.` or `1)`. */
export const withColons = (text: string): string =>
  text.replace(WITHOUT_COLON, '$1: ').replace(LIST_NUMBER, '$1: ');

export const isLabel = (cell: string): boolean => WHOLE_CELL.test(cell);

function labelFrom([, name, number, bareNumber]: RegExpExecArray): Label {
  if (bareNumber) return { kind: 'numbered', number: Number(bareNumber) };
  return { kind: KINDS[name.toLowerCase()], number: number ? Number(number) : undefined };
}

export function splitLabel(text: string): { label?: Label; rest: string } {
  const match = LEADING.exec(text);
  return match ? { label: labelFrom(match), rest: text.slice(match[0].length) } : { rest: text };
}

/** The label over each column of a spreadsheet. */
export type Header = readonly (Label | undefined)[];

/** If the line is a header of piles or columns. */
export function headerIn(text: string): Header | undefined {
  if (!/col|pile/i.test(text)) return undefined;
  const cells = text.split(/[,;\t]/).map((cell) => cell.replace(/["']/g, '').trim());
  const labels = cells
    .map((cell) => WHOLE_CELL.exec(cell))
    .map((match) => (match ? labelFrom(match) : undefined));
  const isHeader = labels.every((label, cell) => label || cells[cell] === '');
  return isHeader && labels.filter((label) => label?.kind === 'column').length > 1 ? labels : undefined;
}

export const sameLabel = (one: Label | undefined, other: Label | undefined): boolean =>
  one !== undefined && one.kind === other?.kind && one.number === other.number;
