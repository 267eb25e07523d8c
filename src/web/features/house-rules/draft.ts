import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { type Entry, rulesKey } from '../../../games/catalogue.js';
import type { RulesError } from '../../../games/house/house-rules.js';
import type { Rules } from '../../../games/rules.js';
import { FAMILY_FORMS } from '../../../games/trios/forms.js';
import type { SavedRules } from '../../../saves/format.js';
import { sameRules } from '../../../saves/saved-rules.js';
import { usePage } from '../../shared/page.js';
import { GALLERY } from '../../shared/panels/gallery.js';
import type { FieldFault } from '../../shared/rules/fields.js';

/** What the form can start from: the built-in games, and other ways in which families play. */
export const STARTING_POINTS: readonly Pick<Entry, 'id' | 'name' | 'rules'>[] = [
  ...GALLERY,
  ...FAMILY_FORMS.map((form) => ({ ...form, id: form.name })),
];

/** What the form holds, which may not be a game yet. */
export interface RulesDraft {
  readonly name: string;
  readonly rules: Rules;
  /** The id of the starting point that it began as, if it did. */
  readonly startedFrom?: string;
  /** The saved rules that it will replace. */
  readonly original?: SavedRules;
  /** The player's own work, which a starting point has just taken the place of. */
  readonly replaced?: RulesDraft;
}

export interface RulesEditing {
  readonly draft: RulesDraft;
  changeDraft(change: Partial<RulesDraft>): void;
  /** As `changeDraft`, but what it replaces can be put back until the rules are next edited. */
  startAfresh(from: Partial<RulesDraft>): void;
  forgetDraft(): void;
}

/** By the name of their original. A stray tap that closes the form must not lose the work. */
const createUnsaved = (): Map<string | undefined, RulesDraft> => new Map();

/** Of saved rules, or else of new ones that start from those on the table. */
export function useRulesDraft(original: SavedRules | undefined): RulesEditing {
  const { stateOf, table } = usePage();
  const unsaved = stateOf(createUnsaved);
  const draft = useMemo(() => {
    const { rules } = table.peek().entry;
    const startedFrom = STARTING_POINTS.find((each) => rulesKey(each.rules) === rulesKey(rules))?.id;
    return signal<RulesDraft>(
      unsaved.get(original?.name) ??
        (original ? { ...original, original } : { name: '', rules, startedFrom }),
    );
  }, [original]);
  const changeDraft = (change: Partial<RulesDraft>): void => {
    draft.value = { ...draft.value, ...(change.rules && { replaced: undefined }), ...change };
    unsaved.set(original?.name, draft.value);
  };
  return {
    draft: draft.value,
    changeDraft,
    startAfresh(from): void {
      const { name, rules, startedFrom, replaced } = draft.value;
      const isEdited = !STARTING_POINTS.some(
        (each) => each.id === startedFrom && sameRules(rules, each.rules),
      );
      const losesWork = isEdited || (name !== '' && from.name !== undefined);
      // Arrow keys choose every game on their way through the list, so the first work to be replaced is the one kept.
      changeDraft({ ...from, replaced: replaced ?? (losesWork ? { name, rules, startedFrom } : undefined) });
    },
    forgetDraft: () => void unsaved.delete(original?.name),
  };
}

/** An error about the JSON, in the form's own words. The form cannot make a list too long. */
export function faultOf({ field, problem, reason }: RulesError): FieldFault {
  const reasons = { length: 'Choose at least one.', repeat: 'The same one is there twice.', other: reason };
  return { field: field.split('.')[0], reason: reasons[problem] };
}
