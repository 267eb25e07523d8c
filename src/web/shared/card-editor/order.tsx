import type { JSX } from 'preact';
import type { Shape } from '../../../reading/shape.js';
import { capitalised } from '../../../util/words.js';
import { Choices } from '../../ui/choices.js';
import { resumed } from './draft.js';
import { type Editing, type EntryForm, pathOf } from './stored-draft.js';

export const orderInWords = ({ columns, columnName }: Shape, goesDown = false): string => {
  if (columns.length === 1) return 'from first to last';
  return goesDown ? `down each ${columnName.toLowerCase()}` : 'across the rows';
};

/** Cards are dealt across the rows, but once they lie fanned they are easier to read down their columns. */
export function OrderChoice({
  form,
  draft,
  onChange,
}: Editing & { readonly form: EntryForm }): JSX.Element | null {
  const { shape } = form;
  if (shape.columns.length < 2 || shape.rows.length < 2) return null;
  return (
    <Choices
      legend="Order of entry"
      choices={[false, true].map((value) => ({ value, label: capitalised(orderInWords(shape, value)) }))}
      value={draft.goesDown ?? false}
      onChange={(goesDown) => onChange(resumed(pathOf(form, goesDown), { ...draft, goesDown }))}
    />
  );
}
