import { FAMILY_TRIOS } from '../catalogue.js';
import type { TrioRules } from '../rules.js';

export interface FamilyForm {
  readonly name: string;
  readonly summary: string;
  readonly rules: TrioRules;
}

/** Other ways in which families play 10-20-30. They are house rules to start from, and not games of the catalogue. */
export const FAMILY_FORMS: readonly FamilyForm[] = [
  {
    name: '10-20-30, two-card start',
    summary: 'Piles start with two cards, and the top three are never a trio.',
    rules: {
      ...FAMILY_TRIOS,
      openingRounds: 2,
      places: FAMILY_TRIOS.places.filter((place) => place !== 'three-top'),
    },
  },
  {
    name: '9-19-29',
    summary: 'Deal round nine piles, and take three cards that make 9, 19 or 29.',
    rules: { ...FAMILY_TRIOS, piles: 9, totals: [9, 19, 29] },
  },
];
