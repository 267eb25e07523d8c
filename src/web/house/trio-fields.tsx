import type { JSX } from 'preact';
import { capitalised } from '../../cards/words.js';
import { LIMITS, TRIO_PLACES, type TrioPlace, type TrioRules } from '../../games/rules.js';
import { PLACE_NAMES } from '../../games/trios/words.js';
import { type Choice, Choices } from '../ui/choices.js';
import { type FieldsProps, Group, NumberField, numbersIn, Tick } from './fields.js';
import { LABELS } from './labels.js';

const CHOICES: readonly Choice<TrioRules['choice']>[] = [
  { value: 'free', label: 'You choose', detail: 'Take whichever you like.' },
  { value: 'fixed', label: 'A fixed order', detail: 'The first in the order must be taken.' },
];

const PICK_UPS: readonly Choice<TrioRules['pickUp']>[] = [
  { value: 'bottom-first', label: 'Bottom cards first', detail: 'Then those from the top of the pile.' },
  { value: 'pile-order', label: 'As they lay in the pile', detail: 'The oldest card first.' },
];

export function TrioFields({ rules, change }: FieldsProps<TrioRules>): JSX.Element {
  const labels = LABELS.trios;
  const { totals, places } = rules;
  return (
    <>
      <NumberField
        label={labels.piles}
        limits={LIMITS.piles}
        value={rules.piles}
        onChange={(piles) => change({ piles })}
      />
      <NumberField
        label={labels.openingRounds}
        limits={LIMITS.openingRounds}
        value={rules.openingRounds}
        onChange={(openingRounds) => change({ openingRounds })}
      />
      <Group label={labels.totals} detail="An ace counts 1. Jacks, queens and kings count 10.">
        <div class="totals">
          {numbersIn(LIMITS.totals).map((total) => (
            <Tick
              key={total}
              label={String(total)}
              value={totals.includes(total)}
              onChange={(isOn) => change({ totals: isOn ? [...totals, total] : without(totals, total) })}
            />
          ))}
        </div>
      </Group>
      <Group label={labels.places} detail="A pile's top is its oldest card. New cards go on its bottom.">
        <div class="actions">
          {TRIO_PLACES.map((place) => (
            <Tick
              key={place}
              label={capitalised(PLACE_NAMES[place])}
              value={places.includes(place)}
              onChange={(isOn) =>
                change({ places: isOn ? withPlace(places, place) : without(places, place) })
              }
            />
          ))}
        </div>
      </Group>
      <Choices
        legend={labels.choice}
        choices={CHOICES}
        value={rules.choice}
        onChange={(choice) => change({ choice })}
      />
      {rules.choice === 'fixed' ? (
        <PlaceOrder rules={rules} change={change} />
      ) : (
        <Tick
          label={labels.missForfeits}
          detail="You may play on, but you cannot win."
          value={rules.missForfeits}
          onChange={(missForfeits) => change({ missForfeits })}
        />
      )}
      <Choices
        legend={labels.pickUp}
        choices={PICK_UPS}
        value={rules.pickUp}
        onChange={(pickUp) => change({ pickUp })}
      />
    </>
  );
}

function PlaceOrder({ rules: { places }, change }: FieldsProps<TrioRules>): JSX.Element {
  const swap = (index: number, place: TrioPlace): void =>
    change({ places: places.with(places.indexOf(place), places[index]).with(index, place) });
  return (
    <Group label="The order" detail="Choose which place is looked at first, and so on.">
      {places.map((chosen, index) => (
        <label key={index} class="field place-order">
          {index + 1}.
          <select
            value={chosen}
            onChange={({ currentTarget }) => swap(index, places[currentTarget.selectedIndex])}
          >
            {places.map((place) => (
              <option key={place} value={place}>
                {capitalised(PLACE_NAMES[place].replaceAll('the ', ''))}
              </option>
            ))}
          </select>
        </label>
      ))}
    </Group>
  );
}

function without<Item>(items: readonly Item[], item: Item): Item[] {
  return items.filter((each) => each !== item);
}

/** In its usual turn, so that unticking a place and ticking it again gives the same rules. */
function withPlace(places: readonly TrioPlace[], added: TrioPlace): TrioPlace[] {
  const later = places.findIndex((place) => TRIO_PLACES.indexOf(place) > TRIO_PLACES.indexOf(added));
  return places.toSpliced(later < 0 ? places.length : later, 0, added);
}
