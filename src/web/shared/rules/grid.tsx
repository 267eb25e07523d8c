import type { JSX } from 'preact';
import { type Card, cardOf, RANK_CODES, rankOf } from '../../../cards/card.js';
import { type Group, Groups } from '../../../games/grid/groups.js';
import { notAddedWarning, setName } from '../../../games/grid/words.js';
import { type CardSet, type GridRules, LIMITS } from '../../../games/rules.js';
import { indexes } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { Tick } from '../../ui/choices.js';
import { ListField, NumberField, numbersIn, RankField } from './fields.js';
import { type Example, type FormProps, type Presentation, sideBySide, sumExample } from './presentation.js';

const MOST_SUMS = 6;
/** A longer row of cards is too wide for its picture. */
const MOST_ABREAST = 4;

export const GRID: Presentation<GridRules> = {
  examples: gridExamples,
  gist: (rules) =>
    `Cards that make ${rules.total}, on ${rules.places} places. ${notAddedWarning(rules, new Groups(rules))}`.trim(),
  labels: {
    places: 'Cards on the table',
    total: 'The total to make',
    groupSize: 'Most cards that may be added up',
    sets: 'Cards that leave in sets',
  },
  Form: GridForm,
};

function GridForm({ rules, change }: FormProps<GridRules>): JSX.Element {
  return (
    <>
      <NumberField
        field="places"
        limits={LIMITS.places}
        value={rules.places}
        onChange={(places) => change({ places })}
      />
      <NumberField
        field="total"
        detail="An ace counts 1, a jack 11, a queen 12 and a king 13."
        limits={LIMITS.total}
        value={rules.total}
        onChange={(total) => change({ total })}
      />
      <NumberField
        field="groupSize"
        limits={LIMITS.groupSize}
        beyond={['any', 'No limit']}
        value={rules.groupSize}
        onChange={(groupSize) => change({ groupSize })}
      />
      <ListField
        field="sets"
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

/** The sums, or an even spread of them where there are many, and then each set. */
function gridExamples(rules: GridRules): Example[] {
  const groups = new Groups(rules);
  const every = groups.all
    .slice(groups.sets.length)
    .toSorted((first, second) => first.length - second.length);
  const short = every.filter((group) => group.length <= Math.max(MOST_ABREAST, every[0].length));
  const shown = short.length > MOST_SUMS + 1 ? MOST_SUMS : short.length;
  const sums = indexes(shown).map((index) =>
    sumExample(inMixedSuits(short[Math.floor((index * short.length) / shown)], index)),
  );
  const sets = rules.sets.map((set, index) => {
    const [group] = groups.groupsOfSet(set);
    const cards = set.suits === 'same' ? group.toReversed() : inMixedSuits(group, index);
    return sideBySide(capitalised(setName(set)), cards);
  });
  return [...sums, ...sets];
}

/** Cards of a group's ranks, lowest first. */
function inMixedSuits(group: Group, firstSuit: number): Card[] {
  return group.toReversed().map((sort, index) => cardOf(rankOf(sort), (firstSuit + index) % 4));
}
