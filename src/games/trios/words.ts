import { listed } from '../../util/words.js';
import type { TrioPlace, TrioRules } from '../rules.js';

export const PLACE_NAMES: Readonly<Record<TrioPlace, string>> = {
  'three-bottom': 'the bottom three',
  'two-bottom-one-top': 'the bottom two with the top one',
  'one-bottom-two-top': 'the bottom one with the top two',
  'three-top': 'the top three',
};

export function placesInWords(rules: TrioRules, last: 'and' | 'or'): string {
  const names = rules.places.map((place) => PLACE_NAMES[place]);
  return listed(names, last);
}
