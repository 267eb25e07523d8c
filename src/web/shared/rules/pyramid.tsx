import type { JSX } from 'preact';
import { cardOf } from '../../../cards/card.js';
import { TOTAL } from '../../../games/pyramid/triangle.js';
import { LIMITS, type PyramidRules } from '../../../games/rules.js';
import { indexes } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { type Choice, Choices, Tick } from '../../ui/choices.js';
import { NumberField } from './fields.js';
import { type Example, type FormProps, type Presentation, sumExample } from './presentation.js';

const GOALS: readonly Choice<PyramidRules['goal']>[] = [
  { value: 'pyramid', label: 'Clear the pyramid', detail: 'Cards may be left in the stock and the waste.' },
  { value: 'all-cards', label: 'Take all 52 cards', detail: 'The stock and the waste must go too.' },
];

export const PYRAMID: Presentation<PyramidRules> = {
  examples: pyramidExamples,
  gist: ({ passes }) =>
    `A pyramid, with ${passes === 'unlimited' ? 'unlimited passes' : counted(passes, 'pass', 'passes')} through the stock.`,
  labels: {
    passes: 'Times through the stock',
    goal: 'To win',
    stockInPlay: "The stock's top card may be taken",
    pairsWithCover: 'A card may pair with the one that covers it',
  },
  Form: PyramidForm,
};

function PyramidForm({ rules, change }: FormProps<PyramidRules>): JSX.Element {
  return (
    <>
      <NumberField
        field="passes"
        limits={LIMITS.passes}
        beyond={['unlimited', 'No limit']}
        value={rules.passes}
        onChange={(passes) => change({ passes })}
      />
      <Choices
        legend={PYRAMID.labels.goal}
        choices={GOALS}
        value={rules.goal}
        onChange={(goal) => change({ goal })}
      />
      <div class="stack">
        <Tick
          label={PYRAMID.labels.stockInPlay}
          detail="It lies face up. Otherwise it must be turned onto the waste first."
          value={rules.stockInPlay}
          onChange={(stockInPlay) => change({ stockInPlay })}
        />
        <Tick
          label={PYRAMID.labels.pairsWithCover}
          detail="If that card is free, and no other covers it."
          value={rules.pairsWithCover}
          onChange={(pairsWithCover) => change({ pairsWithCover })}
        />
      </div>
    </>
  );
}

function pyramidExamples({ pairsWithCover }: PyramidRules): Example[] {
  const pairs = indexes((TOTAL - 1) / 2).map((index) =>
    sumExample([cardOf(index + 1, index % 4), cardOf(TOTAL - index - 1, (index + 2) % 4)]),
  );
  const [under, cover, other] = [cardOf(9, 2), cardOf(4, 3), cardOf(7, 1)];
  const covered = { caption: 'The 9 is covered: it must wait', piles: [[cover], [other]], taken: [], under };
  const withCover = {
    caption: 'The 9 goes with its only cover',
    piles: [[cover]],
    taken: [under, cover],
    under,
  };
  return [...pairs, sumExample([cardOf(TOTAL, 2)]), covered, ...(pairsWithCover ? [withCover] : [])];
}
