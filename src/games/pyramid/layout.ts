import { type Card, RANKS, rankOf, rankPlural } from '../../cards/card.js';
import { counted, listed } from '../../util/words.js';
import { badPosition, CHECK_CARDS, type Layout, withoutGaps } from '../layout.js';
import type { PyramidRules } from '../rules.js';
import type { PyramidGame, PyramidPosition } from './game.js';
import { COVERS, PLACES, ROWS, TOTAL, TRIANGLE } from './triangle.js';

const STOCK_SIZE = TRIANGLE.rest.length;

export function pyramidLayout({ rules }: PyramidGame): Layout<PyramidPosition> {
  return {
    parts: [
      ...TRIANGLE.rows.map(({ length }, row) => ({
        kind: 'row' as const,
        number: row + 1,
        places: length,
        hasGaps: true,
      })),
      { kind: 'stock', places: STOCK_SIZE },
      { kind: 'waste', places: STOCK_SIZE },
    ],
    counter: 'pass',
    discards: true,
    read({ parts, pass = 1 }, gone) {
      const [stock, waste] = parts.slice(ROWS).map(withoutGaps);
      const position = { pyramid: parts.slice(0, ROWS).flat(), stock, waste, pass, isTold: true };
      demandReachable(rules, position, gone);
      return position;
    },
    write: ({ pyramid, stock, waste, pass }) => ({
      parts: [...TRIANGLE.rows.map((places) => places.map((place) => pyramid[place])), stock, waste],
      pass,
    }),
  };
}

function demandReachable(
  { passes, stockInPlay }: PyramidRules,
  position: PyramidPosition,
  gone: readonly Card[],
): void {
  const { pyramid, stock, waste, pass } = position;
  if (!Number.isSafeInteger(pass) || pass < 1) throw badPosition('Passes are counted from 1.');
  if (passes !== 'unlimited' && pass > passes) {
    throw badPosition(`This game has ${counted(passes, 'pass', 'passes')}, so there is no pass ${pass}.`);
  }
  for (const [row, places] of TRIANGLE.rows.entries()) {
    const buried = places.findIndex(
      (place) => pyramid[place] === null && COVERS[place].some((cover) => pyramid[cover] !== null),
    );
    if (buried >= 0) {
      throw badPosition(
        `Card ${buried + 1} of row ${row + 1} is gone, but a card of row ${row + 2} still covers its place.`,
      );
    }
  }
  if (stock.length + waste.length > STOCK_SIZE) {
    throw badPosition(
      `The stock and the waste have ${stock.length + waste.length} cards, but only ${STOCK_SIZE} are dealt to them.`,
    );
  }
  const count = (rank: number): number => gone.filter((card) => rankOf(card) === rank).length;
  const uneven = RANKS.filter((rank) => 2 * rank < TOTAL && count(rank) !== count(TOTAL - rank)).map(
    (rank) => `${rankPlural(rank)} (${count(rank)}) and ${rankPlural(TOTAL - rank)} (${count(TOTAL - rank)})`,
  );
  if (uneven.length > 0) {
    throw badPosition(
      `Cards leave in pairs that make ${TOTAL}, but those that are gone are uneven: ${listed(uneven)}. ${CHECK_CARDS}`,
    );
  }
  const pairs = (gone.length - count(TOTAL)) / 2;
  if (!stockInPlay && pairs > PLACES - withoutGaps(pyramid).length) {
    throw badPosition(
      `In this game every pair takes a card from the pyramid, and too few of those are gone. ${CHECK_CARDS}`,
    );
  }
}
