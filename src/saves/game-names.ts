import { CATALOGUE, rulesKey } from '../games/catalogue.js';
import { openableSetup } from '../links/deal-link.js';
import type { Result } from '../progress/result.js';
import type { SavedRules } from './format.js';
import { freeName } from './saved-rules.js';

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
