import { CATALOGUE, type Entry, rulesKey } from '../games/catalogue.js';
import { houseEntry, LONGEST_NAME } from '../games/house/house-rules.js';
import type { Rules } from '../games/rules.js';
import { openableSetup } from '../links/deal-link.js';
import type { Result } from '../progress/result.js';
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

/** Only letters, digits and hyphens, so that no name can make a path or another kind of file. */
export function rulesFileName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['house', 'rules'];
  return `addend-${words.join('-')}.json`;
}

type Linked = Pick<Result, 'game' | 'link'>;

/**
 * A different name for each `game` key among the records, in their order. It is the built-in game's, or else that of
 * the saved rules, or else the one in its first record. A game that is left out goes by its key.
 */
export function gameNames(
  records: readonly Linked[],
  saved: readonly SavedRules[] = [],
): Map<string, string> {
  const known = new Map<string, string>();
  const taken = new Set<string>();
  const nameOf = (game: string, suggest: () => string): string => {
    const name = known.get(game) ?? freeName(suggest(), (each) => taken.has(each));
    known.set(game, name);
    taken.add(name);
    return name;
  };
  for (const { name, rules } of [...CATALOGUE, ...saved]) nameOf(rulesKey(rules), () => name);
  return new Map(
    records.map(({ game, link }) => [game, nameOf(game, () => openableSetup(link)?.entry.name ?? game)]),
  );
}
