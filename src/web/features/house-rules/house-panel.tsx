import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { describeRules } from '../../../games/descriptions.js';
import { houseEntry, LONGEST_NAME, RulesError } from '../../../games/house/house-rules.js';
import type { Rules } from '../../../games/rules.js';
import type { SavedRules } from '../../../saves/format.js';
import { Part } from '../../shared/panels/parts.js';
import { type FieldFault, FormContext, Reason } from '../../shared/rules/fields.js';
import { presentationOf } from '../../shared/rules/mechanics.js';
import { Dialog } from '../../ui/dialog.js';
import { faultOf, useRulesDraft } from './draft.js';
import { Deleting, Saving, ShareRules, StartingPoint } from './rules-actions.js';
import './house.css';

/** Edits saved rules, or else makes new ones. */
export function HousePanel(props: { readonly original?: SavedRules }): JSX.Element {
  const editing = useRulesDraft(props.original);
  const { name, rules, original } = editing.draft;
  const checked = useMemo(() => check(name, rules), [name, rules]);
  const { entry } = checked;
  const nameInput = useRef<HTMLInputElement>(null);
  const [badName, setBadName] = useState<FieldFault>();
  useEffect(() => setBadName(undefined), [name]);
  const refusal = checked.refusal ?? badName;
  const { Form, labels: ofRules } = presentationOf(rules);
  const labels: Readonly<Record<string, string>> = { name: 'Name', ...ofRules };
  const pointAtName = (why: FieldFault): void => {
    setBadName(why);
    nameInput.current?.focus();
  };
  return (
    <Dialog title="House rules">
      <FormContext.Provider value={{ labels, fault: refusal }}>
        {!original && <StartingPoint {...editing} />}
        <div class="stack">
          <label class="field">
            {labels.name}
            <input
              ref={nameInput}
              value={name}
              maxLength={LONGEST_NAME}
              placeholder="Grandma's way"
              autocomplete="off"
              aria-invalid={refusal?.field === 'name'}
              onInput={({ currentTarget }) => editing.changeDraft({ name: currentTarget.value })}
            />
          </label>
          <Reason field="name" />
        </div>
        <Form
          rules={rules}
          change={(changed) => editing.changeDraft({ rules: { ...rules, ...changed } as Rules })}
        />
      </FormContext.Provider>
      <Saving
        {...editing}
        entry={entry}
        refusal={refusal && `${labels[refusal.field] ?? 'Rules'}: ${refusal.reason}`}
        onBadName={pointAtName}
      />
      <InWords entry={entry} />
      <section>
        <h3>Their odds</h3>
        {entry ? (
          <Part name="gameOdds" props={{ rules: entry.rules }} />
        ) : (
          <p class="quiet">These rules do not make a game yet.</p>
        )}
      </section>
      <ShareRules entry={entry} />
      {original && <Deleting name={original.name} onDeleted={editing.forgetDraft} />}
    </Dialog>
  );
}

function check(name: string, rules: Rules): { readonly entry?: Entry; readonly refusal?: FieldFault } {
  try {
    return { entry: houseEntry({ name, rules }) };
  } catch (error) {
    if (error instanceof RulesError) return { refusal: faultOf(error) };
    throw error;
  }
}

function InWords({ entry }: { readonly entry: Entry | undefined }): JSX.Element {
  const passages = entry ? describeRules(entry.rules) : [];
  return (
    <details class="in-words">
      <summary>These rules in words</summary>
      {passages.map(({ title, text }) => (
        <p key={title}>
          <strong>{title}.</strong> {text}
        </p>
      ))}
      {!entry && <p class="quiet">They do not make a game yet.</p>}
    </details>
  );
}
