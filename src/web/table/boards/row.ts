import { DECK_SIZE } from '../../../cards/card.js';
import type { TrioView } from '../../../games/trios/position.js';
import {
  cardBox,
  cardHeight,
  centredRow,
  END_CARDS,
  gapFor,
  type Label,
  type Layout,
  leastStrip,
  type Room,
  type Spot,
  spanOf,
  widestCard,
} from './board.js';

const ON_THE_LINE = 2 * END_CARDS;
const LABEL_HEIGHT = 26;
/** As parts of an end card's width: the most that a card between the ends has, and what it has in the longest row. */
const MIDDLE = { most: 0.72, least: 0.45 };
/** The space that parts the two ends, likewise. */
const PARTING = 0.2;
/** Lines overlap before they fill this, since a hint and the buttons for its trios need more than the tray. */
const KEPT_FOR_WORDS = 44;

/**
 * One pile, as a row. Its first three and last three cards share a line, where they keep their places. The cards between
 * them hang below it, smaller, and wrap like words.
 */
export function layOutRow({ piles: [cards] }: TrioView, room: Room): Layout {
  const across = (width: number): number =>
    Math.floor((room.width + gapFor(width)) / (width + gapFor(width)));
  const lines = (count: number, width: number): number => Math.ceil(count / across(width));
  const depth = (count: number, width: number): number =>
    (lines(count, width) - 1) * leastStrip(width, room.largePrint) + cardHeight(width);
  const partingOf = (width: number): number => Math.round(PARTING * width);
  const spareBy = (width: number): number =>
    room.height -
    2 * LABEL_HEIGHT -
    cardHeight(width) -
    depth(
      DECK_SIZE - ON_THE_LINE,
      widestCard((each) => each <= MIDDLE.least * width),
    );
  const width = widestCard(
    (each) => spanOf(ON_THE_LINE, each) + partingOf(each) <= room.width && spareBy(each) >= 0,
  );
  const parting = partingOf(width);
  const xOf = centredRow(ON_THE_LINE, width, { ...room, width: room.width - parting });
  const top = LABEL_HEIGHT + Math.max(0, Math.round((spareBy(width) - KEPT_FOR_WORDS) / 3));
  const between = Math.max(0, cards.length - ON_THE_LINE);
  const onTheLine = cards.length - between;
  const xOnLine = (place: number): number =>
    xOf(place) + (place < END_CARDS || onTheLine < ON_THE_LINE ? 0 : parting);

  const middleTop = top + cardHeight(width) + LABEL_HEIGHT;
  const below = room.height - middleTop;
  const small = widestCard((each) => each <= MIDDLE.most * width && depth(between, each) <= below);
  const perLine = across(small);
  const height = cardHeight(small);
  const fitting = Math.floor((below - KEPT_FOR_WORDS - height) / Math.max(1, lines(between, small) - 1));
  const step = Math.max(leastStrip(small, room.largePrint), Math.min(height + gapFor(small), fitting));
  const xBetween = centredRow(Math.min(perLine, between), small, room);

  const spots = cards.map((card, index): Spot => {
    const at = index - END_CARDS;
    if (at < 0 || at >= between)
      return { ...cardBox(xOnLine(at < 0 ? index : index - between), top, width), card };
    return {
      ...cardBox(xBetween(at % perLine), middleTop + step * Math.floor(at / perLine), small),
      height: at + perLine < between ? Math.min(step, height) : height,
      isShaded: true,
      card,
    };
  });
  const span = spanOf(ON_THE_LINE, width) + parting;
  const label = (text: string, x: number, wide: number, y = top): Label => ({
    text,
    x,
    y: y - LABEL_HEIGHT,
    width: wide,
    height: LABEL_HEIGHT,
  });
  const end = spanOf(END_CARDS, width);
  const labels =
    onTheLine < ON_THE_LINE
      ? onTheLine > 1
        ? [label('First', xOf(0), width), label('Last', xOnLine(onTheLine - 1), width)]
        : []
      : [label('First three', xOf(0), end), label('Last three', xOnLine(END_CARDS), end)];
  if (between > 0) labels.push(label(`${between} in between`, xOf(0), span, middleTop));
  const slot = { ...cardBox(xOf(0), top, width), width: span };
  return { cardWidth: width, zones: [{ spots, slot, labels, isDealtTo: true }] };
}
