import * as v from 'valibot';
import { DECK_SIZE } from '../../../cards/card.js';
import { rulesKey } from '../../../games/catalogue.js';
import type { Rules } from '../../../games/rules.js';
import type { Shape } from '../../../reading/shape.js';
import { type Page, usePage } from '../page.js';
import {
  type CardDraft,
  canFinish,
  cardsIn,
  fitOneDeck,
  NO_CARDS,
  type Path,
  resumed,
  type Slots,
} from './draft.js';
import { layoutPlan, type Plan } from './plans.js';

/** What is being entered. Each form of each game keeps a draft of its own. */
export interface EntryForm {
  readonly kind: 'deal' | 'position' | 'opening';
  readonly rules: Rules;
  readonly shape: Shape;
}

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const TypedCardSchema = v.object({ rank: within(1, 13), suit: v.optional(within(0, 3)) });

export const SlotsSchema: v.GenericSchema<unknown, Slots> = v.pipe(
  v.array(v.nullable(TypedCardSchema)),
  v.length(DECK_SIZE),
  v.check((slots) => fitOneDeck(slots)),
);

const DraftSchema: v.GenericSchema<unknown, CardDraft> = v.object({
  slots: SlotsSchema,
  goesDown: v.optional(v.boolean()),
  cursor: v.optional(v.number()),
  isColumnFull: v.optional(v.boolean()),
});

const nameOf = ({ kind, rules }: EntryForm): string => `${kind}:${rulesKey(rules)}`;

export function pathOf({ kind, shape: { rows, columns, rest } }: EntryForm, goesDown = false): Path {
  if (kind === 'position') return { order: [...columns.flat(), ...rest], columns: [...columns, rest] };
  return { order: [...(goesDown && columns.length > 0 ? columns : rows).flat(), ...rest] };
}

export function storedDraft({ storage }: Page, form: EntryForm): CardDraft {
  const kept = storage.notes.watch(nameOf(form), DraftSchema);
  if (!kept) return fromBareCards(form, storage.notes.get(nameOf(form), SlotsSchema) ?? NO_CARDS);
  const path = pathOf(form, kept.goesDown);
  const isSound = kept.cursor === undefined ? canFinish(path, kept) : path.order.includes(kept.cursor);
  return isSound ? kept : resumed(path, kept);
}

/** The first release kept only the cards. They were going down the columns if that order leaves fewer holes. */
function fromBareCards(form: EntryForm, slots: Slots): CardDraft {
  const holes = (goesDown: boolean): number =>
    pathOf(form, goesDown).order.findLastIndex((place) => slots[place]) + 1 - cardsIn(slots).length;
  const goesDown = holes(true) < holes(false);
  return resumed(pathOf(form, goesDown), { slots, goesDown });
}

export function storeDraft({ storage }: Page, form: EntryForm, draft: CardDraft): void {
  storage.notes.set(nameOf(form), draft);
}

/** What an editor works on. */
export interface Editing {
  readonly plan: Plan;
  readonly path: Path;
  readonly draft: CardDraft;
  onChange(draft: CardDraft): void;
}

/** A draft that outlasts Close and a reload, and is the same in every tab. */
export function useDraft(form: EntryForm): Editing {
  const page = usePage();
  const draft = storedDraft(page, form);
  const onChange = (next: CardDraft): void => storeDraft(page, form, next);
  return { plan: layoutPlan(form.shape), path: pathOf(form, draft.goesDown), draft, onChange };
}
