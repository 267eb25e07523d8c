import type { JSX } from 'preact';
import { CARD_BACKS, FELTS } from '../../../saves/settings.js';
import { capitalised } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import './table-picker.css';

/** The felt and the backs of the cards, each shown as it would look. */
export function TablePicker(): JSX.Element {
  const { settings } = usePage();
  const { felt, cardBack } = settings.value;
  return (
    <>
      <Swatches
        legend="Felt"
        options={FELTS}
        value={felt}
        onChange={(value) => settings.change({ felt: value })}
      >
        {(option) => <span class="swatch" data-felt={option} />}
      </Swatches>
      <Swatches
        legend="Card backs"
        options={CARD_BACKS}
        value={cardBack}
        onChange={(value) => settings.change({ cardBack: value })}
      >
        {(option) => (
          <span class="swatch">
            <span class="back" data-back={option} />
          </span>
        )}
      </Swatches>
    </>
  );
}

interface SwatchesProps<Option> {
  readonly legend: string;
  readonly options: readonly Option[];
  readonly value: Option;
  children(option: Option): JSX.Element;
  onChange(value: Option): void;
}

function Swatches<Option extends string>(props: SwatchesProps<Option>): JSX.Element {
  const { legend, options, value, children, onChange } = props;
  return (
    <fieldset class="choices swatches">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option} class="choice" data-checked={option === value || undefined}>
          {children(option)}
          <input type="radio" name={legend} checked={option === value} onChange={() => onChange(option)} />
          {capitalised(option)}
        </label>
      ))}
    </fieldset>
  );
}
