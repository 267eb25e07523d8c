import { type Card, RANKS } from '../../../cards/card.js';
import { valuesInWords } from '../../../games/judging.js';
import type { PyramidGame, PyramidPosition, PyramidView } from '../../../games/pyramid/game.js';
import { COVERS, ROWS, TOTAL, TRIANGLE } from '../../../games/pyramid/triangle.js';
import {
  type Board,
  type Box,
  type Cleared,
  cardBox,
  cardHeight,
  centredRow,
  fan,
  type Layout,
  leastStrip,
  mirrored,
  type Room,
  type Spot,
  type Stall,
  spanOf,
  widestCard,
  type ZoneLayout,
} from './board.js';

/** The room for a pile's name and number, on one line and on two. */
const CAPTION_LINE = 20;
const CAPTION_LINES = 34;
/** How much of each buried card of the waste shows, which gives the pile its thickness. */
const EDGE = 0.25;
const THICKEST_WASTE = 6;
const BELOW_GAP = 12;
/** In cards' widths. Closer rows would hide the pictures. */
const OPEN_STEP = 0.64;
const LEAST_BUTTON = 44;
/** Cards may be this much smaller for the sake of a stock that is near the thumb. */
const WORTH_OF_BELOW = 0.92;

/** It holds all game. */
interface Plan extends ReturnType<typeof measure> {
  readonly room: Room;
  readonly isBelow: boolean;
}

export function pyramidBoard(game: PyramidGame): Board<PyramidPosition, PyramidView> {
  const { passes, goal } = game.rules;
  let plan: Plan | undefined;
  return {
    stockName: 'Stock',
    pointsAtCards: true,
    takenTo: 'score',
    pass:
      passes === 1
        ? undefined
        : ({ pass }): string => (passes === 'unlimited' ? `${pass}` : `${pass} of ${passes}`),
    layout(view, room): Layout {
      if (plan?.room !== room) plan = planFor(room);
      return layOutPyramid(view, plan);
    },
    instruction: `Tap two free cards that make ${TOTAL}, or a king.`,
    values: valuesInWords(RANKS),
    prompt(position): string | undefined {
      if (game.judge(position, 'redeal').kind === 'move')
        return 'The stock is empty. Take what you can, then redeal.';
      return position.pyramid[0] === null
        ? 'The pyramid is gone. Now clear the stock and the waste.'
        : undefined;
    },
    stall: (position) => (isBarren(game, position) ? BARREN : undefined),
    progress:
      goal === 'pyramid'
        ? ({ pyramid }): Cleared => ({
            done: pyramid.filter((card) => card === null).length,
            most: pyramid.length,
            unit: 'pyramid card',
          })
        : undefined,
    whyLost({ pass, waste }): string {
      if (waste.length === 0 || passes === 1) return 'The stock is used up, and no pair is free.';
      return pass === passes
        ? 'That was the last pass, and no pair is free.'
        : 'Another pass would bring nothing to take.';
    },
    whatIsClear: goal === 'pyramid' ? 'The pyramid is gone' : undefined,
  };
}

const BARREN: Stall = {
  prompt: 'You have seen every card, and no pair can come up again.',
  label: 'End the game',
  cause: 'No pair could come up again.',
};

/** Turning the stock to its very end would bring nothing to take. Until every card is seen, that is a secret. */
function isBarren(game: PyramidGame, position: PyramidPosition): boolean {
  if (game.view(position).unseen.length > 0) return false;
  for (let now = position; ; ) {
    const [move] = game.moves(now);
    if (typeof move !== 'string') return move === undefined;
    now = game.apply(now, move);
  }
}

const buttonHeight = (width: number): number => Math.max(LEAST_BUTTON, Math.round(0.5 * width));

/** The stock and waste lie below the pyramid where there is height for that, and otherwise in its corner. */
function planFor(room: Room): Plan {
  const inCorner = measure(room, false);
  const below = measure(room, true);
  const isBelow = below.spare >= 0 && below.width >= WORTH_OF_BELOW * inCorner.width;
  return { ...(isBelow ? below : inCorner), room, isBelow };
}

function layOutPyramid(view: PyramidView, { room, isBelow, width, step, spare }: Plan): Layout {
  const top = Math.round(Math.max(0, spare) / 2);

  const rows = TRIANGLE.rows.map((places, row): ZoneLayout => {
    const xOf = centredRow(places.length, width, room);
    const spots = places.flatMap((place, index): Spot[] => {
      const card = view.pyramid[place];
      if (card === null) return [];
      const spot = { ...cardBox(xOf(index), top + row * step, width), card };
      const isCovered = COVERS[place].some((cover) => view.pyramid[cover] !== null);
      return [isCovered ? { ...spot, height: step, isShaded: true } : spot];
    });
    return { spots };
  });

  const xOf = centredRow(ROWS, width, room);
  const y = isBelow ? top + (ROWS - 1) * step + cardHeight(width) + BELOW_GAP : top;
  const under = y + cardHeight(width) + THICKEST_WASTE;
  // They are measured from the left, and Deal belongs under the player's thumb.
  const handed = (box: Box): Box => (room.leftHanded ? box : mirrored(box, room));
  const across = (from: number, cards: number, at: number, height: number): Box =>
    handed({ x: xOf(from), y: at, width: spanOf(cards, width), height });
  const stack = (cards: readonly Card[], at: number): ZoneLayout => {
    const slot = handed(cardBox(xOf(at), y, width));
    const caption = isBelow
      ? across(at - 0.25, 1.5, under, CAPTION_LINE)
      : across(at, 1, under, CAPTION_LINES);
    return { slot, spots: fan(cards, slot, () => EDGE), caption };
  };
  return {
    cardWidth: width,
    zones: [
      ...rows,
      stack(view.zones[ROWS].cards, isBelow ? 2.25 : 0),
      stack(view.waste, isBelow ? 3.75 : 1),
    ],
    turns: {
      deal: isBelow
        ? across(0, 2, y, Math.min(cardHeight(width), 2 * LEAST_BUTTON))
        : across(0, 1.35, under + CAPTION_LINES + 2, buttonHeight(width)),
      redeal: across(ROWS - 2, 2, y, buttonHeight(width)),
    },
  };
}

/** The widest card that fits, how far apart its rows are, and the height that is left over. */
function measure(room: Room, isBelow: boolean): { width: number; step: number; spare: number } {
  const leastStep = (width: number): number => {
    const piles = cardHeight(width) + THICKEST_WASTE + CAPTION_LINES;
    // In the corner, the fourth row reaches under the waste, and the fifth under Deal.
    const corner = Math.max(piles / 3, (piles + buttonHeight(width) + 6) / 4);
    return Math.max(leastStrip(width, room.largePrint), Math.ceil(isBelow ? OPEN_STEP * width : corner));
  };
  const spareWith = (width: number, step: number): number =>
    room.height -
    (ROWS - 1) * step -
    cardHeight(width) -
    (isBelow ? BELOW_GAP + cardHeight(width) + THICKEST_WASTE + CAPTION_LINE : 0);
  const width = widestCard(
    (each) => spanOf(ROWS, each) <= room.width && spareWith(each, leastStep(each)) >= 0,
  );
  const step = Math.max(leastStep(width), Math.min(Math.floor(spareWith(width, 0) / (ROWS - 1)), width - 1));
  return { width, step, spare: spareWith(width, step) };
}
