import { rankName } from '../../../cards/card.js';
import type { ColumnGame, ColumnPosition, ColumnView } from '../../../games/columns/game.js';
import { valuesInWords } from '../../../games/judging.js';
import { indexes, sum } from '../../../util/lists.js';
import {
  type Board,
  type Box,
  cardBox,
  cardHeight,
  centredRow,
  fan,
  gapFor,
  type Layout,
  LEAST_CARD_WIDTH,
  leastStrip,
  type Room,
  roomyStrip,
  spanOf,
  widestCard,
  type ZoneLayout,
} from './board.js';

/** One way to put the columns on the table. */
interface Arrangement {
  /** The columns in each row of the table. */
  readonly rows: readonly (readonly number[])[];
  /** The rows of spares that stand on the right. */
  readonly beside: readonly (readonly number[])[];
  /** Spares and columns share rows, which is only for when nothing else fits. */
  readonly isCrowded?: boolean;
  /** The columns have their numbers over them, which takes height. */
  readonly isNumbered?: boolean;
}

/** It holds all game, and takes longer to find than a move takes to draw. */
interface Plan {
  readonly room: Room;
  readonly arrangement: Arrangement;
  readonly width: number;
}

/** More than this would make too long a prompt. */
const MOST_ODD_PAIRS_NAMED = 2;
const ROW_GAP = 8;
/** From this width, cards are large enough that the columns are best kept in one row, as on a real table. */
const AMPLE_WIDTH = 44;
/** From this width there is room for the spares on the right, where they belong. */
const WIDE_TABLE = 480;
/** Four cards abreast fit in this, so some arrangement always does. */
const NARROWEST_TABLE = 120;
/** In cards' widths. */
const SPARES_GAP = 0.3;

export function columnBoard(game: ColumnGame): Board<ColumnPosition, ColumnView> {
  const { total } = game.pairing;
  const others = game.pairing.kinds.filter(([first, second]) => first + second !== total);
  const pairs = [`make ${total}`, ...others.map((kind) => kind.map(rankName).join(' with '))].join(', or ');
  const added = game.pairing.kinds.filter((kind) => !others.includes(kind)).flat();
  let plan: Plan | undefined;
  return {
    takenTo: 'score',
    layout(view, room): Layout {
      if (plan?.room !== room) plan = planFor(game, room);
      return layOutColumns(game, view, plan);
    },
    values: valuesInWords(added),
    instruction: `Tap two free cards that ${total === null || others.length > MOST_ODD_PAIRS_NAMED ? 'make a pair' : pairs}.`,
    whyLost: () => 'No pair is free.',
  };
}

/** Tries each arrangement, and takes the one that allows the largest cards, or nearly, if it is more familiar. */
function planFor(game: ColumnGame, room: Room): Plan {
  const [best] = arrangements(game)
    .filter((each) => spanOf(acrossOf(each), LEAST_CARD_WIDTH) <= Math.max(room.width, NARROWEST_TABLE))
    .map((each) => ({ arrangement: each, width: widestCard((card) => fits(game, each, card, room)) }))
    .sort(
      (first, second) =>
        appeal(game, second.arrangement, second.width, room) -
        appeal(game, first.arrangement, first.width, room),
    );
  return { ...best, room };
}

function layOutColumns(game: ColumnGame, view: ColumnView, { room, arrangement, width }: Plan): Layout {
  const { rows, beside } = arrangement;
  const covered = coveredCards(game, arrangement);
  const bare = rowsHeight(game, arrangement, width, 0);
  const strip = roomyStrip(sum(covered) + 1, width, room.height - bare + cardHeight(width), room.largePrint);
  const numbers = numberHeight(arrangement, width);
  const slots: Box[] = [];
  const spare = Math.max(0, room.height - heightOf(game, arrangement, width, strip));
  const extraGap = Math.floor(Math.min(width / 2, spare / (rows.length + 1)));
  let y = Math.round((spare - extraGap * (rows.length - 1)) / 2);
  for (const [index, row] of rows.entries()) {
    if (row[0] < game.rules.columns) y += numbers;
    const xOf = centredRow(row.length + besideSpan(arrangement), width, room);
    for (const [place, column] of row.entries()) slots[column] = cardBox(xOf(place), y, width);
    for (const [down, spares] of beside.entries()) {
      for (const [place, spare] of spares.entries()) {
        slots[spare] = cardBox(xOf(row.length + SPARES_GAP + place), y + down * spareStep(width), width);
      }
    }
    y += covered[index] * strip + cardHeight(width) + ROW_GAP + extraGap;
  }
  const zones = view.columns.map((cards, column): ZoneLayout => {
    const slot = slots[column];
    return {
      slot,
      spots: fan(cards, slot, () => strip),
      heading:
        numbers > 0 && column < game.rules.columns
          ? { ...slot, y: slot.y - numbers, height: numbers, name: `${column + 1}` }
          : undefined,
    };
  });
  return { cardWidth: width, zones };
}

