import type { JSX } from 'preact';
import { RANK_CODES, type RankCode } from '../../cards/card.js';
import { type ColumnRules, LIMITS } from '../../games/rules.js';
import { type FieldsProps, NumberField, RankField } from './fields.js';
import { LABELS } from './labels.js';
import { ListField } from './list-field.js';

type Pair = readonly [RankCode, RankCode];

const EVERY_PAIR = RANK_CODES.flatMap((low, index) =>
  RANK_CODES.slice(index).map((high): Pair => [low, high]),
);

export function ColumnFields({ rules, change }: FieldsProps<ColumnRules>): JSX.Element {
  const labels = LABELS.columns;
  return (
    <>
      <NumberField
        label={labels.columns}
        limits={LIMITS.columns}
        value={rules.columns}
        onChange={(columns) => change({ columns })}
      />
      <NumberField
        label={labels.spares}
        detail="They lie apart, and are always free."
        limits={LIMITS.spares}
        value={rules.spares}
        onChange={(spares) => change({ spares })}
      />
      <ListField
        label={labels.pairs}
        detail="Suits do not matter. Every rank needs a pair, and may have several."
        noun="pair"
        items={rules.pairs}
        next={rules.pairs.length < EVERY_PAIR.length ? likelyPair(rules.pairs) : undefined}
        onChange={(pairs) => change({ pairs })}
        controls={([first, second], name, replace) => (
          <>
            <RankField
              label={`${name}, first card`}
              value={first}
              onChange={(rank = first) => replace([rank, second])}
            />
            with
            <RankField
              label={`${name}, second card`}
              value={second}
              onChange={(rank = second) => replace([first, rank])}
            />
          </>
        )}
      />
    </>
  );
}

/** Of the ranks that are in no pair, if there are any. */
function likelyPair(pairs: readonly Pair[]): Pair | undefined {
  const unpaired = RANK_CODES.filter((rank) => !pairs.some((pair) => pair.includes(rank)));
  if (unpaired.length > 0) return [unpaired[0], unpaired[unpaired.length - 1]];
  return EVERY_PAIR.find((pair) => !pairs.some((each) => each.join() === pair.join()));
}
