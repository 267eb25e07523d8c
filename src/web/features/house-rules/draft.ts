import { signal } from '@preact/signals';
import { CATALOGUE, rulesKey } from '../../../games/catalogue.js';
import type { RulesError } from '../../../games/house/house-rules.js';
import type { Rules } from '../../../games/rules.js';
import type { SavedRules } from '../../../saves/format.js';
import { table } from '../../session/mode.js';
import type { FieldFault } from '../../shared/rules/fields.js';

/** What the form holds, which may not be a game yet. */
export interface Draft {
  readonly name: string;
  readonly rules: Rules;
  /** The id of the built-in game that it began as, if it did. */
  readonly startedFrom?: string;
  /** The saved rules that it will replace. */
  readonly original?: SavedRules;
}

/** Set before the form opens. */
export const draft = signal<Draft>(undefined as unknown as Draft);

/** By the name of their original. A stray tap that closes the form must not lose the work. */
const unsaved = new Map<string | undefined, Draft>();

export function changeDraft(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
  unsaved.set(draft.value.original?.name, draft.value);
}

export function forgetDraft(): void {
  unsaved.delete(draft.value.original?.name);
}

/** Of saved rules, or else of new ones that start from those on the table. */
export function beginDraft(original: SavedRules | undefined): void {
  const { rules } = table.peek().entry;
  const startedFrom = CATALOGUE.find(({ id }) => id === rulesKey(rules))?.id;
  draft.value =
    unsaved.get(original?.name) ?? (original ? { ...original, original } : { name: '', rules, startedFrom });
}

/** An error about the JSON, in the form's own words. The form cannot make a list too long. */
export function faultOf({ field, problem, reason }: RulesError): FieldFault {
  const reasons = { length: 'Choose at least one.', repeat: 'The same one is there twice.', other: reason };
  return { field: field.split('.')[0], reason: reasons[problem] };
}
