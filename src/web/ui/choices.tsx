import type { JSX } from 'preact';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  /** The label is a name, which a browser must not translate. */
  readonly isName?: boolean;
  readonly picture?: JSX.Element;
}

interface ChoicesProps<Value> {
  readonly legend: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few, as radio buttons. */
export function Choices<Value>({ legend, choices, value, onChange }: ChoicesProps<Value>): JSX.Element {
  return (
    <fieldset class={choices[0].picture ? 'choices swatches' : 'choices'}>
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label
          key={choice.label}
          class={choice.detail ? 'choice detailed' : 'choice'}
          data-checked={choice.value === value || undefined}
        >
          {choice.picture}
          <input
            type="radio"
            name={legend}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span>
            {choice.label}
            {choice.detail && <small>{choice.detail}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface TickProps {
  readonly label: string;
  readonly detail?: string;
  readonly value: boolean;
  /** It takes effect at once, and is drawn as a switch. */
  readonly isSwitch?: boolean;
  onChange(value: boolean): void;
}

export function Tick({ label, detail, value, isSwitch, onChange }: TickProps): JSX.Element {
  return (
    <label class={isSwitch ? 'choice switch' : 'choice'} data-checked={value || undefined}>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
    </label>
  );
}

/** One of many, as a list that drops down. */
export function Select<Value extends string | number>(props: ChoicesProps<Value>): JSX.Element {
  const { legend, choices, value, onChange } = props;
  return (
    <label class="field">
      {legend}
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex].value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value} translate={!choice.isName}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
