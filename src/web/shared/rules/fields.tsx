import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { RANK_CODES, type RankCode, rankFromCode, rankLabel } from '../../../cards/card.js';
import { indexes } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import { Button } from '../../ui/buttons.js';

/** Why the form's rules cannot be saved. */
export interface FieldFault {
  readonly field: string;
  readonly reason: string;
}

/** Fields go by their names in the rules. */
export const FormContext = createContext<{
  readonly labels: Readonly<Record<string, string>>;
  readonly fault?: FieldFault;
}>({ labels: {} });

export const numbersIn = ([least, most]: readonly [number, number]): number[] =>
  indexes(most - least + 1).map((index) => least + index);

/** The reason, if this field is the one at fault. */
export function Reason({ field }: { readonly field: string }): JSX.Element | null {
  const { fault } = useContext(FormContext);
  return fault?.field === field ? <p class="problem reason">{fault.reason}</p> : null;
}

interface NumberProps<Word> {
  readonly field: string;
  readonly detail?: string;
  readonly limits: readonly [number, number];
  /** A choice that is not a number, and how it reads. */
  readonly beyond?: readonly [Word, string];
  readonly value: number | NoInfer<Word>;
  onChange(value: number | NoInfer<Word>): void;
}

/** A list to choose from, so that no number out of range can be typed. */
export function NumberField<const Word extends string = never>(props: NumberProps<Word>): JSX.Element {
  const { field, detail, limits, beyond, value, onChange } = props;
  const label = useContext(FormContext).labels[field];
  return (
    <div class="stack">
      <label class="field number-field">
        <span>
          {label} {detail && <small class="quiet">{detail}</small>}
        </span>
        <select
          value={value}
          onChange={({ currentTarget: { value: text } }) =>
            onChange(text === beyond?.[0] ? beyond[0] : Number(text))
          }
        >
          {numbersIn(limits).map((number) => (
            <option key={number} value={number}>
              {number}
            </option>
          ))}
          {beyond && <option value={beyond[0]}>{beyond[1]}</option>}
        </select>
      </label>
      <Reason field={field} />
    </div>
  );
}

interface GroupProps {
  readonly field: string;
  readonly detail: string;
  readonly children: ComponentChildren;
}

/** One field of several controls. Its reason comes last, so that they stay put under a finger. */
export function FieldGroup({ field, detail, children }: GroupProps): JSX.Element {
  return (
    <fieldset class="field-group">
      <legend>{useContext(FormContext).labels[field]}</legend>
      <p class="quiet">{detail}</p>
      {children}
      <Reason field={field} />
    </fieldset>
  );
}

interface RankProps {
  readonly label: string;
  readonly value: RankCode | undefined;
  readonly mayBeEmpty?: boolean;
  onChange(value: RankCode | undefined): void;
}

export function RankField({ label, value, mayBeEmpty, onChange }: RankProps): JSX.Element {
  return (
    <span class="field">
      <select
        aria-label={label}
        value={value ?? ''}
        onChange={({ currentTarget }) => onChange(RANK_CODES.find((code) => code === currentTarget.value))}
      >
        {mayBeEmpty && (
          <option value="" aria-label="No card">
            –
          </option>
        )}
        {RANK_CODES.map((code) => (
          <option key={code} value={code} translate={false}>
            {rankLabel(rankFromCode(code))}
          </option>
        ))}
      </select>
    </span>
  );
}

interface ListProps<Item> {
  readonly field: string;
  readonly detail: string;
  readonly noun: string;
  readonly items: readonly Item[];
  /** What would be added next, if there is room for more. */
  readonly next: Item | undefined;
  controls(item: Item, name: string, replace: (item: Item) => void): JSX.Element;
  onChange(items: readonly Item[]): void;
}

/** Rows that can be added, changed and removed. */
export function ListField<Item>(props: ListProps<Item>): JSX.Element {
  const { field, detail, noun, items, next, controls, onChange } = props;
  const adder = useRef<HTMLButtonElement>(null);
  const remove = (index: number): void => {
    // The last row's button goes with it, and would take the focus along.
    if (index === items.length - 1) adder.current?.focus();
    onChange(items.toSpliced(index, 1));
  };
  return (
    <FieldGroup field={field} detail={detail}>
      <div class="list-rows">
        {items.map((item, index) => (
          <div key={index} class="list-row" data-list={field}>
            {controls(item, `${capitalised(noun)} ${index + 1}`, (changed) =>
              onChange(items.with(index, changed)),
            )}
            <Button label="Remove" aria-label={`Remove ${noun} ${index + 1}`} onClick={() => remove(index)} />
          </div>
        ))}
      </div>
      <div class="row">
        <button
          ref={adder}
          type="button"
          class="button"
          disabled={next === undefined}
          onClick={() => next !== undefined && onChange([...items, next])}
        >
          Add a {noun}
        </button>
      </div>
    </FieldGroup>
  );
}
