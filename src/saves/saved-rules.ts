import type { Entry } from '../games/catalogue.js';
import { houseEntry, LONGEST_NAME } from '../games/house/house-rules.js';
import type { Rules } from '../games/rules.js';
import { checkShape } from './check-records.js';
import { type SavedRules, SavedRulesSchema } from './format.js';

/** Throws an AddendError unless it is a named game that can be played. */
export function checkSavedRules(record: unknown): SavedRules {
  return savedFormOf(houseEntry(checkShape(SavedRulesSchema, record)));
}

export const savedFormOf = ({ name, rules }: Entry): SavedRules => ({ name, rules });

/** Both must be in standard form. */
export const sameRules = (first: Rules, second: Rules): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/** `name`, or else the first of `name (2)`, `name (3)`… that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) {
    const ending = ` (${number})`;
    // The cut may fall in the middle of an emoji.
    free = name.slice(0, LONGEST_NAME - ending.length).replace(/\p{Cs}$/u, '') + ending;
  }
  return free;
}

/** Those of `added` that are not saved yet. One whose name belongs to other rules is given a number. */
export function rulesToAdd(saved: readonly SavedRules[], added: readonly SavedRules[]): SavedRules[] {
  const known = new Map(saved.map(({ name, rules }) => [name, JSON.stringify(rules)]));
  return added.flatMap(({ name: wanted, rules }) => {
    const text = JSON.stringify(rules);
    const name = freeName(wanted, (each) => known.has(each) && known.get(each) !== text);
    if (known.has(name)) return [];
    known.set(name, text);
    return [{ name, rules }];
  });
}
