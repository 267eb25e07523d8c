import { RANK_CODES } from '../../../cards/card.js';
import type { GridGame, GridPosition, GridView } from '../../../games/grid/game.js';
import { notAddedWarning, setName } from '../../../games/grid/words.js';
import { valuesInWords } from '../../../games/judging.js';
import {
  type Board,
  cardBox,
  cardHeight,
  centredRow,
  gapFor,
  type Layout,
  type Room,
  spanOf,
  widestCard,
} from './board.js';

/** More sets than this would make too long a prompt. */
const MOST_SETS_NAMED = 2;

export function gridBoard(game: GridGame): Board<GridPosition, GridView> {
  return {
    stockName: 'Stock',
    pointsAtCards: true,
    refills: true,
    takenTo: 'score',
    layout: (view, room) => layOutGrid(view, game.shape.columns.length, room),
    instruction: promptFor(game),
    values: valuesInWords(game.groups.adding),
    whyLost: () => 'No cards on the table go together.',
  };
}

function promptFor({ rules, groups }: GridGame): string {
  const { total, groupSize, sets } = rules;
  const size = groupSize === 'any' ? 'any' : groupSize === 2 ? 'two' : `up to ${groupSize}`;
  const ways = [
    ...(groups.all.length > groups.sets.length ? [`${size} cards that make ${total}`] : []),
    ...(groups.adding.includes(total) ? [setName({ ranks: [RANK_CODES[total - 1]], suits: 'any' })] : []),
    ...(sets.length > MOST_SETS_NAMED ? [`a set such as ${setName(sets[0])}`] : sets.map(setName)),
  ];
  return `Tap ${ways.join(', or ')}. ${notAddedWarning(rules, groups)}`.trim();
}

/** The grid keeps its shape in any room, since its places are numbered in reading order. */
function layOutGrid({ places }: GridView, across: number, room: Room): Layout {
  const rows = Math.ceil(places.length / across);
  const heightOf = (width: number): number => rows * (cardHeight(width) + rowGap(width)) - rowGap(width);
  const width = widestCard((each) => spanOf(across, each) <= room.width && heightOf(each) <= room.height);
  const top = Math.round(Math.max(0, room.height - heightOf(width)) / 2);
  const zones = places.map((card, place) => {
    const row = Math.floor(place / across);
    const xOf = centredRow(Math.min(across, places.length - row * across), width, room);
    const slot = cardBox(xOf(place % across), top + row * (cardHeight(width) + rowGap(width)), width);
    return { slot, spots: card === null ? [] : [{ ...slot, card }] };
  });
  return { cardWidth: width, zones };
}

/** Enough for a selected card to lean out without touching the one above. */
const rowGap = (width: number): number => Math.max(5, gapFor(width));
