import type { JSX } from 'preact';
import { AddendError, quote } from '../../../cards/errors.js';
import { CATALOGUE, findEntry } from '../../../games/catalogue.js';
import { MOST_RULE_BYTES, readHouseFile } from '../../../games/house/house-rules.js';
import { FileAction } from '../../ui/files.js';
import { useWork } from '../../ui/use-work.js';
import { changeDraft, draft } from './draft.js';

/** Fills the form from a built-in game or from a file. */
export function StartingPoint(): JSX.Element {
  const { startedFrom } = draft.value;
  const [run, report] = useWork();
  const startFrom = (id: string): void => {
    changeDraft({ startedFrom: id, rules: findEntry(id).rules });
    run('', async () => '');
  };
  return (
    <section>
      <div class="actions starting-point">
        <label class="field">
          Start from
          <select value={startedFrom ?? ''} onChange={({ currentTarget }) => startFrom(currentTarget.value)}>
            {startedFrom === undefined && <option value="">Other house rules</option>}
            {CATALOGUE.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <FileAction
          label="Load a file"
          detail="Rules that were downloaded before."
          onChoose={(file) => run('', () => load(file))}
        />
      </div>
      {report}
    </section>
  );
}

async function load(file: File): Promise<string> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await file
    .slice(0, MOST_RULE_BYTES + 1)
    .arrayBuffer()
    .catch(() => {
      throw new AddendError('bad-option', 'That file could not be read. Choose it again.');
    });
  const { name, rules } = readHouseFile(new Uint8Array(bytes));
  changeDraft({ name, rules, startedFrom: undefined });
  return `${quote(name)} is in the form. Save it to keep it.`;
}
