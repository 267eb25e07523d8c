import type { JSX } from 'preact';
import { ORDERED_DECK } from '../../../cards/card.js';
import { LIMITS, TRIO_PLACES, type TrioPlace, type TrioRules } from '../../../games/rules.js';
import { candidates, pointsOf, totalOf } from '../../../games/trios/trio.js';
import { placeName } from '../../../games/trios/words.js';
import { Random } from '../../../util/random.js';
import { capitalised, listed } from '../../../util/words.js';
import { type Choice, Choices, Tick } from '../../ui/choices.js';
import { FieldGroup, NumberField, numbersIn } from './fields.js';
import type { Example, FormProps, Presentation } from './presentation.js';

const CHOICES: readonly Choice<TrioRules['choice']>[] = [
  { value: 'free', label: 'You choose', detail: 'Take whichever you like.' },
  { value: 'fixed', label: 'A fixed order', detail: 'The first in the order must be taken.' },
];

const PICK_UPS: readonly Choice<TrioRules['pickUp']>[] = [
  { value: 'bottom-first', label: 'Bottom cards first', detail: 'Then those from the top of the pile.' },
  { value: 'pile-order', label: 'As they lay in the pile', detail: 'The oldest card first.' },
];

const PICK_UPS_FROM_A_ROW: typeof PICK_UPS = [
  { value: 'bottom-first', label: 'Last cards first', detail: 'Then those from the start of the row.' },
  { value: 'pile-order', label: 'As they lay in the row', detail: 'The oldest card first.' },
];

const TAKEN: readonly Choice<NonNullable<TrioRules['taken']>>[] = [
  {
    value: 'under-hand',
    label: 'Under the hand',
    detail: 'Its cards are dealt again. Clear the table to win.',
  },
  { value: 'discarded', label: 'It is discarded', detail: 'Discard every card but one to win.' },
];

const PILE_HEIGHT = 5;
const MOST_TRIES = 20_000;
const MOST_TOTALS_LISTED = 5;

export const TRIOS: Presentation<TrioRules> = {
  examples: trioExamples,
  gist: ({ piles, totals, taken }) =>
    `Trios that make ${totals.length > MOST_TOTALS_LISTED ? `any of ${totals.length} totals` : listed(totals, 'or')}, ${taken === 'discarded' ? 'discarded from' : piles === 1 ? 'in' : 'on'} ${piles === 1 ? 'one row' : `${piles} piles`}.`,
  labels: {
    piles: 'Number of piles',
    openingRounds: 'Cards in each pile at the start',
    totals: 'Totals that make a trio',
    places: 'Where a trio may lie',
    choice: 'When several trios are open',
    pickUp: 'How a trio comes out of the hand again',
    taken: 'Where a trio goes',
    missForfeits: 'A missed trio loses the game',
  },
  Form: TrioForm,
};

function TrioForm({ rules, change }: FormProps<TrioRules>): JSX.Element {
  const { totals, places, taken = 'under-hand' } = rules;
  return (
    <>
      <NumberField
        field="piles"
        detail="One pile lies as a row."
        limits={LIMITS.piles}
        value={rules.piles}
        onChange={(piles) => change({ piles })}
      />
      <NumberField
        field="openingRounds"
        limits={LIMITS.openingRounds}
        value={rules.openingRounds}
        onChange={(openingRounds) => change({ openingRounds })}
      />
      <FieldGroup field="totals" detail="An ace counts 1. Jacks, queens and kings count 10.">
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
      </FieldGroup>
      <FieldGroup
        field="places"
        detail={
          rules.piles === 1
            ? 'The first card is the oldest. New cards go on the end.'
            : "A pile's top is its oldest card. New cards go on its bottom."
        }
      >
        <div class="actions">
          {TRIO_PLACES.map((place) => (
            <Tick
              key={place}
              label={capitalised(placeName(rules, place))}
              value={places.includes(place)}
              onChange={(isOn) =>
                change({ places: isOn ? withPlace(places, place) : without(places, place) })
              }
            />
          ))}
        </div>
      </FieldGroup>
      <Choices
        legend={TRIOS.labels.choice}
        choices={CHOICES}
        value={rules.choice}
        onChange={(choice) => change({ choice })}
      />
      {rules.choice === 'fixed' ? (
        <PlaceOrder rules={rules} change={change} />
      ) : (
        <Tick
          label={taken === 'discarded' ? 'Passing a trio over loses the game' : TRIOS.labels.missForfeits}
          detail="You may play on, but you cannot win."
          value={rules.missForfeits}
          onChange={(missForfeits) => change({ missForfeits })}
        />
      )}
      <Choices
        legend={TRIOS.labels.taken}
        choices={TAKEN}
        value={taken}
        // The standard form leaves the usual value out.
        onChange={(chosen) => change({ taken: chosen === 'discarded' ? chosen : undefined })}
      />
      {taken === 'under-hand' && (
        <Choices
          legend={TRIOS.labels.pickUp}
          choices={rules.piles === 1 ? PICK_UPS_FROM_A_ROW : PICK_UPS}
          value={rules.pickUp}
          onChange={(pickUp) => change({ pickUp })}
        />
      )}
    </>
  );
}

function PlaceOrder({ rules, change }: FormProps<TrioRules>): JSX.Element {
  const { places } = rules;
  const swap = (index: number, place: TrioPlace): void =>
    change({ places: places.with(places.indexOf(place), places[index]).with(index, place) });
  return (
    <fieldset class="field-group">
      <legend>The order</legend>
      <p class="quiet">Choose which place is looked at first, and so on.</p>
      {places.map((chosen, index) => (
        <label key={index} class="field place-order">
          {index + 1}.
          <select
            value={chosen}
            onChange={({ currentTarget }) => swap(index, places[currentTarget.selectedIndex])}
          >
            {places.map((place) => (
              <option key={place} value={place}>
                {capitalised(placeName(rules, place).replaceAll('the ', ''))}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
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

/** For each place, a pile with a trio there, taking the totals in turn. */
function trioExamples(rules: TrioRules): Example[] {
  const random = new Random(1);
  return rules.places.flatMap((place, index) => {
    const total = rules.totals[index % rules.totals.length];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const pile = random.shuffle([...ORDERED_DECK]).slice(0, PILE_HEIGHT);
      const trios = candidates(rules, pile);
      const open = trios.filter((trio) => rules.totals.includes(totalOf(trio)));
      if (totalOf(trios[index]) !== total || (open.length > 1 && tries < MOST_TRIES / 2)) continue;
      const taken = pile.filter((card) => trios[index].includes(card));
      const caption = `${capitalised(placeName(rules, place))}: ${taken.map(pointsOf).join('\u00a0+\u00a0')}\u00a0=\u00a0${total}`;
      return [{ caption, piles: [pile], taken, isRow: rules.piles === 1 }];
    }
    return [];
  });
}
