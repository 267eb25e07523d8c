import type { JSX } from 'preact';
import { LIMITS, type PyramidRules } from '../../games/rules.js';
import { type Choice, Choices } from '../ui/choices.js';
import { type FieldsProps, NumberField, Tick } from './fields.js';
import { LABELS } from './labels.js';

const GOALS: readonly Choice<PyramidRules['goal']>[] = [
  { value: 'pyramid', label: 'Clear the pyramid', detail: 'Cards may be left in the stock and the waste.' },
  { value: 'all-cards', label: 'Take all 52 cards', detail: 'The stock and the waste must go too.' },
];

export function PyramidFields({ rules, change }: FieldsProps<PyramidRules>): JSX.Element {
  const labels = LABELS.pyramid;
  return (
    <>
      <NumberField
        label={labels.passes}
        limits={LIMITS.passes}
        beyond={['unlimited', 'No limit']}
        value={rules.passes}
        onChange={(passes) => change({ passes })}
      />
      <Choices
        legend={labels.goal}
        choices={GOALS}
        value={rules.goal}
        onChange={(goal) => change({ goal })}
      />
      <div class="stack">
        <Tick
          label={labels.stockInPlay}
          detail="It lies face up. Otherwise it must be turned onto the waste first."
          value={rules.stockInPlay}
          onChange={(stockInPlay) => change({ stockInPlay })}
        />
        <Tick
          label={labels.pairsWithCover}
          detail="If that card is free, and no other covers it."
          value={rules.pairsWithCover}
          onChange={(pairsWithCover) => change({ pairsWithCover })}
        />
      </div>
    </>
  );
}
