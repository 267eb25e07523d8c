import { listed } from '../../util/words.js';
import type { TrioPlace, TrioRules } from '../rules.js';

export const PLACE_NAMES: Readonly<Record<TrioPlace, string>> = {
  'three-bottom': 'the bottom three',
  'two-bottom-one-top': 'the bottom two with the top one',
  'one-bottom-two-top': 'the bottom one with the top two',
  'three-top': 'the top three',
};

/** A row has its oldest card first, and the one just dealt last. */
const PLACES_IN_A_ROW: Readonly<Record<TrioPlace, string>> = {
  'three-bottom': 'the last three',
  'two-bottom-one-top': 'the last two with the first one',
  'one-bottom-two-top': 'the last one with the first two',
  'three-top': 'the first three',
};

export const placeName = ({ piles }: TrioRules, place: TrioPlace): string =>
  (piles === 1 ? PLACES_IN_A_ROW : PLACE_NAMES)[place];

export function placesInWords(rules: TrioRules, last: 'and' | 'or'): string {
  const names = rules.places.map((place) => placeName(rules, place));
  return listed(names, last);
}
