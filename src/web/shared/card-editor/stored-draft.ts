import * as v from 'valibot';
import { DECK_SIZE } from '../../../cards/card.js';
import { GAP, UNSEEN } from '../../../cards/written-position.js';
import { rulesKey } from '../../../games/catalogue.js';
import type { Shape } from '../../../games/game.js';
import type { Rules } from '../../../games/rules.js';
import { type Page, usePage } from '../page.js';
import { type CardDraft, canFinish, cardsIn, fitOneDeck, type Path, resumed, type Slots } from './draft.js';
import { layoutPlan, type Plan, positionPlan } from './plans.js';
import { partsShown, placesOf, positionForm, type Run } from './position-form.js';

/** What is being entered. Each form of each game keeps a draft of its own. */
export interface EntryForm {
  readonly kind: 'deal' | 'position' | 'opening';
  readonly rules: Rules;
  readonly shape: Shape;
}

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const TypedCardSchema = v.object({ rank: within(1, 13), suit: v.optional(within(0, 3)) });

const SlotsSchema: v.GenericSchema<unknown, Slots> = v.pipe(
  v.array(v.nullable(v.union([TypedCardSchema, v.picklist([UNSEEN, GAP])]))),
  v.minLength(DECK_SIZE),
  v.check((slots) => fitOneDeck(slots)),
);

const DraftSchema: v.GenericSchema<unknown, CardDraft> = v.object({
  slots: SlotsSchema,
  goesDown: v.optional(v.boolean()),
  pass: v.optional(v.number()),
  turn: v.optional(v.number()),
  cursor: v.optional(v.number()),
  isPicked: v.optional(v.boolean()),
  isColumnFull: v.optional(v.boolean()),
});

const nameOf = ({ kind, rules }: EntryForm): string => `${kind}:${rulesKey(rules)}`;

export function pathOf({ kind, rules, shape }: EntryForm, goesDown = false): Path {
  const { rows, columns, rest } = shape;
  if (kind !== 'position')
    return { order: [...(goesDown && columns.length > 0 ? columns : rows).flat(), ...rest] };
  const runs = positionForm(shape, rules).runs.map(placesOf);
  return { order: runs.flat(), runs };
}

export function storedDraft({ storage }: Page, form: EntryForm): CardDraft {
  const length = Math.max(DECK_SIZE - 1, ...pathOf(form).order) + 1;
  const kept = storage.notes.watch(nameOf(form), DraftSchema);
  if (kept?.slots.length !== length) {
    const bare = storage.notes.get(nameOf(form), SlotsSchema);
    return fromBareCards(form, bare?.length === length ? bare : new Array(length).fill(null));
  }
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
  /** Those of the path, in a position. */
  readonly runs?: readonly Run[];
  readonly draft: CardDraft;
  onChange(draft: CardDraft): void;
}

/** A draft that outlasts Close and a reload, and is the same in every tab. */
export function useDraft(form: EntryForm): Editing {
  const page = usePage();
  const draft = storedDraft(page, form);
  const onChange = (next: CardDraft): void => storeDraft(page, form, next);
  const { kind, shape, rules } = form;
  const position = kind === 'position' ? positionForm(shape, rules) : undefined;
  const plan = position ? positionPlan(shape, partsShown(position, draft)) : layoutPlan(shape);
  return { plan, path: pathOf(form, draft.goesDown), runs: position?.runs, draft, onChange };
}
