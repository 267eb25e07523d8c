import * as v from 'valibot';
import { ORDERED_DECK, type RankCode, rankOf } from '../../cards/card.js';
import { distinct, list, number, ranks, ranksKey, type Schema } from '../house/schema.js';
import { ALWAYS_LEFT, canSplit, type Fault, stranded } from '../house/soundness.js';
import type { Mechanic } from '../mechanic.js';
import { type ColumnRules, LIMITS } from '../rules.js';
import { ColumnGame } from './game.js';
import { columnLayout } from './layout.js';
import { Pairing } from './pairs.js';

const Pair = ranks(2, 2) as Schema<[RankCode, RankCode]>;

export const COLUMNS: Mechanic<ColumnRules> = {
  schema: v.strictObject({
    mechanic: v.literal('columns'),
    columns: number(LIMITS.columns),
    spares: number(LIMITS.spares),
    pairs: distinct(list(Pair, 1, 91), ranksKey),
  }),
  faultIn,
  createGame: (rules) => new ColumnGame(rules),
  layoutOf: columnLayout,
};

function faultIn(rules: ColumnRules): Fault | undefined {
  const { kinds, mates } = new Pairing(rules);
  const pairs = kinds.map(([low, high]) => [high, low]);
  return (
    stranded('pairs', (rank) => mates[rank].length > 0, 'they are in no pair') ??
    (canSplit(ORDERED_DECK.map(rankOf), pairs) ? undefined : { field: 'pairs', reason: ALWAYS_LEFT })
  );
}
