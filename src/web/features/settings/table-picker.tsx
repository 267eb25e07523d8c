import type { JSX } from 'preact';
import { CARD_BACKS, FELTS } from '../../../saves/settings.js';
import { capitalised } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { type Choice, Choices } from '../../ui/choices.js';
import './table-picker.css';

const swatches = <Value extends string>(
  values: readonly Value[],
  picture: (value: Value) => JSX.Element,
): Choice<Value>[] => values.map((value) => ({ value, label: capitalised(value), picture: picture(value) }));

/** The felt and the backs of the cards, each shown as it would look. */
export function TablePicker(): JSX.Element {
  const { settings } = usePage();
  const felts = swatches(FELTS, (felt) => <span class="swatch" data-felt={felt} />);
  const backs = swatches(CARD_BACKS, (back) => (
    <span class="swatch">
      <span class="back" data-back={back} />
    </span>
  ));
  return (
    <>
      <Choices
        legend="Felt"
        choices={felts}
        value={settings.value.felt}
        onChange={(felt) => settings.change({ felt })}
      />
      <Choices
        legend="Card backs"
        choices={backs}
        value={settings.value.cardBack}
        onChange={(cardBack) => settings.change({ cardBack })}
      />
    </>
  );
}
