import type { JSX } from 'preact';
import { RANK_CODES } from '../../cards/card.js';
import { type CardSet, type GridRules, LIMITS } from '../../games/rules.js';
import { type FieldsProps, NumberField, numbersIn, RankField, Tick } from './fields.js';
import { LABELS } from './labels.js';
import { ListField } from './list-field.js';

export function GridFields({ rules, change }: FieldsProps<GridRules>): JSX.Element {
  const labels = LABELS.grid;
  return (
    <>
      <NumberField
        label={labels.places}
        limits={LIMITS.places}
        value={rules.places}
        onChange={(places) => change({ places })}
      />
      <NumberField
        label={labels.total}
        detail="An ace counts 1, a jack 11, a queen 12 and a king 13."
        limits={LIMITS.total}
        value={rules.total}
        onChange={(total) => change({ total })}
      />
      <NumberField
        label={labels.groupSize}
        limits={LIMITS.groupSize}
        beyond={['any', 'No limit']}
        value={rules.groupSize}
        onChange={(groupSize) => change({ groupSize })}
      />
      <ListField
        label={labels.sets}
        detail="Such as J-Q-K, or four kings. A rank that is in a set is never added up."
        noun="set"
        items={rules.sets}
        next={likelySet(rules.sets)}
        onChange={(sets) => change({ sets })}
        controls={setControls}
      />
    </>
  );
}

function setControls({ ranks, suits }: CardSet, name: string, replace: (set: CardSet) => void): JSX.Element {
  return (
    <>
      <fieldset class="set-ranks" aria-label={name}>
        {numbersIn(LIMITS.ranks).map((number) => (
          <RankField
            key={number}
            label={`${name}, card ${number}`}
            value={ranks[number - 1]}
            mayBeEmpty={number > 1}
            onChange={(rank) =>
              replace({ ranks: ranks.toSpliced(number - 1, 1, ...(rank ? [rank] : [])), suits })
            }
          />
        ))}
      </fieldset>
      <Tick
        label="Of one suit"
        value={suits === 'same'}
        onChange={(isSame) => replace({ ranks, suits: isSame ? 'same' : 'any' })}
      />
    </>
  );
}

/** All four of the highest rank that is in no set. */
function likelySet(sets: readonly CardSet[]): CardSet | undefined {
  if (sets.length >= RANK_CODES.length) return undefined;
  const rank = RANK_CODES.findLast((code) => !sets.some(({ ranks }) => ranks.includes(code))) ?? 'K';
  return { ranks: [rank, rank, rank, rank], suits: 'any' };
}
