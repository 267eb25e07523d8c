import * as v from 'valibot';
import { RANK_CODES, type RankCode, rankFromCode } from '../../cards/card.js';
import { listed } from '../../util/words.js';

/* The parts that each mechanic's schema is made of. Each message completes "It must be …". */

export type Schema<Output> = v.GenericSchema<unknown, Output>;

export function number<Word extends string = never>(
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

export function oneOf<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return v.picklist(
    words,
    listed(
      words.map((word) => `"${word}"`),
      'or',
    ),
  );
}

export function list<Item>(item: Schema<Item>, least: number, most: number): Schema<Item[]> {
  const message = `a list of ${least === most ? least : `${least} to ${most}`}`;
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
}

/** Sorting gives equal rules equal text, by which statistics are kept. */
export function distinct<Item>(items: Schema<Item[]>, sortKey?: (item: Item) => string): Schema<Item[]> {
  return v.pipe(
    items,
    v.check((all) => new Set(all.map((item) => JSON.stringify(item))).size === all.length, 'free of repeats'),
    v.transform((all) => (sortKey ? all.toSorted((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)) : all)),
  );
}

export const ranksKey = (ranks: readonly RankCode[]): string =>
  String.fromCharCode(...ranks.map(rankFromCode));

export const YesOrNo = v.boolean('true or false');

/** `T`, and also `10`, `"10"` or `t`. */
const Rank = v.pipe(
  v.unknown(),
  v.transform((rank) => {
    if (typeof rank === 'number') return RANK_CODES[rank - 1] ?? rank;
    return typeof rank === 'string' ? rank.toUpperCase().replace(/^10$/, 'T') : rank;
  }),
  v.picklist(RANK_CODES, `a rank: ${RANK_CODES.join(' ')}`),
);

export function ranks(least: number, most: number): Schema<RankCode[]> {
  return v.pipe(
    list(Rank, least, most),
    v.transform((all) => all.toSorted((a, b) => rankFromCode(a) - rankFromCode(b))),
  );
}