const numberHeight = ({ isNumbered }: Arrangement, width: number): number =>
  isNumbered ? Math.max(19, Math.round(0.3 * width)) : 0;

function arrangements({ rules, places }: ColumnGame): Arrangement[] {
  const columns = indexes(rules.columns);
  const spares = indexes(places.length).slice(rules.columns);
  const wrapped = [1, 2, 3, 4].map((rows) => {
    const across = Math.ceil(rules.columns / rows);
    return { rows: [...inRows(columns, across), ...inRows(spares, Math.max(across, 4))], beside: [] };
  });
  const crowded = [9, 10].map((across) => ({
    rows: inRows([...columns, ...spares], across),
    beside: [],
    isCrowded: true,
  }));
  const usual = [
    ...[1, 2].map((abreast) => ({ rows: [columns], beside: inRows(spares, abreast) })),
    ...wrapped,
  ];
  return [...usual.map((each) => ({ ...each, isNumbered: true })), ...usual, ...crowded];
}

function appeal(game: ColumnGame, arrangement: Arrangement, width: number, room: Room): number {
  const { rows, beside, isCrowded, isNumbered } = arrangement;
  if (!fits(game, arrangement, width, room)) return 0;
  if (isCrowded) return 1;
  // Hints name columns by number, so the numbers go only if nothing fits with them.
  if (!isNumbered) return 1 + width / 1000;
  if (room.width > 1.2 * room.height)
    return beside.length > 0 && room.width >= WIDE_TABLE ? 1.25 * width : width;
  return rows[0].length === game.rules.columns && width >= AMPLE_WIDTH ? 2 * width : width;
}

function inRows(items: readonly number[], across: number): number[][] {
  return indexes(Math.ceil(items.length / across)).map((row) =>
    items.slice(row * across, (row + 1) * across),
  );
}

const spareStep = (width: number): number => cardHeight(width) + gapFor(width);

const besideSpan = ({ beside }: Arrangement): number =>
  beside.length > 0 ? beside[0].length + SPARES_GAP : 0;

const acrossOf = (arrangement: Arrangement): number =>
  Math.max(...arrangement.rows.map((row) => row.length)) + besideSpan(arrangement);

/** For each row, the most cards that are covered in one of its columns at the start. */
function coveredCards({ places }: ColumnGame, { rows }: Arrangement): number[] {
  return rows.map((row) => Math.max(...row.map((column) => places[column].length)) - 1);
}

function rowsHeight(game: ColumnGame, arrangement: Arrangement, width: number, strip: number): number {
  const numbered = arrangement.rows.filter(([first]) => first < game.rules.columns).length;
  const rows = coveredCards(game, arrangement).map((cards) => cards * strip + cardHeight(width) + ROW_GAP);
  return sum(rows) - ROW_GAP + numbered * numberHeight(arrangement, width);
}

function heightOf(game: ColumnGame, arrangement: Arrangement, width: number, strip: number): number {
  const spares =
    numberHeight(arrangement, width) + arrangement.beside.length * spareStep(width) - gapFor(width);
  return Math.max(rowsHeight(game, arrangement, width, strip), spares);
}

function fits(game: ColumnGame, arrangement: Arrangement, width: number, room: Room): boolean {
  const height = heightOf(game, arrangement, width, leastStrip(width, room.largePrint));
  return spanOf(acrossOf(arrangement), width) <= room.width && height <= room.height;
}
