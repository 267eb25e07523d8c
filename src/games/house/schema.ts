import * as v from 'valibot';
import { RANK_CODES, type RankCode, rankFromCode } from '../../cards/card.js';
import { listed } from '../../cards/words.js';
import { type CardSet, LIMITS, type Rules, TRIO_PLACES } from '../rules.js';

type Schema<Output> = v.GenericSchema<unknown, Output>;

const MOST_SETS = 13;

// Each message completes "It must be …".
function number<Word extends string = never>(
  [least, most]: readonly [number, number],
  word?: Word,
): Schema<number | NoInfer<Word>> {
  return v.custom<number | Word>(
    (value) =>
      typeof value === 'number'
        ? Number.isInteger(value) && value >= least && value <= most
        : !!word && value === word,
    `a whole number from ${least} to ${most}${word ? `, or "${word}"` : ''}`,
  );
}

function oneOf<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return v.picklist(
    words,
    listed(
      words.map((word) => `"${word}"`),
      'or',
    ),
  );
}

function list<Item>(item: Schema<Item>, least: number, most: number): Schema<Item[]> {
  const message = `a list of ${least === most ? least : `${least} to ${most}`}`;
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
}

/** Sorting gives equal rules equal text, by which statistics are kept. */
function distinct<Item>(items: Schema<Item[]>, sortKey?: (item: Item) => string): Schema<Item[]> {
  return v.pipe(
    items,
    v.check((all) => new Set(all.map((item) => JSON.stringify(item))).size === all.length, 'free of repeats'),
    v.transform((all) => (sortKey ? all.toSorted((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)) : all)),
  );
}

const ranksKey = (ranks: readonly RankCode[]): string => String.fromCharCode(...ranks.map(rankFromCode));

const YesOrNo = v.boolean('true or false');

/** `T`, and also `10`, `"10"` or `t`. */
const Rank = v.pipe(
  v.unknown(),
  v.transform((rank) => {
    if (typeof rank === 'number') return RANK_CODES[rank - 1] ?? rank;
    return typeof rank === 'string' ? rank.toUpperCase().replace(/^10$/, 'T') : rank;
  }),
  v.picklist(RANK_CODES, `a rank: ${RANK_CODES.join(' ')}`),
);

function ranks(least: number, most: number): Schema<RankCode[]> {
  return v.pipe(
    list(Rank, least, most),
    v.transform((all) => all.toSorted((a, b) => rankFromCode(a) - rankFromCode(b))),
  );
}

const Pair = ranks(2, 2) as Schema<[RankCode, RankCode]>;
const SetOfCards: Schema<CardSet> = v.strictObject(
  { ranks: ranks(...LIMITS.ranks), suits: oneOf(['any', 'same']) },
  'an object',
);

/** The shape of each mechanic's rules. Whether they make a game is for `soundness.ts`. */
export const RULE_SCHEMAS: {
  readonly [Mechanic in Rules['mechanic']]: Schema<Rules & { mechanic: Mechanic }>;
} = {
  trios: v.strictObject({
    mechanic: v.literal('trios'),
    piles: number(LIMITS.piles),
    openingRounds: number(LIMITS.openingRounds),
    totals: distinct(list(number(LIMITS.totals), 1, 28), (total) => String.fromCharCode(total)),
    places: distinct(list(oneOf(TRIO_PLACES), 1, TRIO_PLACES.length)),
    pickUp: oneOf(['bottom-first', 'pile-order']),
    choice: oneOf(['free', 'fixed']),
    missForfeits: YesOrNo,
  }),
  columns: v.strictObject({
    mechanic: v.literal('columns'),
    columns: number(LIMITS.columns),
    spares: number(LIMITS.spares),
    pairs: distinct(list(Pair, 1, 91), ranksKey),
  }),
  pyramid: v.strictObject({
    mechanic: v.literal('pyramid'),
    passes: number(LIMITS.passes, 'unlimited'),
    goal: oneOf(['pyramid', 'all-cards']),
    stockInPlay: YesOrNo,
    pairsWithCover: YesOrNo,
  }),
  grid: v.strictObject({
    mechanic: v.literal('grid'),
    places: number(LIMITS.places),
    total: number(LIMITS.total),
    groupSize: number(LIMITS.groupSize, 'any'),
    sets: distinct(list(SetOfCards, 0, MOST_SETS), (set) => ranksKey(set.ranks) + set.suits),
  }),
};

export const MechanicSchema = v.object(
  { mechanic: oneOf(['trios', 'columns', 'pyramid', 'grid']) },
  'an object',
);
