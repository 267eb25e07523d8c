import type { Card } from '../../../cards/card.js';
import type { PyramidGame, PyramidPosition, PyramidView } from '../../../games/pyramid/game.js';
import { COVERS, ROWS, TOTAL, TRIANGLE } from '../../../games/pyramid/triangle.js';
import type { Board, Box, Layout, Progress, Room, Stall, ZoneLayout } from '../board.js';
import { cardBox, cardHeight, centredRow, fan, gapFor, leastStrip, spanOf, widestCard } from '../board.js';

/** The room for a pile's name and number. */
const CAPTION_HEIGHT = 36;
/** How much of each buried card of the waste shows, which gives the pile its thickness. */
const EDGE = 0.25;
const THICKEST_WASTE = 6;
const BELOW_GAP = 24;
/** The stock and waste in the corner must end before the first row that reaches under them. */
const ROWS_BESIDE_PILES = 3;

export function pyramidBoard(game: PyramidGame): Board<PyramidPosition, PyramidView> {
  const { passes, goal } = game.rules;
  return {
    stockName: 'Stock',

    hasPaces: false,
    pointsAtCards: true,
    takenTo: 'score',
    pass:
      passes === 1
        ? undefined
        : ({ pass }): string => (passes === 'unlimited' ? `${pass}` : `${pass} of ${passes}`),
    layout: layOutPyramid,
    instruction: `Tap two free cards that make ${TOTAL}, or a king.`,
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
        ? ({ pyramid }): Progress => ({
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

/** On a tall screen the stock and waste lie below the pyramid, near the thumb, and otherwise in its corner. */
function layOutPyramid(view: PyramidView, room: Room): Layout {
  const isTall = room.isTallScreen;
  const pilesHeight = (width: number): number => cardHeight(width) + THICKEST_WASTE + CAPTION_HEIGHT;
  const below = (width: number): number => (isTall ? BELOW_GAP + pilesHeight(width) : 0);
  const leastStep = (width: number): number =>
    Math.max(
      leastStrip(width, room.largePrint),
      isTall ? 0 : Math.ceil(pilesHeight(width) / ROWS_BESIDE_PILES),
    );
  const spareWith = (width: number, step: number): number =>
    room.height - (ROWS - 1) * step - cardHeight(width) - below(width);
  const width = widestCard(
    (each) => spanOf(ROWS, each) <= room.width && spareWith(each, leastStep(each)) >= 0,
  );
  const fitting = Math.floor(spareWith(width, 0) / (ROWS - 1));
  const step = Math.max(leastStep(width), Math.min(fitting, width - 1));
  const top = Math.round(Math.max(0, spareWith(width, step)) / 2);

  const rows = TRIANGLE.rows.map((places, row): ZoneLayout => {
    const xOf = centredRow(places.length, width, room);
    const spots = places.flatMap((place, index) => {
      const card = view.pyramid[place];
      const box = cardBox(xOf(index), top + row * step, width);
      const isCovered = COVERS[place].some((cover) => view.pyramid[cover] !== null);
      return card === null ? [] : [{ ...box, card, height: isCovered ? step : box.height }];
    });
    return { spots };
  });

  const xOf = centredRow(isTall ? 2.5 : ROWS, width, room);
  const y = isTall ? top + (ROWS - 1) * step + cardHeight(width) + BELOW_GAP : top;
  const stock = layOutStack(view.zones[ROWS].cards, cardBox(xOf(0), y, width));
  const waste = layOutStack(view.waste, cardBox(xOf(isTall ? 1.5 : 1), y, width));
  return { cardWidth: width, zones: [...rows, stock, waste] };
}

function layOutStack(cards: readonly Card[], slot: Box): ZoneLayout {
  return { slot, spots: fan(cards, slot, () => EDGE), caption: captionOf(slot) };
}

function captionOf({ x, y, width, height }: Box): Box {
  const gap = gapFor(width);
  return { x: x - gap / 2, y: y + height + THICKEST_WASTE, width: width + gap, height: CAPTION_HEIGHT - 2 };
}
