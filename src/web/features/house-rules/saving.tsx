import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { RulesError } from '../../../games/house/house-rules.js';
import { sameRules, savedFormOf } from '../../../play/saved-rules.js';
import { openMode, openPanel } from '../../current/routes.js';
import { causeOf } from '../../storage/database.js';
import { deleteHouseRules, saveHouseRules } from '../../storage/house-rules.js';
import type { FieldFault } from '../../table/mechanics/fields.js';
import { Confirmed } from '../../ui/confirmed.js';
import { useWork } from '../../ui/use-work.js';
import { changeDraft, draft, faultOf, forgetDraft } from './draft.js';

interface SavingProps {
  /** There is one or the other. */
  readonly entry: Entry | undefined;
  readonly refusal: string | undefined;
  /** The name is blank, or is taken. */
  onBadName(refusal: FieldFault): void;
}

export function Saving({ entry, refusal, onBadName }: SavingProps): JSX.Element {
  const { name, rules, original } = draft.value;
  const [failure, setFailure] = useState('');
  useEffect(() => setFailure(''), [name, rules]);
  const isChanged = original && (name !== original.name || !sameRules(entry?.rules ?? rules, original.rules));
  const play = (played: Entry): unknown => openMode('play', { entry: played, deal: 'latest' });
  const save = async (then: (saved: Entry) => void): Promise<void> => {
    if (!entry) return;
    try {
      if (name.trim() === '') throw new RulesError('name', 'Give your rules a name.');
      await saveHouseRules(savedFormOf(entry), original?.name);
    } catch (error) {
      if (error instanceof RulesError) onBadName(faultOf(error));
      else setFailure(`The rules could not be saved: ${causeOf(error)} You can still play or share them.`);
      return;
    }
    forgetDraft();
    then(entry);
  };
  return (
    <section>
      <p class="problem" role="alert">
        {refusal ?? failure}
      </p>
      <div class="row">
        <button type="button" class="button primary" disabled={!entry} onClick={() => save(play)}>
          Save and play
        </button>
        <button type="button" class="button" disabled={!entry} onClick={() => save(() => openPanel('games'))}>
          Save
        </button>
        {entry && failure && (
          <button type="button" class="button" onClick={() => play(entry)}>
            Play without saving
          </button>
        )}
        {isChanged && (
          <button type="button" class="button" onClick={() => changeDraft(original)}>
            Discard changes
          </button>
        )}
      </div>
    </section>
  );
}

export function Deleting({ name }: { readonly name: string }): JSX.Element {
  const [run, report] = useWork();
  const remove = async (): Promise<undefined> => {
    await deleteHouseRules(name);
    forgetDraft();
    await openPanel('games');
  };
  return (
    <section>
      <Confirmed
        label="Delete…"
        question={`Delete the house rules “${name}”? The games you played under them stay in your statistics.`}
        no="Keep them"
        yes="Delete them"
        onConfirm={() => run('', remove)}
      />
      {report}
    </section>
  );
}
