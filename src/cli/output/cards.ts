import { type Card, cardFromCode, cardLabel, type Deck } from '../../cards/card.js';
import type { Shape, View } from '../../games/game.js';
import { formatMove, type Move } from '../../games/move.js';
import { indexes } from '../../util/lists.js';
import { inSuitColour, style, wrap } from './style.js';

const CARD_WIDTH = '10♥'.length;
/** A lone row starts too short to set the width of its hand. */
const WIDTH_UNDER_A_ROW = 7;

interface LayoutLine {
  readonly label: string;
  readonly places: readonly number[];
}

/** The cards as they lie on the table. Read left to right and downwards, they are the deck in order. */
export function layoutLines(shape: Shape, deck: Deck): string[] {
  const rows = shape.rows.map((places, row): LayoutLine => ({ label: `Row ${row + 1}:`, places }));
  const lines = [...rows, ...restLines(shape)];
  const labelWidth = Math.max(...lines.map(({ label }) => label.length));
  // Rows that make no columns are a pyramid's. A gap as wide as a card lets each sit between the next one's cards.
  const isPyramid = shape.columns.length === 0;
  const gap = ' '.repeat(isPyramid ? CARD_WIDTH : 2);
  const indentOf = (row: number): number => (isPyramid ? CARD_WIDTH * Math.max(0, rows.length - 1 - row) : 0);
  return lines.map(({ label, places }, row) =>
    [style.dim(label.padEnd(labelWidth + indentOf(row))), ...places.map((place) => cell(deck[place]))].join(
      gap,
    ),
  );
}

function restLines({ rows, columns, rest, restName }: Shape): LayoutLine[] {
  const width = columns.length === 1 ? WIDTH_UNDER_A_ROW : Math.max(...rows.map((row) => row.length));
  return indexes(Math.ceil(rest.length / width)).map((line) => ({
    label: line === 0 ? `${restName}:` : '',
    places: rest.slice(line * width, (line + 1) * width),
  }));
}

/** A game under way, as the labelled columns that `--position` reads. Each column's free card is its last. */
export function zoneLines({ zones }: View): string[] {
  const held = zones.filter(({ cards }) => cards.length > 0);
  const labelWidth = Math.max(...held.map(({ name }) => name.length)) + 1;
  return held.map(({ name, cards }) =>
    [style.dim(`${name}:`.padEnd(labelWidth)), ...cards.map(cell)].join('  '),
  );
}

function cell(card: Card): string {
  return inSuitColour(card, cardLabel(card).padStart(CARD_WIDTH));
}

/** Moves in the notation that `--after` reads, but with each run of deals folded to `deal ×5`. */
export function moveLines(moves: readonly Move[]): string[] {
  const words: string[] = [];
  let run = 0;
  for (const [index, move] of moves.entries()) {
    run++;
    if (move === 'deal' && moves[index + 1] === 'deal') continue;
    words.push(run > 1 ? `deal ×${run}` : formatMove(move));
    run = 0;
  }
  // Colour comes last, since its escape codes would count towards a line's width.
  return wrap(words, '  ').map((line) => line.replace(/\w+/g, colourIfCard));
}

function colourIfCard(word: string): string {
  const card = cardFromCode(word);
  return card === undefined ? word : inSuitColour(card, word);
}
