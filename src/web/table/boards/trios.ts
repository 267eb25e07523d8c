import { type Card, cardLabel } from '../../../cards/card.js';
import type { TrioGame } from '../../../games/trios/game.js';
import type { TrioPosition, TrioView } from '../../../games/trios/position.js';
import { capitalised, listed } from '../../../util/words.js';
import {
  type Board,
  type Box,
  cardBox,
  cardHeight,
  centredRow,
  END_CARDS,
  fan,
  type Heading,
  type Layout,
  LEAST_TARGET,
  leastStrip,
  type Room,
  roomyStrip,
  spanOf,
  type Turn,
  widestCard,
  type ZoneLayout,
} from './board.js';
import { layOutRow } from './row.js';

const HEADING_HEIGHT = 34;
const FOLD_HEIGHT = LEAST_TARGET + 4;
/** Where there is height to spare, cards stay small enough for a pile this long to show whole. */
const USUAL_PILE = 10;

export function trioBoard(game: TrioGame): Board<TrioPosition, TrioView> {
  const { isRow, discards, rules } = game;
  const totals = listed(rules.totals, 'or');
  const left = ({ piles }: TrioView): Card[] => piles.flat();
  return {
    stockName: 'Hand',
    hasPaces: true,
    takenTo: discards ? 'score' : 'stock',
    layout: isRow ? layOutRow : layOutPiles,
    instruction: isRow
      ? `Deal, and take three cards from the ends that make ${totals}.`
      : `Deal round the piles, and take three cards that make ${totals}.`,
    values: 'J, Q and K count 10, and A counts 1.',
    turn(position): Turn | undefined {
      const isDue = game.dueTrios(position).length > 0;
      const zone = isDue ? duePile(position) : (position.visited ?? position.next);
      return zone === null ? undefined : { zone, isDue };
    },
    prompt(position, guided, inOneTap): string | undefined {
      const due = game.dueTrios(position);
      if (!guided || due.length === 0)
        return position.visited === null || isRow ? undefined : `Pile ${(position.next ?? 0) + 1} is next.`;
      const pile = isRow ? 'the row' : `pile ${duePile(position) + 1}`;
      const isOne = due.length === 1;
      const has = `${capitalised(pile)} has ${isOne ? 'a' : 'more than one'} trio.`;
      if (position.hand.length === 0) return `The hand is empty, but ${pile} has a trio. Take it to go on.`;
      if (game.forgivesMisses) return `${has} Take ${isOne ? 'it, or pass it' : 'one, or pass them'} over.`;
      return isOne ? `${has} Tap ${inOneTap ? 'one of its' : 'its three'} cards.` : `${has} You choose.`;
    },
    stall: (position, guided) =>
      guided || position.hand.length > 0
        ? undefined
        : {
            prompt: `The hand is empty. ${discards ? 'Take any trio that is left' : 'Only a trio can refill it'}.`,
            label: 'I see nothing',
            cause: 'The hand has run out.',
            overlooked: game.dueTrios(position)[0],
          },
    whyLost(view): string {
      const { length } = left(view);
      if (length <= Number(discards)) return 'A clear table is no win after a miss.';
      return `The hand has run out${discards ? `, with ${length} cards left` : ''}.`;
    },
    ...(isRow &&
      !discards && { progress: (view) => ({ done: Number(left(view).length === 0), most: 1, unit: 'row' }) }),
    ...(discards && {
      scoreVerb: 'discarded',
      whatIsClear: 'The rest are discarded',
      // The deck adds up to 340.
      whatIsLeft: (view) =>
        `Only ${cardLabel(left(view)[0])} is left.${rules.totals.some((total) => total % 10) ? '' : ' The last card always counts ten.'}`,
    }),
  };
}

const duePile = ({ open, visited, next }: TrioPosition): number => (open.length > 0 ? visited : next) ?? 0;

function layOutPiles(view: TrioView, room: Room): Layout {
  const height = room.height - HEADING_HEIGHT;
  const width = widestCard((each) => {
    const strip = leastStrip(each, room.largePrint);
    const squeezed = (2 * END_CARDS - 1) * strip + FOLD_HEIGHT;
    const wanted = each > 80 && !room.largePrint ? (USUAL_PILE - 1) * strip : squeezed;
    return spanOf(view.piles.length, each) <= room.width && wanted + cardHeight(each) <= height;
  });
  const xOf = centredRow(view.piles.length, width, room);
  const zones = view.piles.map((cards, pile): ZoneLayout => {
    const slot = cardBox(xOf(pile), HEADING_HEIGHT, width);
    const heading: Heading = {
      ...slot,
      y: 0,
      height: room.height,
      name: `${pile + 1}`,
      turn: turnOf(view, pile),
    };
    return {
      slot,
      heading,
      isDealtTo: pile === view.next,
      ...layOutPile(cards, slot, height, room.largePrint),
    };
  });
  return { cardWidth: width, zones };
}

function turnOf({ visited, next }: TrioView, pile: number): Heading['turn'] {
  if (pile === visited) return 'current';
  return pile === next ? 'next' : undefined;
}

function layOutPile(cards: readonly Card[], slot: Box, height: number, largePrint: boolean): ZoneLayout {
  const strip = roomyStrip(cards.length, slot.width, height, largePrint);
  const spare = height - slot.height;
  if ((cards.length - 1) * strip <= spare || cards.length <= 2 * END_CARDS) {
    return { spots: fan(cards, slot, () => strip) };
  }
  const wholeStrips = Math.max(2 * END_CARDS - 1, Math.floor((spare - FOLD_HEIGHT) / strip));
  // Room that is left over goes to the bottom end, where most of the play is.
  const top = Math.max(END_CARDS, Math.floor(wholeStrips / 3));
  const squeezed = cards.length - 1 - wholeStrips;
  const foldHeight = Math.max(FOLD_HEIGHT, spare - wholeStrips * strip);
  return {
    spots: fan(cards, slot, (index) =>
      index >= top && index < top + squeezed ? foldHeight / squeezed : strip,
    ),
    fold: { ...slot, y: slot.y + top * strip, height: foldHeight, cards: squeezed },
  };
}
