import type { JSX } from 'preact';
import { cardOf, RANK_CODES, type RankCode, rankLabel } from '../../../cards/card.js';
import { Pairing } from '../../../games/columns/pairs.js';
import { type ColumnRules, LIMITS } from '../../../games/rules.js';
import { counted } from '../../../util/words.js';
import { ListField, NumberField, RankField } from './fields.js';
import { type Example, type FormProps, type Presentation, sideBySide } from './presentation.js';

type Pair = readonly [RankCode, RankCode];

const EVERY_PAIR = RANK_CODES.flatMap((low, index) =>
  RANK_CODES.slice(index).map((high): Pair => [low, high]),
);

export const COLUMNS: Presentation<ColumnRules> = {
  examples: pairExamples,
  gist: ({ columns, spares }) =>
    `Pairs, from ${columns} columns${spares > 0 ? ` and ${counted(spares, 'spare')}` : ''}.`,
  labels: { columns: 'Number of columns', spares: 'Spare cards', pairs: 'Cards that pair' },
  Form: ColumnForm,
};

function ColumnForm({ rules, change }: FormProps<ColumnRules>): JSX.Element {
  return (
    <>
      <NumberField
        field="columns"
        limits={LIMITS.columns}
        value={rules.columns}
        onChange={(columns) => change({ columns })}
      />
      <NumberField
        field="spares"
        detail="They lie apart, and are always free."
        limits={LIMITS.spares}
        value={rules.spares}
        onChange={(spares) => change({ spares })}
      />
      <ListField
        field="pairs"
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

function pairExamples(rules: ColumnRules): Example[] {
  const { kinds, total } = new Pairing(rules);
  return kinds.map(([first, second], index) => {
    const taken = [cardOf(first, index % 4), cardOf(second, (index + 2) % 4)];
    const caption =
      first + second === total
        ? `${first} + ${second} = ${total}`
        : `${rankLabel(first)} with ${rankLabel(second)}`;
    return sideBySide(caption, taken);
  });
}
