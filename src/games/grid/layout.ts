import { DECK_SIZE } from '../../cards/card.js';
import { canSplit } from '../house/soundness.js';
import { badPosition, CHECK_CARDS, type Layout, withoutGaps } from '../layout.js';
import type { GridGame, GridPosition } from './game.js';

export function gridLayout({ rules, groups }: GridGame): Layout<GridPosition> {
  return {
    parts: [
      { kind: 'table', places: rules.places, hasGaps: true },
      { kind: 'stock', places: DECK_SIZE - rules.places },
    ],
    discards: true,
    read({ parts: [places, stock] }, gone) {
      if (stock.length > 0 && places.includes(null)) {
        const count = withoutGaps(places).length;
        throw badPosition(
          `While there is a stock the table has ${rules.places} cards, not ${count}. Fill its gaps first.`,
        );
      }
      if (!canSplit(groups.groupOf(gone).toReversed(), groups.all)) {
        throw badPosition(`The cards that are gone do not make whole groups. ${CHECK_CARDS}`);
      }
      return { places, stock: withoutGaps(stock), isTold: true };
    },
    write: ({ places, stock }) => ({ parts: [places, stock] }),
  };
}
