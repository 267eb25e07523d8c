import { CATALOGUE, type Entry } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import { distinctBy } from '../../../util/lists.js';

const placeOfMechanic = (entry: Entry): number =>
  CATALOGUE.findIndex(({ rules }) => rules.mechanic === entry.rules.mechanic);

/** The games that the page can teach by playing, but for any that plays like an earlier one. The main two lead. */
export const STARTERS: readonly Entry[] = distinctBy(
  CATALOGUE.filter(({ hasWalkThrough }) => hasWalkThrough),
  ({ rules }) => `${rules.mechanic} ${createGame(rules).passingIsPlay}`,
).sort(
  (first, second) =>
    Number(!first.isMain) - Number(!second.isMain) || placeOfMechanic(first) - placeOfMechanic(second),
);

/** A game that leaves nothing to choose, or that shares its lesson with a starter. */
const isVariant = (entry: Entry): boolean =>
  createGame(entry.rules).isForced || (entry.hasWalkThrough === true && !STARTERS.includes(entry));

export const VARIANTS: readonly Entry[] = CATALOGUE.filter(isVariant);
export const OTHERS: readonly Entry[] = CATALOGUE.filter(
  (entry) => !STARTERS.includes(entry) && !VARIANTS.includes(entry),
);

/** The built-in games in the order of the Games panel, which every list of them keeps. */
export const GALLERY: readonly Entry[] = [...STARTERS, ...OTHERS, ...VARIANTS];
